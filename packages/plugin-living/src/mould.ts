import {
  type Contact,
  cellAt,
  columnOf,
  gapToFoot,
  type Layer,
  PAGE_CELLS,
  peakPressure,
  rowOf,
} from '@splodge/kernel';
import { clamp, hypot, speckle } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import { HOUR, type LivingContext } from './state';

/** Cells between one spore and the next, about. */
const SPORES = 17;
/** Hours before the earliest and the latest spore shows. Mould on real food takes days; this shows in one. */
const EARLIEST = 5;
const LATEST = 60;
/** A colony's radius in cells is this times the root of its age in hours. */
const SPREADING = 1.25;
/** Cells from its rim to where it is thickest. */
const RIM = 7;
/** Cells of food that are enough to feed it. */
const LEAST_FOOD = 0.1;
/** A lighter press than this, such as an insect's, walks over it. */
const FLATTENS_AT = 0.1;
/** The share of a smear that a rubbing foot drags with it, and that it wears away for each cell. */
const DRAGGING = 0.6;
const WEARING = 0.004;

/** From 0 to 1: how thick mould is at a point, on food that is so many hours old. */
function mouldAt(x: number, y: number, hours: number): number {
  const column = Math.floor(x / SPORES);
  const row = Math.floor(y / SPORES);
  let thickest = 0;
  for (let down = row - 1; down <= row + 1; down++) {
    for (let across = column - 1; across <= column + 1; across++) {
      const late = speckle(across, down, 23);
      const age = hours - EARLIEST - (LATEST - EARLIEST) * late * late;
      if (age <= 0) continue;
      const sporeX = (across + speckle(across, down, 21)) * SPORES;
      const sporeY = (down + speckle(across, down, 22)) * SPORES;
      const radius = Math.min(SPORES, SPREADING * Math.sqrt(age));
      thickest = Math.max(thickest, (radius - hypot(x - sporeX, y - sporeY)) / RIM);
    }
  }
  return Math.min(1, thickest);
}

function write(layer: Layer<'u8' | 'u16'>, at: number, value: number): void {
  if (layer.data[at] === value) return;
  layer.data[at] = value;
  layer.touch(layer.tileOf(at));
}

/** Mould grows in spots on food that has lain long, and a press turns it to a smear. */
export class Mould {
  constructor(
    private readonly context: LivingContext,
    private readonly paper: Paper,
  ) {}

  /** Rich food goes off up to twice as fast as poor. Mould that has lost its food dies. */
  age(seconds: number): void {
    const { layers, state } = this.context;
    const { stale, fuzz } = layers;
    for (let at = 0; at < stale.data.length; at++) {
      const x = ((at % stale.width) + 0.5) * stale.cell;
      const y = (Math.floor(at / stale.width) + 0.5) * stale.cell;
      const goop = this.paper.materialAt(cellAt(x, y), 'goop', LEAST_FOOD);
      if (!goop && stale.data[at] === 0) continue;
      const food = goop?.food ?? 0;
      const minutes =
        food > 0 ? stale.data[at] + Math.round((seconds / 60) * (0.5 + 0.5 * food)) : 0;
      write(stale, at, Math.min(0xffff, minutes));
      const hours = (stale.data[at] * 60) / HOUR;
      write(fuzz, at, hours > EARLIEST ? Math.round(255 * mouldAt(x, y, hours)) : 0);
      state.hasMould ||= fuzz.data[at] > 0;
    }
    this.trace();
  }

  traceOnOpening(): void {
    const { state } = this.context;
    if (!state.isUntraced) return;
    state.isUntraced = false;
    this.trace();
  }

  /** Marks the food under mould, so that it stays mouldy when it is smeared or carried off. */
  private trace(): void {
    const { paper } = this;
    const { layers, state } = this.context;
    const { fuzz, smear, stale } = layers;
    const mouldy = paper.tracesNamed(['mouldy']);
    for (let cell = 0; state.hasMould && cell < PAGE_CELLS; cell++) {
      const at = fuzz.indexAt(columnOf(cell), rowOf(cell));
      if (fuzz.data[at] > 0 || (smear.data[at] > 0 && stale.data[at] > 0))
        paper.taint(cell, mouldy);
    }
  }

  press(contact: Contact): void {
    const { layers, scratch, state } = this.context;
    if (!state.hasMould || contact.z > 1 || peakPressure(contact) < FLATTENS_AT) return;
    const { fuzz, smear, stale } = layers;
    const { cell, width, height } = smear;
    const { sweptX, sweptY } = contact;
    const swept = hypot(sweptX, sweptY);
    const reach = contact.radius * (1 + contact.lumps) + contact.halfLength + 2 * swept + 2 * cell;
    const left = clamp(Math.floor((contact.x - reach) / cell), 0, width);
    const right = clamp(Math.ceil((contact.x + reach) / cell), 0, width);
    const top = clamp(Math.floor((contact.y - reach) / cell), 0, height);
    const bottom = clamp(Math.ceil((contact.y + reach) / cell), 0, height);
    // A slow foot drags less often, so that each drag is a whole value long.
    const stride = Math.max(cell, swept) / (swept || 1);
    const dragged = DRAGGING * contact.slip * Math.min(1, swept / cell);
    const isErased = contact.takes === 'everything';
    const kept = isErased ? 0 : Math.max(0, 1 - WEARING * contact.slip * swept);

    for (let pass = 0; pass < 2; pass++) {
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const at = row * width + column;
          const x = (column + 0.5) * cell;
          const y = (row + 0.5) * cell;
          const isUnder = gapToFoot(contact, x, y) < (isErased ? cell / 2 : 0);
          if (pass === 0) {
            scratch.before[at] = Math.max(smear.data[at], isUnder ? fuzz.data[at] : 0);
          } else if (isUnder) {
            const here = scratch.before[at];
            const behind = scratch.before[smear.indexAt(x - sweptX * stride, y - sweptY * stride)];
            write(fuzz, at, 0);
            if (isErased) write(stale, at, 0);
            write(smear, at, Math.floor(kept * (here + dragged * (behind - here))));
          }
        }
      }
    }
  }
}
