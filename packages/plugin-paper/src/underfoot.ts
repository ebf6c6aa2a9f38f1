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

export function createFeeler(
  sheet: Sheet,
  materials: Materials,
): (x: number, y: number, radius: number) => Underfoot {
  const felt: Underfoot = {
    water: 0,
    goop: 0,
    film: 0,
    dust: 0,
    damp: 0,
    stickiness: 0,
    slickness: 0,
  };

  const feel = (cell: number, weight: number): void => {
    const water = sheet.water.data[cell] / ONE;
    const goop = sheet.goop.data[cell] / ONE;
    const film = sheet.film.data[cell] / ONE;
    const damp = water > 0 ? 1 : Math.min(1, sheet.soaked.data[cell] / CAPACITY);
    const unset = goop > 0 ? Math.max(0, 1 - sheet.set.data[cell] / ONE / goop) : 0;
    const heap = materials.at(sheet.goopMaterial.data[cell]);
    felt.water += weight * water;
    felt.goop += weight * goop;
    felt.film += weight * film;
    felt.dust += (weight * sheet.dust.data[cell]) / ONE;
    felt.damp += weight * damp;
    felt.stickiness += weight * stickiness(heap.tack ?? 0, goop, unset);
    felt.slickness +=
      weight *
      Math.max(
        slick(damp, sheet.solutes[SOAP].data[cell] / ONE),
        slick(heap.slickness ?? 0, goop * unset),
        slick(materials.at(sheet.filmMaterial.data[cell]).slickness ?? 0, film),
      );
  };

  return (x, y, radius) => {
    felt.water =
      felt.goop =
      felt.film =
      felt.dust =
      felt.damp =
      felt.stickiness =
      felt.slickness =
        0;
    const reach = radius + 1;
    // A broad foot is felt at about a hundred points.
    const stride = Math.max(1, Math.floor(radius / 5));
    let total = 0;
    for (let pass = 0; pass < 2; pass++) {
      for (
        let row = Math.max(0, Math.floor(y - reach));
        row < Math.min(PAGE_HEIGHT, y + reach);
        row += stride
      ) {
        for (
          let column = Math.max(0, Math.floor(x - reach));
          column < Math.min(PAGE_WIDTH, x + reach);
          column += stride
        ) {
          const weight = coverage(hypot(column + 0.5 - x, row + 0.5 - y), radius);
          if (pass === 0) total += weight;
          else if (weight > 0) feel(row * PAGE_WIDTH + column, weight / total);
        }
      }
    }
    return felt;
  };
}
