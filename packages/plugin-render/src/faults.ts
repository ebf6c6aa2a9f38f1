/** One broken view must not blank the page, so its error goes to the window, once, and drawing goes on. */
export class Faults {
  private readonly reported = new WeakSet<object>();

  report(culprit: object, error: unknown): void {
    if (this.reported.has(culprit)) return;
    this.reported.add(culprit);
    reportError(error);
  }
}
