import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { hypot } from '@splodge/math';
import type { Materials, Sheet, Underfoot } from './api';
import { coverage } from './discs';
import { CAPACITY } from './kernels/constants';
import { ONE, SOLUTES } from './load';

/** Goop this deep, in cells, has half its full hold on a foot. Tuned. */
const HALF_HOLD_DEPTH = 0.5;
/** A coat this deep, or this much soap in a wet cell, is half as slippery as it can be. Tuned. */
const HALF_SLICK = 0.04;
const SOAP = SOLUTES.indexOf('soap');

/** tack·unset·depth/(depth + HALF_HOLD_DEPTH) */
export function stickiness(tack: number, depth: number, unsetShare: number): number {
  return (tack * unsetShare * depth) / (depth + HALF_HOLD_DEPTH);
}

function slick(slickness: number, amount: number): number {
  return (slickness * amount) / (amount + HALF_SLICK);
}

export class Feeler {
  // biome-ignore format: one record
  private readonly felt: Underfoot = {
    water: 0, goop: 0, film: 0, dust: 0, damp: 0, stickiness: 0, slickness: 0,
  };

  constructor(
    private readonly sheet: Sheet,
    private readonly materials: Materials,
  ) {}

  feel(x: number, y: number, radius: number): Underfoot {
    const { felt, materials, sheet } = this;
    const reach = radius + 1;
    // A broad foot is felt at about a hundred points.
    const stride = Math.max(1, Math.floor(radius / 5)) | 0;
    const left = Math.max(0, Math.floor(x - reach)) | 0;
    const right = Math.min(PAGE_WIDTH, x + reach);
    const bottom = Math.min(PAGE_HEIGHT, y + reach);
    felt.water = felt.goop = felt.film = felt.dust = felt.damp = 0;
    felt.stickiness = felt.slickness = 0;
    let total = 0;
    for (let row = Math.max(0, Math.floor(y - reach)) | 0; row < bottom; row += stride) {
      for (let column = left; column < right; column += stride) {
        const weight = coverage(hypot(column + 0.5 - x, row + 0.5 - y), radius);
        if (weight === 0) continue;
        total += weight;
        const cell = row * PAGE_WIDTH + column;
        const water = sheet.water.data[cell] / ONE;
        const goop = sheet.goop.data[cell] / ONE;
        const film = sheet.film.data[cell] / ONE;
        const damp = water > 0 ? 1 : Math.min(1, sheet.soaked.data[cell] / CAPACITY);
        let slickest = damp > 0 ? slick(damp, sheet.solutes[SOAP].data[cell] / ONE) : 0;
        if (goop > 0) {
          const unset = Math.max(0, 1 - sheet.set.data[cell] / ONE / goop);
          const heap = materials.at(sheet.goopMaterial.data[cell]);
          felt.stickiness += weight * stickiness(heap.tack ?? 0, goop, unset);
          slickest = Math.max(slickest, slick(heap.slickness ?? 0, goop * unset));
        }
        if (film > 0) {
          const { slickness = 0 } = materials.at(sheet.filmMaterial.data[cell]);
          slickest = Math.max(slickest, slick(slickness, film));
        }
        felt.water += weight * water;
        felt.goop += weight * goop;
        felt.film += weight * film;
        felt.dust += (weight * sheet.dust.data[cell]) / ONE;
        felt.damp += weight * damp;
        felt.slickness += weight * slickest;
      }
    }
    if (total === 0) return felt;
    felt.water /= total;
    felt.goop /= total;
    felt.film /= total;
    felt.dust /= total;
    felt.damp /= total;
    felt.stickiness /= total;
    felt.slickness /= total;
    return felt;
  }
}
