import { STEPS_PER_SECOND } from '@splodge/kernel';
import type { Session } from './session';

/** Milliseconds of stepping in one frame, after which a slow machine runs late. */
const PLAY_BUDGET = 30;
const SEEK_BUDGET = 120;
/** Seconds. A longer gap between frames, as in a hidden tab, is not made up. */
const LONGEST_GAP = 0.25;

/** Decides how many steps a session takes in each frame. */
export class Playback {
  isPlaying = true;
  speed = 1;
  /** The moment that it is hurrying to. A long replay is spread over frames. */
  goal: number | undefined;
  private owed = 0;

  seek(session: Session, moment: number): void {
    this.goal = Math.max(0, moment);
    if (this.goal <= session.now) session.restoreBefore(this.goal);
  }

  tick(session: Session, seconds: number): void {
    const start = performance.now();
    const hasTime = (budget: number): boolean => performance.now() - start < budget;
    if (this.goal !== undefined) {
      while (session.now < this.goal && hasTime(SEEK_BUDGET)) session.step();
      if (session.now >= this.goal) this.goal = undefined;
    } else if (this.isPlaying) {
      this.owed += Math.min(LONGEST_GAP, seconds) * this.speed * STEPS_PER_SECOND;
      for (; this.owed >= 1 && hasTime(PLAY_BUDGET); this.owed--) session.step();
      this.owed %= 1;
    }
  }

  stop(): void {
    this.isPlaying = false;
    this.goal = undefined;
  }
}
