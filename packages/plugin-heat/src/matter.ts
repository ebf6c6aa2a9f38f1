import { DT, PAGE_WIDTH, TILE } from '@splodge/kernel';
import type { Gas } from '@splodge/plugin-air';
import {
  type Material,
  ONE,
  type Paper,
  ROOM_TEMPERATURE,
  type Weather,
} from '@splodge/plugin-paper';
import {
  DEEPEST_SCORCH,
  dryingAt,
  FREEZING,
  freezingRate,
  ICE,
  meltingRate,
  SCORCHES_AT,
  scorchingRate,
} from './rules';
import { type HeatContext, TILES, TILES_ACROSS } from './state';
import type { Warmth } from './warmth';

/** A tile is looked at once in this many steps. */
const PERIOD = 8;
/** Cells. Paper under less goop than this is bare enough to scorch. */
const SMEAR = 0.15 * ONE;
/** °C at which wet paper starts to steam, and the steam for each wet cell, °C and second. Tuned by eye. */
const STEAMS_AT = 50;
const STEAMING = 0.0022;
/** °C that the paper's grain adds to a cooking point, so that the edge of what has cooked is mottled. */
const MOTTLE = 6;

/** What temperature does to the sheet and to all that lies on it, by each material's own numbers. */
export class Matter {
  constructor(
    private readonly context: HeatContext,
    private readonly paper: Paper,
    private readonly warmth: Warmth,
    private readonly steam: Gas,
    private readonly smoke: Gas,
  ) {}

  /** Goop that has just come or moved may be out of place even in the room, as ice is. */
  noticeGoop(): void {
    const { state } = this.context;
    const { awake } = this.paper.sheet.goop;
    for (let tile = 0; tile < TILES; tile++) {
      if (!awake[tile]) continue;
      state.unsettled[tile] = 1;
      state.isUnsettled = true;
    }
  }

  /** The oven and the freezer act evenly. A warm patch is dried cell by cell, or the weather's squares would show. */
  hurryDrying({ drying }: Weather): void {
    const { ambient } = this.context.state;
    if (ambient === 0) return;
    const haste = dryingAt(ROOM_TEMPERATURE + ambient);
    for (let at = 0; at < drying.length; at++) drying[at] *= haste;
  }

  step(): void {
    const { state, clock } = this.context;
    if (!state.isWarm && !state.isUnsettled && state.ambient === 0) return;
    for (let tile = clock.step % PERIOD; tile < TILES; tile += PERIOD) {
      const x = (tile % TILES_ACROSS) * TILE;
      const y = Math.floor(tile / TILES_ACROSS) * TILE;
      if (state.unsettled[tile] || this.isWarmAt(x, y)) this.age(tile, PERIOD * DT, true);
    }
    state.isUnsettled = state.unsettled.includes(1);
  }

  /** All of the sheet feels its present temperature for so many seconds at once. */
  feel(seconds: number): void {
    for (let tile = 0; tile < TILES; tile++) this.age(tile, seconds, true);
    this.context.state.isUnsettled = true;
  }

  skip(seconds: number): void {
    const { unsettled } = this.context.state;
    for (let tile = 0; tile < TILES; tile++) if (unsettled[tile]) this.age(tile, seconds, false);
  }

  private isWarmAt(x: number, y: number): boolean {
    const { layer } = this.warmth;
    return this.context.state.ambient !== 0 || layer.awake[layer.tileOf(layer.indexAt(x, y))] > 0;
  }

  private age(tile: number, seconds: number, isLive: boolean): void {
    const { paper, warmth } = this;
    const { water, soaked, goop, film, dust, scorch } = paper.sheet;
    const left = (tile % TILES_ACROSS) * TILE;
    const top = Math.floor(tile / TILES_ACROSS) * TILE;
    const mayScorch = isLive && warmth.hottestIn(left, top, TILE) > SCORCHES_AT;
    const evenDrying = dryingAt(ROOM_TEMPERATURE + this.context.state.ambient);
    let isUnsettled = false;
    for (let y = top; y < top + TILE; y++) {
      for (let x = left, cell = y * PAGE_WIDTH + left; x < left + TILE; x++, cell++) {
        const wet = water.data[cell] | soaked.data[cell];
        if (!mayScorch && !(wet | goop.data[cell] | film.data[cell] | dust.data[cell])) continue;
        const celsius = warmth.at(x + 0.5, y + 0.5);
        if (celsius < FREEZING) this.freeze(cell, celsius, seconds);
        if (goop.data[cell] > 0 && this.melt(cell, celsius, seconds)) isUnsettled = true;
        if (!isLive) continue;
        this.cook(cell, celsius);
        paper.dry(cell, (dryingAt(celsius) - evenDrying) * seconds);
        // One cell in sixteen speaks for its neighbours.
        const isSpeaker = (x & 3) === 1 && (y & 3) === 1;
        if (wet) {
          if (isSpeaker && celsius > STEAMS_AT)
            this.steam.add(x, y, 16 * STEAMING * Math.min(50, celsius - STEAMS_AT) * seconds);
        } else if (celsius > SCORCHES_AT && goop.data[cell] < SMEAR) {
          const deeper = scorchingRate(celsius) * seconds;
          paper.scorch(cell, Math.min(DEEPEST_SCORCH, scorch.data[cell] / 255 + deeper));
          if (isSpeaker) this.smoke.add(x, y, deeper);
        }
      }
    }
    this.context.state.unsettled[tile] = isUnsettled ? 1 : 0;
  }

  private freeze(cell: number, celsius: number, seconds: number): void {
    const { goop, goopMaterial } = this.paper.sheet;
    // A cell holds one goop, so water on any other stays as it is.
    if (goop.data[cell] > 0 && !this.paper.materials.at(goopMaterial.data[cell]).thaws) return;
    this.paper.freeze(cell, freezingRate(celsius) * seconds, ICE.id, 'freezing');
  }

  /** Returns whether the cell may still have melting or setting to do. */
  private melt(cell: number, celsius: number, seconds: number): boolean {
    const { paper } = this;
    const { goop, set, goopMaterial } = paper.sheet;
    const { meltsAt, thaws } = paper.materials.at(goopMaterial.data[cell]);
    if (meltsAt === undefined) return false;
    const depth = meltingRate(celsius, meltsAt, goop.data[cell] / ONE) * seconds;
    if (thaws && depth > 0) paper.thaw(cell, depth, 'thawing');
    else paper.melt(cell, depth);
    if (thaws) return goop.data[cell] > 0;
    return set.data[cell] !== (meltsAt > ROOM_TEMPERATURE ? goop.data[cell] : 0);
  }

  private cook(cell: number, celsius: number): void {
    const { materials, sheet } = this.paper;
    const felt = celsius - MOTTLE * sheet.grain.data[cell];
    if (sheet.goop.data[cell]) this.turn(cell, materials.at(sheet.goopMaterial.data[cell]), felt);
    if (sheet.film.data[cell]) this.turn(cell, materials.at(sheet.filmMaterial.data[cell]), felt);
    if (sheet.dust.data[cell]) this.turn(cell, materials.at(sheet.dustMaterial.data[cell]), felt);
  }

  private turn(cell: number, { cooks }: Material, celsius: number): void {
    if (cooks && celsius > cooks.above) this.paper.cook(cell, cooks.into, 'cooking');
  }
}
