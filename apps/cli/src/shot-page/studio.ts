import type { Scene } from '@splodge/scene';
import type { ShotPlan } from '../shot-plan';

/** What the command can ask of its page in the browser. */
export interface Studio {
  playTo(seconds: number): void;
  /** Draws the page as it is now, in the place of one of the plan's moments. */
  draw(moment: number): Promise<void>;
  /** The PNG, in base 64. */
  finish(): string;
}

declare global {
  var openStudio: (scene: Scene, plan: ShotPlan) => Promise<Studio>;
}
