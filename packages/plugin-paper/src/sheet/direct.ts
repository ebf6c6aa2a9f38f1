import { recipeFor } from '../colour/recipe';
import type { Internals } from '../internals';
import { lowestBit, materialsOf, tileOf } from '../kernels/carry';
import { DRIED, SETTLED, SOAKED, SPECK } from '../kernels/constants';
import { isGlued } from '../kernels/take';
import { ONE, PIGMENTS, portion, SLOT } from '../loads/load';
import { INEDIBLE } from '../loads/traces';
import { CellList } from './cell-list';
import { FULL_CELL } from './layers';

const TINTS = 31 << SLOT.tint;

/** Changes that need no load on the way. That makes them several times as quick, for work on many cells. */
export class DirectChanges {
  private readonly one = new CellList();
  private readonly afloat = new Float64Array(1);

  constructor(private readonly internals: Internals) {}

  wet(cell: number, depth: number, door: string): void {
    const { cells, ledger, sheet } = this.internals;
    const amount = Math.min(Math.round(depth * ONE), FULL_CELL - sheet.water.data[cell]) | 0;
    if (amount <= 0) return;
    cells.forgetIfClean(cell);
    cells.nameWater(cell, 0, amount);
    cells.change(SLOT.water, cell, amount);
    ledger.enter(door, SLOT.water, amount);
  }

  stain(cell: number, colour: string, strength: number, afloat: number, door: string): void {
    this.one.clear();
    this.one.add(cell, strength);
    this.afloat[0] = afloat;
    this.stainAll(this.one, colour, this.afloat, door);
  }

  stainAll(list: CellList, colour: string, afloat: ArrayLike<number>, door: string): void {
    const { cells, layers, ledger } = this.internals;
    const { words, starts } = cells;
    const mix = recipeFor(colour);
    let all = 0;
    // Neighbours mostly change the same layers of the same tile, which need be stamped only once.
    let [lastTile, lastFast, stamped] = [-1, -1, 0];
    for (let n = 0; n < list.count; n++) {
      const cell = list.cells[n];
      const strength = list.weights[n];
      if (!(strength > 0)) continue;
      const tile = tileOf(cell);
      const water = words[starts[SLOT.water] + cell];
      const fast = (water | words[starts[SOAKED] + cell]) !== 0 ? SETTLED : DRIED;
      let total = 0;
      let slots = 0;
      for (let k = 0; k < PIGMENTS.length; k++) {
        if (mix[k] === 0) continue;
        const above = starts[SLOT.wash + k] + cell;
        const below = starts[fast + k] + cell;
        const room = FULL_CELL - Math.max(words[above], words[below]);
        const amount = Math.min(mix[k] * strength * ONE + 0.5, room) | 0;
        if (amount <= 0) continue;
        const floating = water > 0 ? portion(amount, afloat[n]) : 0;
        words[above] += floating;
        words[below] += amount - floating;
        total += amount;
        slots |= 1 << (SLOT.wash + k);
      }
      all += total;
      if (tile !== lastTile || fast !== lastFast || slots !== stamped) {
        for (let rest = slots; rest !== 0; rest &= rest - 1) {
          layers[lowestBit(rest)].touch(tile);
          layers[lowestBit(rest) - SLOT.wash + fast].touch(tile);
        }
        if (fast === SETTLED) cells.wake(tile, slots);
        lastTile = tile;
        lastFast = fast;
        stamped = slots;
      }
      if (fast === SETTLED && total >= SPECK) cells.addTraces(cell, INEDIBLE);
    }
    ledger.enter(door, SLOT.wash, all);
  }

  shift(from: number, to: number, share: number): void {
    const { cells, context, sheet } = this.internals;
    const { words, starts } = cells;
    const depth = words[starts[SLOT.goop] + from];
    const soft = portion(depth - words[starts[SLOT.set] + from], share);
    if (soft <= 0 || soft > FULL_CELL - words[starts[SLOT.goop] + to]) return;
    const held = context.scratch.holds[tileOf(from)];
    if (sheet.traces.data[from] !== sheet.traces.data[to]) cells.forgetIfClean(to);
    let moved = this.move(SLOT.goop, from, to, soft);
    for (let rest = held & TINTS; rest !== 0; rest &= rest - 1) {
      const slot = lowestBit(rest);
      moved |= this.move(slot, from, to, portion(words[starts[slot] + from], soft / depth));
    }
    if (held & (1 << SLOT.film))
      moved |= this.move(SLOT.film, from, to, portion(words[starts[SLOT.film] + from], share));
    if (held & (1 << SLOT.dust) && !isGlued(cells.arrays, from))
      moved |= this.move(SLOT.dust, from, to, portion(words[starts[SLOT.dust] + from], share));
    cells.markChanged(tileOf(from), moved);
    if (tileOf(to) !== tileOf(from)) cells.markChanged(tileOf(to), moved);
    cells.addTraces(to, sheet.traces.data[from]);
    if (words[starts[SLOT.goop] + from] < SPECK) cells.forgetIfClean(from);
  }

  /** The larger share names the mixture. Returns the slot's bit if anything moved, for the caller to mark the tiles. */
  private move(slot: number, from: number, to: number, amount: number): number {
    if (amount === 0) return 0;
    const { cells, layers } = this.internals;
    const { words, starts } = cells;
    const there = words[starts[slot] + to];
    words[starts[slot] + from] -= amount;
    words[starts[slot] + to] = there + amount;
    if (amount > there && !((1 << slot) & TINTS))
      cells.mark(materialsOf(slot), to, layers[materialsOf(slot)].data[from]);
    return 1 << slot;
  }
}
