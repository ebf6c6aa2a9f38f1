import type { WorldEvent } from '@splodge/kernel';
import { distance, type Vec2 } from '@splodge/math';
import type { Lookout } from '../lookout';
import { speedOf } from '../page';

/** Cells within which a blower, or a slap, could be what moved the air. */
const BLOWER_REACH = 170;
const SLAP_REACH = 80;
/** Cells/s of wake below which a passer-by cannot be the cause. A wick goes out at 42. */
const LEAST_WAKE = 8;

interface Mover extends Vec2 {
  readonly kind: string;
  readonly radius: number;
  readonly vx: number;
  readonly vy: number;
}

/** The flow round a moving cylinder: v·(r/d)². */
function wakeAt(place: Vec2, mover: Mover): number {
  const share = mover.radius / Math.max(mover.radius, distance(place, mover));
  return speedOf(mover) * share * share;
}

/** What moving air does, and what moved it. */
export function watchDraughts(lookout: Lookout): void {
  const { page, used, notes } = lookout;
  const { countsAs } = lookout.context;
  const slapNote = lookout.noteSound('hand.slap');

  const isBlownOn = (place: Vec2): boolean =>
    used.near('fan', 1, place, BLOWER_REACH) || used.near('hair-dryer', 1, place, BLOWER_REACH);

  /** Whatever has the strongest wake at the candle, unless a tool or a slap blew it out. */
  const passerBy = ({ id }: WorldEvent): Mover | undefined => {
    const candle = page.named(id);
    if (!candle || isBlownOn(candle) || notes.near(slapNote, 0.5, candle, SLAP_REACH)) return;
    const [strongest] = [...page.things, ...page.animals]
      .filter((mover) => mover !== candle && wakeAt(candle, mover) > LEAST_WAKE)
      .sort((a, b) => wakeAt(candle, b) - wakeAt(candle, a));
    return strongest;
  };

  lookout.onEvent('ball-candle', 'sticks.blown-out', (event) => countsAs(passerBy(event), 'ball'));
  lookout.onEvent('dog-candle', 'sticks.blown-out', (event) => countsAs(passerBy(event), 'dog'));
  lookout.onEvent('fan-candle', 'sticks.blown-out', ({ id }) => {
    const candle = page.named(id);
    return candle !== undefined && used.near('fan', 1, candle, BLOWER_REACH);
  });

  lookout.onGlance('slap-confetti', () => {
    const slap = notes.within(slapNote, 0.3);
    // Confetti that has only just been thrown is flying anyway.
    if (!slap || isBlownOn(slap) || used.within('confetti', 1.5)) return false;
    const flying = page
      .report()
      .filter((bit) => countsAs(bit, 'confetti') && distance(bit, slap) < SLAP_REACH)
      .filter((bit) => speedOf(bit) > 15);
    return flying.length >= 3;
  });
}
