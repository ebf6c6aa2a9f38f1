import type { Snapshot } from '@splodge/kernel';

export interface Checkpoint {
  readonly moment: number;
  readonly snapshot: Snapshot;
}

/** Snapshots share still tiles, but one of a page that is wet all over is some 20 MB. */
export const MOST_CHECKPOINTS = 32;

/** Snapshots to replay from: close together lately, and further apart long ago. The first stays. */
export class Checkpoints {
  private kept: Checkpoint[] = [];

  add(checkpoint: Checkpoint): void {
    const { kept } = this;
    if (kept.push(checkpoint) <= MOST_CHECKPOINTS) return;
    // The gap that dropping this checkpoint would leave, as a share of its age.
    const loss = (at: number): number =>
      (kept[at + 1].moment - kept[at - 1].moment) / (checkpoint.moment - kept[at].moment);
    let least = 1;
    for (let at = 2; at < kept.length - 1; at++) if (loss(at) < loss(least)) least = at;
    kept.splice(least, 1);
  }

  /** The latest that is strictly earlier, so that the step into `moment` is played; or the first. */
  before(moment: number): Checkpoint {
    return this.kept.findLast((one) => one.moment < moment) ?? this.kept[0];
  }

  dropAfter(moment: number): void {
    this.kept = this.kept.filter((one) => one.moment <= moment);
  }
}
