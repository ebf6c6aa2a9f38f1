import { cellAt } from '@splodge/kernel';
import type { Paper } from '@splodge/plugin-paper';
import { type Bit, BUILDS, type Surroundings } from './bit';

/** The slope that fresh glue adds to a grip: more than any tilt or shake. */
const GLUE_HOLD = 8;
/** The slopes that lying in goop, and on soaked paper, add. Tuned. */
const GOOP_HOLD = 3;
const DAMP_HOLD = 0.1;
/** Cells of goop that hold it fully. */
const DEEP_GOOP = 0.1;
/** Glue softens above this many °C. */
export const SOFTENS_AT = 45;
/** Seconds in which standing water, or warmth 30° past that, undoes all the glue. */
const SOAKS_OFF = 2.5;
const WARMS_OFF = 1.5;
/** Water with this much pigment on a cell is paint, whose own gum keeps a sticker down. */
const PAINT = 0.1;

/** The slope at which it would start to move on clean paper. */
export function ownHold({ kind, glue }: Bit): number {
  return BUILDS[kind].grip + GLUE_HOLD * glue;
}

/** The slope at which it starts to move where it lies now. */
export function holdOf(bit: Bit, { paper }: Surroundings): number {
  // Most that are asked are stuck fast, and that is quick to tell.
  if (paper && paper.goopAt(cellAt(bit.x, bit.y)) >= DEEP_GOOP) return ownHold(bit) + GOOP_HOLD;
  const under = paper?.underfoot(bit.x, bit.y, 0.5);
  const clinging = under
    ? GOOP_HOLD * Math.min(1, under.goop / DEEP_GOOP) + DAMP_HOLD * under.damp
    : 0;
  return ownHold(bit) + clinging;
}

/** The mean depth of clear water on a sticker, from 5 × 5 places. */
function clearWaterOn({ x, y, radius }: Bit, paper: Paper): number {
  let depth = 0;
  for (let n = 0; n < 25; n++) {
    const cell = cellAt(
      x + 0.35 * radius * ((n % 5) - 2),
      y + 0.35 * radius * (Math.floor(n / 5) - 2),
    );
    const water = paper.waterAt(cell);
    if (water > 0 && paper.dampPigmentAt(cell) < PAINT) depth += water;
  }
  return depth / 25;
}

export function loosen(bit: Bit, seconds: number, { paper, heat }: Surroundings): void {
  const mayBeWet = paper?.sheet.water.isAwakeNear(bit.x, bit.y, 0.7 * bit.radius);
  const water = paper && mayBeWet ? Math.min(1, 5 * clearWaterOn(bit, paper)) : 0;
  const warmth = heat?.isAwake
    ? Math.max(0, heat.temperatureAt(bit.x, bit.y) - SOFTENS_AT) / 30
    : 0;
  bit.glue = Math.max(0, bit.glue - seconds * (water / SOAKS_OFF + warmth / WARMS_OFF));
}
