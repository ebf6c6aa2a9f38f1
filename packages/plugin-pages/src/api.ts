/** A colouring page or a starting scene. */
export interface Drawing {
  readonly id: string;
  /** Its accessible name. */
  readonly label: string;
  /** Paths in cells, from the back to the front. The README gives their form. */
  readonly lines: readonly string[];
}

export interface Pages {
  /** Lets a scene start from it by name. Call it during setup. */
  add(drawing: Drawing): void;
}
