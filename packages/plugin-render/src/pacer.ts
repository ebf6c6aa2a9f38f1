import { Governor, type Quality } from './governor';

/** Milliseconds with nothing new before the page counts as settled. */
const SETTLED_AFTER = 600;

/** Gives the governor its readings from the browser's clock. */
export class Pacer {
  private readonly governor = new Governor();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isMeasuring = false;

  constructor(private readonly onSettled: () => void) {}

  get quality(): Quality {
    return this.governor.quality;
  }

  /** A GPU that is behind holds up the next animation frame, whatever the simulation's own pace. */
  drewFrom(start: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.settle, SETTLED_AFTER);
    if (this.isMeasuring) return;
    this.isMeasuring = true;
    requestAnimationFrame(() => {
      this.isMeasuring = false;
      this.governor.frameTook(performance.now() - start);
    });
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private readonly settle = (): void => {
    // A frame that is still on its way is a very slow GPU, not a still page. Ask again later.
    if (this.isMeasuring) {
      this.timer = setTimeout(this.settle, SETTLED_AFTER);
      return;
    }
    const before = this.quality;
    this.governor.settled();
    if (this.quality !== before) this.onSettled();
  };
}
