import {
  blowEnergy,
  type Context,
  createContact,
  DT,
  type Gesture,
  isOnPage,
  STEPS_PER_SECOND,
} from '@splodge/kernel';
import { approach, hypot, lerp, Outline } from '@splodge/math';
import type { Aim, Striker } from './striker';

/** One finger's striker. It outlives the finger, so that the quickest tap still lands its blow. */
export interface Swing extends Aim {
  tool: string;
  owner: number;
  isHeld: boolean;
  /** It is 'aloft' off the page, and 'given-up' where a blow was held back for too long. */
  phase: 'falling' | 'resting' | 'rising' | 'aloft' | 'given-up';
  /** Steps into the phase. */
  steps: number;
  /** Steps in a row that it has been held back, and so out of sight. */
  waited: number;
  /** Where it last landed or gave up. */
  markX: number;
  markY: number;
}

const LONGEST_WAIT = 2 * STEPS_PER_SECOND;
/** Cells that the finger must move before a blow that was given up is tried again. */
const FRESH_SPOT = 20;

export function createSwing({ tool, owner, x, y, size }: Gesture): Swing {
  // biome-ignore format: one row for each part of the record
  return {
    tool, owner, x, y, size, isHeld: true,
    phase: 'falling', steps: 0, waited: 0, markX: x, markY: y,
  };
}

/** From 0 on the paper to 1 at the top. It gathers speed on the way down, and rebounds quickly. */
export function liftOf({ phase, steps }: Swing, striker: Striker): number {
  if (phase === 'resting') return 0;
  if (phase !== 'falling' && phase !== 'rising') return 1;
  const fallen = phase === 'falling' ? steps / striker.fallSteps : 1 - steps / striker.riseSteps;
  return 1 - fallen * fallen;
}

function enter(swing: Swing, phase: Swing['phase']): void {
  swing.phase = phase;
  swing.steps = swing.waited = 0;
  swing.markX = swing.x;
  swing.markY = swing.y;
}

/** Returns what moves a swing on by one step. That returns false once the swing is over. */
export function createSwinger(context: Context): (swing: Swing, striker: Striker) => boolean {
  const blank = createContact();
  const blow = createContact();
  const picture = new Outline();
  const head = { x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0 };

  const { hooks } = context;

  const outline = (swing: Swing, striker: Striker): Outline => {
    striker.outline(picture.clear(), swing, hooks.upright.call() ?? 0);
    return picture;
  };

  /** It changes hands if that keeps its handle off an animal, so that a blow beside one need not wait. */
  const chooseSide = (swing: Swing, striker: Striker): void => {
    if (!hooks.wouldHold.call(outline(swing, striker))) return;
    const { side = 1 } = swing;
    swing.side = -side;
    if (hooks.wouldHold.call(outline(swing, striker))) swing.side = side;
  };

  const isHeldBack = (swing: Swing, striker: Striker): boolean => {
    Object.assign(blow, blank);
    blow.x = head.x = swing.x;
    blow.y = head.y = swing.y;
    blow.owner = swing.owner;
    blow.maker = striker.id;
    striker.shape(blow, swing.size);
    return hooks.holdBlow.call(blow, outline(swing, striker)) === true;
  };

  const land = (swing: Swing, striker: Striker): void => {
    const { x, y, owner, size } = swing;
    context.press(blow);
    context.sound(striker.voice, x, y, striker.loudness, owner, lerp(1.2, 0.7, size));
    context.jolt(x, y, blowEnergy(blow), blow.radius, owner);
    enter(swing, 'resting');
  };

  const fall = (swing: Swing, striker: Striker): void => {
    if (swing.steps === 0) chooseSide(swing, striker);
    if (isHeldBack(swing, striker)) {
      swing.steps = approach(swing.steps, 0, 1);
      if (++swing.waited >= LONGEST_WAIT) enter(swing, 'given-up');
      return;
    }
    swing.waited = 0;
    const before = striker.top * liftOf(swing, striker);
    swing.steps++;
    head.z = striker.top * liftOf(swing, striker);
    head.vz = (head.z - before) / DT;
    context.motion(head, blow.radius + blow.halfLength, swing.owner);
    if (swing.steps === striker.fallSteps) land(swing, striker);
  };

  return (swing, striker) => {
    const { phase } = swing;
    if (phase === 'falling') {
      if (isOnPage(swing.x, swing.y)) fall(swing, striker);
      else enter(swing, 'aloft');
    } else if (phase === 'resting') {
      if (++swing.steps === striker.restSteps) enter(swing, 'rising');
    } else if (phase === 'rising' && swing.steps < striker.riseSteps) {
      swing.steps++;
    } else if (!swing.isHeld) {
      return false;
    } else {
      const moved = hypot(swing.x - swing.markX, swing.y - swing.markY);
      const isWilling = phase !== 'given-up' || moved > FRESH_SPOT;
      if (isWilling && isOnPage(swing.x, swing.y)) enter(swing, 'falling');
    }
    // Between blows the finger may carry it over an animal.
    const isFalling = phase === 'falling' && swing.phase === 'falling';
    if (!isFalling && swing.phase !== 'resting') swing.waited = isHeldBack(swing, striker) ? 1 : 0;
    return true;
  };
}
