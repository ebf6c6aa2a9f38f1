/** From sharpest to quickest. Paint that is moving is coarsened first, since it is the costly part. */
const LEVELS: readonly Quality[] = [
  { coarseness: 1, resolution: 1 },
  { coarseness: 2, resolution: 1 },
  { coarseness: 3, resolution: 0.75 },
  { coarseness: 4, resolution: 0.5 },
];
/** Milliseconds. A little over a frame at 30 Hz, which is all that a tablet saving power allows. */
const SLOW_FRAME = 36;
/** More than one, so that a single slow frame, such as a save, does not lower the quality. */
const SLOW_FRAMES_TO_DROP = 5;
/** Three seconds at 60 Hz. It doubles after each try, so the picture does not pulse. */
const QUICK_FRAMES_TO_RISE = 180;

export interface Quality {
  /** Surfaces are shaded once in this many pixels each way, where they are changing. */
  readonly coarseness: number;
  /** The canvas's share of the device's pixels, each way. */
  readonly resolution: number;
}

/** Trades sharpness for speed. It has no clock: it is told how long frames took. */
export class Governor {
  private level = 0;
  private slow = 0;
  private quick = 0;
  private quickFramesNeeded = QUICK_FRAMES_TO_RISE;

  get quality(): Quality {
    return LEVELS[this.level];
  }

  frameTook(milliseconds: number): void {
    const isSlow = milliseconds > SLOW_FRAME;
    this.slow = Math.max(0, this.slow + (isSlow ? 1 : -0.25));
    this.quick = isSlow ? 0 : this.quick + 1;
    if (this.slow >= SLOW_FRAMES_TO_DROP) {
      this.moveTo(Math.min(this.level + 1, LEVELS.length - 1));
    } else if (this.level > 0 && this.quick >= this.quickFramesNeeded) {
      this.quickFramesNeeded *= 2;
      this.moveTo(this.level - 1);
    }
  }

  /** Returns to full quality. Call it when the page has stopped changing. */
  settled(): void {
    this.quickFramesNeeded = QUICK_FRAMES_TO_RISE;
    this.moveTo(0);
  }

  private moveTo(level: number): void {
    this.level = level;
    this.slow = 0;
    this.quick = 0;
  }
}
