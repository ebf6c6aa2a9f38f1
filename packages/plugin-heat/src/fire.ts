import {
  cellIndex,
  cellInTile,
  isOnPage,
  type Layer,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  TILE,
  TILE_COUNT,
  TILES_ACROSS,
} from '@splodge/kernel';
import { hypot, speckle, type Vec2 } from '@splodge/math';
import type { Air } from '@splodge/plugin-air';
import { CellIterator, type Paper } from '@splodge/plugin-paper';
import {
  BLOWS_OUT,
  CHARS_IN,
  charAfter,
  crossingCost,
  crossingTurns,
  FULL_VIGOUR,
  LIFE,
  reluctance,
  windHelp,
} from './fire-rules';
import { type Fuel, PAPER_FLAMMABILITY } from './fuel';
import { brownAround } from './halo';
import { PATCH, type Patches } from './patches';
import type { HeatContext } from './state';

/** Marks a cell that has caught in this turn, so that it does not spread until the next. */
const CAUGHT = 255;
/** A flame gets only this many turns' chance at each neighbour, so it cannot wait for a wet one to dry. */
const CHANCES = 3;
/** After this many turns a cell is an ember, and lights nothing. */
const LAST_SPREAD = 20;

/** A flame feels what it is on in every other turn. */
function feelsFuel(age: number): boolean {
  return (age & 1) === 1;
}

/** The eight cells round one. */
const ROUND_X = Int8Array.of(-1, 0, 1, -1, 1, -1, 0, 1);
const ROUND_Y = Int8Array.of(-1, -1, -1, 0, 0, 1, 1, 1);
const ROUND = Int32Array.from(ROUND_X, (dx, n) => cellIndex(dx, ROUND_Y[n]));

/** The burning cells. Each lights its neighbours after a while, and hands them what vigour is left. */
export class Fire {
  readonly flame: Layer<'u8'>;
  private readonly vigour: Layer<'u8'>;
  private readonly under = new CellIterator();
  private readonly wind: Vec2 = { x: 0, y: 0 };

  constructor(
    private readonly context: HeatContext,
    private readonly paper: Paper,
    private readonly air: Air,
    private readonly fuel: Fuel,
    private readonly patches: Patches,
    /** Told of each cell that is put out before its time. */
    private readonly onOut: (x: number, y: number, isWet: boolean) => void,
    private readonly isSheltered: (x: number, y: number) => boolean,
  ) {
    this.flame = context.layers.flame;
    this.vigour = context.layers.vigour;
  }

  /** Lights each cell whose middle is in a disc, if it can burn. */
  lightDisc(x: number, y: number, radius: number): void {
    const { under, fuel } = this;
    for (under.disc(x, y, radius); under.next(); ) {
      const { cell } = under;
      if (under.distance > radius || this.flame.data[cell]) continue;
      if (!fuel.isSpent(cell) && fuel.flammability(cell))
        this.ignite(under.column, under.row, FULL_VIGOUR, 1);
    }
  }

  putOut(x: number, y: number): void {
    const cell = cellIndex(x, y);
    if (!this.flame.data[cell]) return;
    this.write(cell, 0, 0);
    this.onOut(x, y, this.fuel.isWet(cell));
  }

  /** Visits each cell that is alight in a square that reaches so far from a point. */
  flamesNear(x: number, y: number, reach: number, visit: (x: number, y: number) => void): void {
    const { data, awake } = this.flame;
    const { fours } = this.patches;
    const left = Math.max(0, Math.floor(x - reach)) | 0;
    const top = Math.max(0, Math.floor(y - reach)) | 0;
    const right = Math.min(PAGE_WIDTH, Math.ceil(x + reach)) | 0;
    const bottom = Math.min(PAGE_HEIGHT, Math.ceil(y + reach)) | 0;
    for (let down = top; down < bottom; down = (down | 15) + 1) {
      for (let across = left; across < right; across = (across | 15) + 1) {
        if (!awake[(down >> 4) * TILES_ACROSS + (across >> 4)]) continue;
        const end = Math.min(right, (across | 15) + 1);
        for (let row = down; row < bottom && row <= (down | 15); row++) {
          for (let column = across; column < end; column++) {
            const cell = cellIndex(column, row);
            if (fours[cell >> 2] === 0) column |= 3;
            else if (data[cell]) visit(column, row);
          }
        }
      }
    }
  }

  /** Returns how many tiles were alight. */
  turn(): number {
    const { awake } = this.flame;
    let tiles = 0;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (!awake[tile]) continue;
      const left = (tile % TILES_ACROSS) * TILE;
      const top = ((tile / TILES_ACROSS) | 0) * TILE;
      for (let n = 0; n < 4; n++) this.burnPatch(left + (n & 1) * PATCH, top + (n >> 1) * PATCH);
      tiles++;
    }
    for (let tile = 0; tile < TILE_COUNT; tile++) if (awake[tile]) this.settleTile(tile);
    this.context.state.isBurning = awake.includes(1);
    return tiles;
  }

  /** Everything goes out, without a trace. */
  clear(): void {
    if (!this.context.state.isBurning) return;
    for (const layer of [this.flame, this.vigour]) {
      layer.data.fill(0);
      layer.awake.fill(0);
      layer.touchAll();
    }
    this.context.state.isBurning = false;
  }

  private burnPatch(left: number, top: number): void {
    const { data } = this.flame;
    const { fours } = this.patches;
    let isBlownOut: boolean | undefined;
    for (let y = top; y < top + PATCH; y++) {
      const four = cellIndex(left, y) >> 2;
      if ((fours[four] | fours[four + 1]) === 0) continue;
      for (let x = left, cell = cellIndex(left, y); x < left + PATCH; x++, cell++) {
        if (data[cell] === 0 || data[cell] === CAUGHT) continue;
        isBlownOut ??= this.feelWind(left + PATCH / 2, top + PATCH / 2) > BLOWS_OUT;
        if (isBlownOut || (feelsFuel(data[cell]) && !this.fuel.flammability(cell)))
          this.putOut(x, y);
        else this.burn(x, y, data[cell]);
      }
    }
  }

  /** A patch is as large as a square of the air, so all of it has one wind. Returns its speed. */
  private feelWind(x: number, y: number): number {
    const wind = this.air.windAt(x, y, this.wind);
    return hypot(wind.x, wind.y);
  }

  private settleTile(tile: number): void {
    const { flame } = this;
    const { fours } = this.patches;
    const first = flame.tileStart(tile);
    let any = 0;
    for (let n = 0; n < TILE * TILE; n += 4) {
      const cell = cellInTile(first, n);
      const four = fours[cell >> 2];
      any |= four;
      // No age has its top bit set, and `CAUGHT` has.
      if ((four & 0x80808080) === 0) continue;
      for (let at = cell; at < cell + 4; at++) if (flame.data[at] === CAUGHT) flame.data[at] = 1;
    }
    flame.awake[tile] = any ? 1 : 0;
    flame.touch(tile);
    this.patches.forget(tile);
  }

  private burn(x: number, y: number, age: number): void {
    const { fuel } = this;
    const { data } = this.flame;
    const cell = cellIndex(x, y);
    if (age <= CHARS_IN) this.paper.scorch(cell, charAfter(age));
    if (age === LIFE || (age > LAST_SPREAD / 2 && feelsFuel(age))) fuel.consume(cell, age === LIFE);
    for (let n = 0; n < ROUND.length && age <= LAST_SPREAD; n++) {
      if (data[cell + ROUND[n]] !== 0) continue;
      const dx = ROUND_X[n];
      const dy = ROUND_Y[n];
      this.reach(x + dx, y + dy, dx, dy, age, this.vigour.data[cell]);
    }
    if (age < LIFE) data[cell] = age + 1;
    else this.write(cell, 0, 0);
  }

  /** A flame of some age tries the cell that lies (dx, dy) from it. */
  private reach(x: number, y: number, dx: number, dy: number, age: number, vigour: number): void {
    const { fuel, wind } = this;
    const cell = cellIndex(x, y);
    if (!isOnPage(x, y) || fuel.isSpent(cell)) return;
    const flammability = fuel.flammability(cell);
    if (flammability === 0) return;
    const cells = dx && dy ? Math.SQRT2 : 1;
    const help = windHelp((wind.x * dx + wind.y * dy) / cells);
    const known = this.context.layers.reluctance.data;
    known[cell] ||= 1 + 254 * reluctance(x, y);
    const poor = known[cell] / 255;
    // Rounding each cell its own way keeps the grid from showing in the fire's outline.
    const dither = speckle(x, y, 9);
    const ease = (help * flammability) / PAPER_FLAMMABILITY;
    const due = Math.max(1, Math.floor(crossingTurns(cells, ease, poor, vigour) + dither));
    if (age < due || age >= due + CHANCES) return;
    const left = Math.floor(vigour - crossingCost(cells, flammability, help, poor) + dither);
    if (left > 0) this.ignite(x, y, Math.min(FULL_VIGOUR, left), CAUGHT);
  }

  private ignite(x: number, y: number, vigour: number, age: number): void {
    if (this.isSheltered(x + 0.5, y + 0.5)) return;
    this.write(cellIndex(x, y), age, vigour);
    this.context.state.isBurning = true;
    brownAround(this.paper, this.fuel, x, y);
  }

  private write(cell: number, age: number, vigour: number): void {
    const tile = this.flame.tileOf(cell);
    this.flame.data[cell] = age;
    this.vigour.data[cell] = vigour;
    this.flame.awake[tile] = 1;
    this.flame.touch(tile);
    this.vigour.touch(tile);
    this.patches.forget(tile);
  }
}
