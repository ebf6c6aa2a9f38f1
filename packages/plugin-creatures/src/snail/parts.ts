// How its body, stalks and shell move with what it is doing. All is tuned by eye.
import { approach, type Dice, sin } from '@splodge/math';
import type { Mind } from './mind';
import { TUCK } from './numbers';

/** Steps from one blink to the next, and that one lasts. */
const BLINK = { every: 227, lasts: 10 } as const;
/** How far its body comes out while it makes sure that all is well. */
const PEEP = 0.5;

function outWanted({ act, age }: Mind): number {
  if (act === 'tucked') return 0;
  if (act === 'peeping') return age < 0.6 * TUCK.out ? PEEP : 1;
  // Its head bobs as it munches.
  if (act === 'grazing') return age % 16 < 4 ? 0.8 : 1;
  return act === 'recoiling' ? 0.7 : 1;
}

/** Coming out, one eye goes first. */
function stalkWanted({ act, age }: Mind, delay: number): number {
  if (act === 'tucked' || (act === 'peeping' && age < delay)) return 0;
  return act === 'recoiling' ? 0.3 : 1;
}

function ease(from: number, to: number, outwards: number): number {
  return approach(from, to, to < from ? 1 / TUCK.in : outwards);
}

export function moveParts(mind: Mind, dice: Dice): void {
  mind.out = ease(mind.out, outWanted(mind), 0.025);
  mind.leftStalk = ease(mind.leftStalk, stalkWanted(mind, 8), 0.06);
  mind.rightStalk = ease(mind.rightStalk, stalkWanted(mind, 34), 0.06);
  if (mind.act === 'tucked') mind.bend = approach(mind.bend, 0, 0.01);

  if (mind.clock % 45 === 0) {
    // The stalks mostly look the same way, and now and then each its own.
    const range = mind.act === 'crawling' ? 0.35 : 0.8;
    mind.leftGlance = range * dice.between(-1, 1);
    mind.rightGlance = dice.chance(0.7) ? mind.leftGlance : range * dice.between(-0.4, 1);
  }
  mind.leftGaze += 0.09 * (mind.leftGlance - mind.leftGaze);
  mind.rightGaze += 0.07 * (mind.rightGlance - mind.rightGaze);

  mind.wobble = approach(mind.wobble, 0, 0.02);
  mind.rock = 0.3 * mind.wobble * sin(0.45 * mind.clock);
  mind.surprise = approach(mind.surprise, 0, 0.015);
  mind.blink = mind.clock % BLINK.every >= BLINK.every - BLINK.lasts && mind.surprise === 0 ? 1 : 0;
}
