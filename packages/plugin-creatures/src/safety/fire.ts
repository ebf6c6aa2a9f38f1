import type { Context } from '@splodge/kernel';
import { hypot, lerp, type Outline, STROKE_SIZE, type Vec2 } from '@splodge/math';
import type { Gas } from '@splodge/plugin-air';
import type { Heat } from '@splodge/plugin-heat';
import { outOfSight } from '../edges';
import type { Herd } from '../herd';

/** Cells beyond its picture, so that no flame even seems to touch it. */
const BERTH = 10;
/** A level of smoke that just shows, and the cells beyond its picture at which an animal notices it. */
export const WISP = 0.12;
const NOTICED = 10;
/** Cells at most. A thinner plume soon spreads to this. */
const SNIFFS_APART = 14;

/** Nothing burns under an animal's picture or close beside it, however high it is. */
export function keepFromFlames(context: Context, herd: Herd, heat: Heat): void {
  context.on(heat.hooks.shelter, (shelter, mayMatter) => {
    for (const animal of herd.animals) {
      const reach = outOfSight(animal) + animal.z + BERTH;
      if (animal.offTable > 0 || !mayMatter(animal.x, animal.y, reach)) continue;
      const { strokes, length } = herd.outlineOf(animal);
      for (let at = 0; at < length; at += STROKE_SIZE) {
        const radius = strokes[at + 4] + BERTH;
        const spine = hypot(strokes[at + 2] - strokes[at], strokes[at + 3] - strokes[at + 1]);
        const pieces = Math.ceil(spine / radius);
        for (let n = 0; n <= pieces; n++) {
          const share = n / (pieces || 1);
          const x = lerp(strokes[at], strokes[at + 2], share);
          shelter(x, lerp(strokes[at + 1], strokes[at + 3], share), radius);
        }
      }
    }
  });
}

/** The thickest smoke on and round a picture, if it were moved by `shift`. */
export function smokeRound(
  smoke: Gas | undefined,
  outline: Outline,
  shift: Readonly<Vec2>,
): number {
  if (!smoke?.isAwake) return 0;
  const [left, right] = [outline.left - NOTICED + shift.x, outline.right + NOTICED + shift.x];
  const [top, bottom] = [outline.top - NOTICED + shift.y, outline.bottom + NOTICED + shift.y];
  const columns = Math.ceil((right - left) / SNIFFS_APART);
  const rows = Math.ceil((bottom - top) / SNIFFS_APART);
  let most = 0;
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++)
      most = Math.max(
        most,
        smoke.at(lerp(left, right, column / columns), lerp(top, bottom, row / rows)),
      );
  }
  return most;
}
