import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, hypot } from '@splodge/math';
import type { Materials, Sheet, Underfoot } from '../api';
import { SOAP } from '../chemistry/reactions';
import { tileOf } from '../kernels/carry';
import { CAPACITY } from '../kernels/constants';
import { ONE, SLOT } from '../loads/load';
import { coverage } from './cell-iterator';

/** Goop this deep, in cells, has half its full hold on a foot. Tuned. */
const HALF_HOLD_DEPTH = 0.5;
/** A coat this deep, or this much soap in a wet cell, is half as slippery as it can be. Tuned. */
const HALF_SLICK = 0.04;
/** Cells of glue that count as some, and that hold once they have set, however deep the rest is. Tuned. */
const LEAST_GLUE = 0.05;
const GLUE_SKIN = 0.4;
/** Bits of `holds`. Reading a layer that is empty in a tile would only miss the cache. */
const SOAPY = 1 << (SLOT.solutes + SOAP);
const WET = 1 << SLOT.water;
const GOOPY = 1 << SLOT.goop;
const FILMY = 1 << SLOT.film;
const DUSTY = 1 << SLOT.dust;

/** tack·unset·depth/(depth + HALF_HOLD_DEPTH) */
function stickiness(tack: number, depth: number, unsetShare: number): number {
  return (tack * unsetShare * depth) / (depth + HALF_HOLD_DEPTH);
}

function slick(slickness: number, amount: number): number {
  return (slickness * amount) / (amount + HALF_SLICK);
}

export class UnderfootSampler {
  // biome-ignore format: one record
  private readonly result: Underfoot = {
    water: 0, goop: 0, film: 0, dust: 0, damp: 0, stickiness: 0, slickness: 0,
    set: 0, wetGlue: 0, dryGlue: 0,
  };

  constructor(
    private readonly sheet: Sheet,
    private readonly materials: Materials,
    private readonly holds: Int32Array,
  ) {}

  /** Every walker and moving thing asks in each step, so it has its own loop, and keeps its sums out of the heap. */
  sample(x: number, y: number, radius: number, stride = Math.floor(radius / 5)): Underfoot {
    const { holds, materials, result, sheet } = this;
    const apart = Math.max(1, stride | 0);
    const left = Math.floor(clamp(x - (radius + 1), 0, PAGE_WIDTH)) | 0;
    const top = Math.floor(clamp(y - (radius + 1), 0, PAGE_HEIGHT)) | 0;
    const right = Math.ceil(clamp(x + (radius + 1), 0, PAGE_WIDTH)) | 0;
    const bottom = Math.ceil(clamp(y + (radius + 1), 0, PAGE_HEIGHT)) | 0;
    // biome-ignore format: the sums
    let total = 0, wet = 0, dusty = 0, damp = 0, slippery = 0, goopy = 0, filmy = 0, sticky = 0, set = 0, wetGlue = 0, dryGlue = 0;
    for (let row = top; row < bottom; row += apart) {
      for (let column = left; column < right; column += apart) {
        const weight = coverage(hypot(column + 0.5 - x, row + 0.5 - y), radius);
        if (!(weight > 0)) continue;
        const cell = row * PAGE_WIDTH + column;
        const held = holds[tileOf(cell)];
        const depth = held & WET ? sheet.water.data[cell] : 0;
        const dampness = depth > 0 ? 1 : Math.min(1, sheet.soaked.data[cell] / CAPACITY);
        const goop = held & GOOPY ? sheet.goop.data[cell] / ONE : 0;
        const film = held & FILMY ? sheet.film.data[cell] / ONE : 0;
        let slickest =
          held & SOAPY && dampness > 0 ? slick(dampness, sheet.solutes[SOAP].data[cell] / ONE) : 0;
        if (goop > 0) {
          const unset = Math.max(0, 1 - sheet.set.data[cell] / ONE / goop);
          const soft = goop * unset;
          const {
            tack = 0,
            slickness = 0,
            setsIn,
            glues,
          } = materials.at(sheet.goopMaterial.data[cell]);
          goopy += weight * goop;
          sticky += weight * stickiness(tack, goop, unset);
          set += weight * (goop - soft);
          // What has dried is slippery no more, but what has frozen still is.
          if (slickness > 0)
            slickest = Math.max(slickest, slick(slickness, setsIn === undefined ? goop : soft));
          if (glues && goop > LEAST_GLUE) {
            if (soft > LEAST_GLUE) wetGlue += weight;
            if (goop - soft >= Math.min(GLUE_SKIN, 0.9 * goop)) dryGlue += weight;
          }
        }
        if (film > 0) {
          const { slickness = 0 } = materials.at(sheet.filmMaterial.data[cell]);
          filmy += weight * film;
          slickest = Math.max(slickest, slick(slickness, film));
        }
        total += weight;
        slippery += weight * slickest;
        wet += weight * depth;
        damp += weight * dampness;
        if (held & DUSTY) dusty += weight * sheet.dust.data[cell];
      }
    }
    const each = total > 0 ? 1 / total : 0;
    result.water = (wet * each) / ONE;
    result.dust = (dusty * each) / ONE;
    result.damp = Math.min(1, damp * each);
    result.slickness = slippery * each;
    result.goop = goopy * each;
    result.film = filmy * each;
    result.stickiness = sticky * each;
    result.set = set * each;
    result.wetGlue = wetGlue * each;
    result.dryGlue = dryGlue * each;
    return result;
  }
}
