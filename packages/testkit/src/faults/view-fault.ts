/** Something that a child would find missing, silent or blank. */
export interface ViewFault {
  /** What is at fault, by name, such as "the shelf item 'star'". */
  readonly place: string;
  /** What is wrong with it, and what to do. */
  readonly reason: string;
  /** A view threw an error as it drew. The renderer reports those itself. */
  readonly isDrawError?: boolean;
}

/** Keeps the first fault of each place. */
export class ViewFaults {
  private readonly byPlace = new Map<string, ViewFault>();

  get all(): ViewFault[] {
    return [...this.byPlace.values()];
  }

  add(place: string, reason: string, isDrawError = false): void {
    if (!this.byPlace.has(place)) this.byPlace.set(place, { place, reason, isDrawError });
  }

  /** Whatever `work` throws is a fault of this place. Returns whether it threw nothing. */
  attempt(place: string, work: () => void, isDrawError = false): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.add(
        place,
        (error instanceof Error ? error.message : String(error)).split('\n')[0],
        isDrawError,
      );
      return false;
    }
  }
}
