import { DT, type Picture, TILE } from '@splodge/kernel';
import { hypot } from '@splodge/math';
import { bendLeft, growthOf, NEVER, WITHERING } from './cress/plant';
import { CRESS, MOULD_PICTURE, SKIP, SKIP_STEPS } from './figures';
import { type LivingContext, timeOf } from './state';

/** A plant's growth is shown as it happens for so many seconds, and after that only in strides of so many. */
const WATCHED = 40;
const STRIDE = 600;

/** Rounded, so that a plant which has all but stopped gives the same picture in every frame. */
function rounded(share: number): number {
  return Math.round(share * 512) / 512;
}

function mouldPicture({ layers: { fuzz, smear } }: LivingContext): Picture {
  const { width, height } = fuzz;
  const bytes = new Uint8Array(4 * TILE * TILE);
  const pack = (tile: number): Uint8Array => {
    for (let n = 0, first = fuzz.tileStart(tile); n < TILE * TILE; n++) {
      const at = fuzz.indexInTile(first, n);
      bytes[4 * n] = fuzz.data[at];
      bytes[4 * n + 1] = smear.data[at];
    }
    return bytes;
  };
  return {
    id: MOULD_PICTURE,
    width,
    height,
    planes: 1,
    format: 'rgba8',
    follows: [fuzz, smear],
    pack,
  };
}

/** All that living things hand to their view and to a report. */
export function showLiving(context: LivingContext): void {
  const { state, layers, hooks } = context;
  context.picture(mouldPicture(context));

  const numbers: number[] = [];
  context.on(hooks.show, (list) => {
    const now = timeOf(context);
    const strode = state.skipped + STRIDE * Math.floor((context.clock.step * DT) / STRIDE);
    numbers.length = 0;
    for (const plant of state.plants) {
      const { x, y, quirk, bendX, bendY, witheredAt } = plant;
      const left = rounded(bendLeft(plant, now));
      const withered = witheredAt === NEVER ? 0 : Math.min(1, (now - witheredAt) / WITHERING);
      numbers.push(
        x,
        y,
        quirk,
        rounded(growthOf(plant, Math.max(strode, Math.min(now, plant.wokeAt + WATCHED)))),
        bendX * left,
        bendY * left,
        withered,
      );
    }
    if (numbers.length > 0) list.add(CRESS, {}, numbers);
    if (state.skipShowing > 0)
      list.add(SKIP, { seconds: state.lastSkip, shown: 1 - state.skipShowing / SKIP_STEPS });
  });

  context.on(hooks.look, ({ rect: [left, top, width, height], onlyThings, readings }) => {
    if (onlyThings) return;
    const now = timeOf(context);
    const isInside = (x: number, y: number): boolean =>
      x >= left && y >= top && x < left + width && y < top + height;
    const plants = state.plants.filter(({ x, y }) => isInside(x, y));
    const sprouts = plants.filter((plant) => growthOf(plant, now) > 0);
    const mean = (values: number[]): number =>
      values.reduce((sum, value) => sum + value / values.length, 0);
    const area = ({ data, width: across, cell }: typeof layers.fuzz): number =>
      data.reduce((sum, level, at) => {
        const isThere = level > 0 && isInside((at % across) * cell, Math.floor(at / across) * cell);
        return isThere ? sum + cell * cell : sum;
      }, 0);
    readings.living = {
      seeds: plants.length - sprouts.length,
      sprouts: sprouts.length,
      growth: mean(sprouts.map((plant) => growthOf(plant, now))),
      bend: mean(sprouts.map((plant) => hypot(plant.bendX, plant.bendY) * bendLeft(plant, now))),
      mould: state.hasMould ? area(layers.fuzz) : 0,
      smear: state.hasMould ? area(layers.smear) : 0,
    };
  });
}
