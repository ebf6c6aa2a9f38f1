import { STEPS_PER_SECOND } from '@splodge/kernel';
import type { Frame } from '@splodge/view';

/** Steps of play between the first stills of a film. */
const FIRST_GAP: number = STEPS_PER_SECOND / 2;
/** Steps after a touch that still count as play, while paint spreads and balls roll. */
const PLAY_AFTER_TOUCH = 3 * STEPS_PER_SECOND;

/** Picks the frames to film. It counts only play, so a pigeon left alone does not fill the film. */
export class StillTimer {
  private playLeft = 0;
  private waited = Number.POSITIVE_INFINITY;
  private isPaintMoving = false;

  notePlay(): void {
    this.playLeft = PLAY_AFTER_TOUCH;
  }

  /** A tablet that is held never stops tipping, so tipping counts as play only while it moves paint. */
  noteTipping(): void {
    if (this.isPaintMoving) this.notePlay();
  }

  noteStep(): void {
    if (this.playLeft === 0) return;
    this.playLeft--;
    this.waited++;
  }

  /** Call it after a restore. A page with no film gets its first still at the first touch. */
  reset(hasFilm: boolean): void {
    this.playLeft = 0;
    this.isPaintMoving = false;
    if (!hasFilm) this.waited = Number.POSITIVE_INFINITY;
  }

  /** It is asked only of frames that are posted anyway, so it never wakes a settled page. */
  isDue({ patches }: Frame, stride: number): boolean {
    this.isPaintMoving = patches.length > 0;
    if (this.playLeft === 0 || this.waited < stride * FIRST_GAP) return false;
    this.waited = 0;
    return true;
  }
}
