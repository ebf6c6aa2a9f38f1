import type { Materials, Sheet, Underfoot } from '../api';
import { SOAP } from '../chemistry/reactions';
import { tileOf } from '../kernels/carry';
import { CAPACITY } from '../kernels/constants';
import { ONE, SLOT } from '../loads/load';
import { CellIterator } from './cell-iterator';

/** Goop this deep, in cells, has half its full hold on a foot. Tuned. */
const HALF_HOLD_DEPTH = 0.5;
/** A coat this deep, or this much soap in a wet cell, is half as slippery as it can be. Tuned. */
const HALF_SLICK = 0.04;
/** Cells of glue that count as some, and that hold once they have set, however deep the rest is. Tuned. */
const LEAST_GLUE = 0.05;
const GLUE_SKIN = 0.4;
/** Bits of `holds`. Reading a layer that is empty in a tile would only miss the cache. */
const SOAPY = 1 << (SLOT.solutes + SOAP);
const COATED = (1 << SLOT.goop) | (1 << SLOT.film);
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

  private readonly under = new CellIterator();

  constructor(
    private readonly sheet: Sheet,
    private readonly materials: Materials,
    private readonly holds: Int32Array,
  ) {}

  sample(x: number, y: number, radius: number, stride = Math.floor(radius / 5)): Underfoot {
    const { result, under } = this;
    const { holds, sheet } = this;
    const water = sheet.water.data;
    const soaked = sheet.soaked.data;
    result.goop = result.film = result.stickiness = 0;
    result.set = result.wetGlue = result.dryGlue = 0;
    let total = 0;
    let wet = 0;
    let dusty = 0;
    let damp = 0;
    let slippery = 0;
    for (under.disc(x, y, radius, stride); under.next(); ) {
      const { cell, weight } = under;
      total += weight;
      const held = holds[tileOf(cell)];
      const depth = water[cell];
      const dampness = depth > 0 ? 1 : Math.min(1, soaked[cell] / CAPACITY);
      const soapy = held & SOAPY ? slick(dampness, sheet.solutes[SOAP].data[cell] / ONE) : 0;
      slippery +=
        weight * (held & COATED ? Math.max(soapy, this.sampleCoats(cell, held, weight)) : soapy);
      wet += weight * depth;
      damp += weight * dampness;
      if (held & DUSTY) dusty += weight * sheet.dust.data[cell];
    }
    const each = total > 0 ? 1 / total : 0;
    result.water = (wet * each) / ONE;
    result.dust = (dusty * each) / ONE;
    result.damp = Math.min(1, damp * each);
    result.slickness = slippery * each;
    result.goop *= each;
    result.film *= each;
    result.stickiness *= each;
    result.set *= each;
    result.wetGlue *= each;
    result.dryGlue *= each;
    return result;
  }

  /** Adds a cell's goop and film to the result, and returns how slippery they are. */
  private sampleCoats(cell: number, held: number, weight: number): number {
    const { result, materials, sheet } = this;
    const goop = sheet.goop.data[cell] / ONE;
    const film = held & (1 << SLOT.film) ? sheet.film.data[cell] / ONE : 0;
    let slickest = 0;
    if (goop > 0) {
      const unset = Math.max(0, 1 - sheet.set.data[cell] / ONE / goop);
      const {
        tack = 0,
        slickness = 0,
        setsIn,
        glues,
      } = materials.at(sheet.goopMaterial.data[cell]);
      result.goop += weight * goop;
      result.stickiness += weight * stickiness(tack, goop, unset);
      const soft = goop * unset;
      result.set += weight * (goop - soft);
      // What has dried is slippery no more, but what has frozen still is.
      if (slickness > 0) slickest = slick(slickness, setsIn === undefined ? goop : soft);
      if (glues && goop > LEAST_GLUE) {
        if (soft > LEAST_GLUE) result.wetGlue += weight;
        if (goop - soft >= Math.min(GLUE_SKIN, 0.9 * goop)) result.dryGlue += weight;
      }
    }
    if (film === 0) return slickest;
    result.film += weight * film;
    return Math.max(
      slickest,
      slick(materials.at(sheet.filmMaterial.data[cell]).slickness ?? 0, film),
    );
  }
}
