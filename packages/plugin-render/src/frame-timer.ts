import { Governor, type Quality } from './governor';

/** Milliseconds with nothing new before the page counts as settled. */
const SETTLED_AFTER = 600;

/** Times frames for the governor, and tells it when the page has settled. */
export class FrameTimer {
  private readonly governor = new Governor();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isMeasuring = false;

  constructor(private readonly onSettled: () => void) {}

  get quality(): Quality {
    return this.governor.quality;
  }

  /** Times a draw up to the next animation frame, which the browser delays while the GPU is busy. */
  timeDrawFrom(start: number): void {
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
    // If the last draw has not finished, the GPU is very slow and the page may not be still.
    if (this.isMeasuring) {
      this.timer = setTimeout(this.settle, SETTLED_AFTER);
      return;
    }
    const before = this.quality;
    this.governor.settled();
    if (this.quality !== before) this.onSettled();
  };
}
