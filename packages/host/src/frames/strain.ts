/** Steps that a changing tile waits in a late frame, at least and at most. */
const LATE_PACE = { least: 12, most: 36 };
/** So many late frames are a hiccup, which leaves no strain. */
const HICCUP = 6;
/** Steps of pace that each further late frame adds, and frames on time that make up for a late one. */
const [SLOWING, TO_RECOVER] = [2, 12];

/**
 * Finds the pace of frames that a slow device can keep up. If each frame on time were a full one, it would
 * have all the tiles that had been held back, and would make the world late again.
 */
export class Strain {
  private lateFrames = 0;

  /** Returns the steps that a changing tile waits in this frame. While the world keeps up, that is 0. */
  paceFor(isLate: boolean): number {
    const most = HICCUP + LATE_PACE.most / SLOWING;
    this.lateFrames = Math.max(0, Math.min(most, this.lateFrames + (isLate ? 1 : -1 / TO_RECOVER)));
    return Math.max(isLate ? LATE_PACE.least : 0, SLOWING * (this.lateFrames - HICCUP));
  }
}
