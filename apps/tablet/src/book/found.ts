const KEY = 'splodge-discoveries';

/** The ids of the cards that have been found on this device. If the browser will not store them, they last until the app closes. */
export class Found {
  private readonly ids = new Set<string>();

  has(id: string): boolean {
    // Another tab may have found it.
    if (!this.ids.has(id)) this.read();
    return this.ids.has(id);
  }

  /** Says whether it is new. */
  add(id: string): boolean {
    if (this.has(id)) return false;
    this.ids.add(id);
    try {
      localStorage.setItem(KEY, [...this.ids].join('\n'));
    } catch {}
    return true;
  }

  private read(): void {
    try {
      for (const id of localStorage.getItem(KEY)?.split('\n') ?? []) this.ids.add(id);
    } catch {}
  }
}
