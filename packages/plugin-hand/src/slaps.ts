import {
  blowEnergy,
  type Context,
  type DrawList,
  type Gesture,
  type Hazards,
  MOST_FINGERS,
  STEPS_PER_SECOND,
} from '@splodge/kernel';
import { Outline } from '@splodge/math';
import { outlineHand } from './anatomy';
import type { HandVoice } from './events';
import { SLAP } from './figures';
import type { Presses } from './presses';
import { motionSize, PALM_RADIUS } from './size';

interface Slap {
  x: number;
  y: number;
  size: number;
  owner: number;
  /** Steps that it has been kept in the air. */
  waited: number;
  /** It has landed or been given up, and only its picture is left, for so many steps. */
  fading: number;
}

export interface HandState {
  slaps: Slap[];
}

/** A slap that cannot land within this many steps is given up. */
const PATIENCE = 2 * STEPS_PER_SECOND;
const FADE_STEPS = 12;
/** Cells up. */
const WAITING_HEIGHT = 22;
/** For the usual palm. A fingertip's tap is quieter and higher. */
const LOUDNESS = 0.6;

/** Slaps, from the lift of the finger until they have landed. */
export class Slaps {
  private readonly pose = { x: 0, y: 0, z: 0, size: 0, fade: 0 };
  private readonly picture = new Outline();

  constructor(
    private readonly context: Context<HandState>,
    private readonly presses: Presses,
  ) {}

  begin({ x, y, size, owner }: Gesture): void {
    const { slaps } = this.context.state;
    const slap: Slap = { x, y, size, owner, waited: 0, fading: 0 };
    if (slaps.push(slap) > MOST_FINGERS) slaps.shift();
    this.tryToLand(slap);
  }

  step(): void {
    const { slaps } = this.context.state;
    for (let at = slaps.length - 1; at >= 0; at--) {
      const slap = slaps[at];
      if (slap.fading === 0) this.tryToLand(slap);
      else if (--slap.fading === 0) slaps.splice(at, 1);
    }
  }

  show(list: DrawList): void {
    const { pose } = this;
    for (const { x, y, size, waited, fading } of this.context.state.slaps) {
      pose.x = x;
      pose.y = y;
      pose.z = Math.min(WAITING_HEIGHT, 4 * waited);
      pose.size = size;
      pose.fade = fading === 0 ? 0 : 1 - fading / FADE_STEPS;
      list.add(SLAP, pose);
    }
  }

  addHazards(hazards: Hazards): void {
    const { state, hooks } = this.context;
    for (const slap of state.slaps) {
      if (slap.waited > 0) continue;
      outlineHand(
        hazards.add('slap', slap.owner).outline,
        slap,
        slap.size,
        hooks.upright.call() ?? 0,
      );
    }
  }

  private tryToLand(slap: Slap): void {
    const { context } = this;
    const { x, y, size, owner } = slap;
    const blow = this.presses.slap(x, y, size, owner);
    outlineHand(this.picture.clear(), slap, size, context.hooks.upright.call() ?? 0);
    if (context.hooks.holdBlow.call(blow, this.picture)) {
      if (++slap.waited > PATIENCE) slap.fading = FADE_STEPS;
      return;
    }
    slap.waited = 0;
    slap.fading = FADE_STEPS;
    const bigness = blow.radius / PALM_RADIUS;
    const loudness = Math.min(0.8, LOUDNESS * Math.sqrt(bigness));
    context.press(blow);
    context.sound<HandVoice>('slap', x, y, loudness, owner, 1 / Math.sqrt(Math.sqrt(bigness)));
    context.jolt(x, y, blowEnergy(blow), blow.radius, owner);
    context.motion(blow, motionSize(blow.radius), owner);
  }
}
