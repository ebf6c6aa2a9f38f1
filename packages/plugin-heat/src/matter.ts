import {
  cellInTile,
  columnOf,
  DT,
  lullTurns,
  rowOf,
  TILE,
  TILE_COUNT,
  TILES_ACROSS,
} from '@splodge/kernel';
import { turnsFor } from '@splodge/math';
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
import type { HeatContext } from './state';
import { TileWarmth } from './tile-warmth';

/** A tile is looked at once in this many steps. */
const PERIOD = 8;
/** More than so many tiles that may have goop to melt or set in the room take turns at it. */
const CROWD = { each: 32, mostTurns: 8 } as const;
/** With more than so many tiles of warmth awake, what is hot melts and dries in every other turn. */
const WIDESPREAD = 8;
/** Drying is done in one of so many turns, all at once: by warmth that adds under half to it, that less than doubles it, and by more. */
const DRYING_TURNS = { lukewarm: 8, gentle: 4, fierce: 2 } as const;
/** Cells. Paper under less goop than this is bare enough to scorch. */
const SMEAR = 0.15 * ONE;
/** °C at which wet paper starts to steam, and the steam for each wet cell, °C and second. Tuned by eye. */
const STEAMS_AT = 50;
const STEAMING = 0.0022;
/** °C that the paper's grain adds to a cooking point, so that the edge of what has cooked is mottled. */
const MOTTLE = 6;
/** °C. Paper that is no further than this from the air round it is left alone: it would dry 1 % faster. */
const MILD = 2;
/** °C. No mark melts in less. */
const MELTS_MARKS = 35;
/** Salt makes ice thaw this many times as fast. Tuned so that a pinch eats a hole in a few seconds. */
const SALTED = 12;

const NEVER_MELTS = -1;
const THAWS = 2;
/** The values of `unsettled`: goop has come or moved there, or was last found to be melting or setting. */
const [STIRRED, CHANGING] = [1, 2];

/** One cell in sixteen gives off the steam and smoke of its neighbours. */
function isSampleCell(n: number): boolean {
  return (n & 0x33) === 0x11;
}
const SAMPLE_CELLS = Array.from({ length: TILE * TILE }, (_, n) => n).filter(isSampleCell);

const melts = ({ meltsAt }: Material): boolean => meltsAt !== undefined;

/** Of flags that are 0, 1 or 2, those that are not 0. */
function count(flags: Uint8Array): number {
  let sum = 0;
  for (let at = 0; at < flags.length; at++) sum += (flags[at] + 1) >> 1;
  return sum;
}

/** What temperature does to the sheet and to all that lies on it, by each material's own numbers. */
export class Matter {
  private readonly warmth: TileWarmth;
  /** How long the present turn is. */
  private seconds = PERIOD * DT;
  /** Melting and drying wait for so many times their usual turns. */
  private slowness = 1;
  /** For each place in the palette, the share of that goop which is set in the room, `THAWS`, or `NEVER_MELTS`. */
  private readonly inRoom = new Int8Array(256);
  private readonly meltsAt = new Float64Array(256);
  /** The °C below which no material on the page cooks. */
  private firstCooking = Number.POSITIVE_INFINITY;

  constructor(
    private readonly context: HeatContext,
    private readonly paper: Paper,
    private readonly steam: Gas,
    private readonly smoke: Gas,
  ) {
    this.warmth = new TileWarmth(context);
  }

  /** Goop that has just come or moved may be out of place even in the room, as ice is. */
  noticeGoop(): void {
    const { state } = this.context;
    const { awake } = this.paper.sheet.goop;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (!awake[tile]) continue;
      state.unsettled[tile] ||= STIRRED;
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
    const { state, clock, layers } = this.context;
    if (!state.isWarm && !state.isUnsettled && state.ambient === 0) return;
    this.prepare();
    const unsettled = count(state.unsettled);
    const turns = turnsFor(unsettled, CROWD.each, CROWD.mostTurns);
    this.slowness = turnsFor(count(layers.warmth.awake), WIDESPREAD, 2);
    for (let row = 0; row * TILES_ACROSS < TILE_COUNT; row++) {
      // Each row of tiles starts its turns one later, so that a tall puddle is spread over the steps too.
      const first = row * TILES_ACROSS + PERIOD - 1 - ((clock.step + row + PERIOD - 1) % PERIOD);
      for (let tile = first; tile < (row + 1) * TILES_ACROSS; tile += PERIOD)
        this.visit(tile, ((clock.step + tile + row) / PERIOD) | 0, turns);
    }
    state.isUnsettled = unsettled > 0 || state.unsettled.includes(CHANGING);
  }

  /** All of the sheet feels its present temperature for so many seconds at once. */
  feel(seconds: number): void {
    this.prepare();
    this.seconds = seconds;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      this.warmth.read(tile);
      this.age(tile, true);
    }
    this.context.state.isUnsettled = true;
  }

  skip(seconds: number): void {
    const { unsettled } = this.context.state;
    this.prepare();
    this.seconds = seconds;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      if (!unsettled[tile]) continue;
      this.warmth.read(tile);
      this.age(tile, false);
    }
  }

  /** Unsettled tiles that are no more than lukewarm are due once in so many `turns`. */
  private visit(tile: number, turn: number, turns: number): void {
    const { state, clock } = this.context;
    const flag = state.unsettled[tile];
    // What is melting must not wait in a lull, or tiles whose turns are far apart would show as stripes.
    const isDue = flag > 0 && turn % (flag === STIRRED ? lullTurns(clock) * turns : turns) === 0;
    if (!isDue && !this.isWarmAt(tile)) return;
    this.warmth.read(tile);
    this.seconds = PERIOD * DT;
    if (this.isCold || this.warmth.hottest > MELTS_MARKS) {
      this.age(tile, true, turn);
      return;
    }
    const first = this.paper.sheet.goop.tileStart(tile);
    if (isDue || (this.isWarm && turn % Math.max(turns, DRYING_TURNS.gentle) === 0))
      this.settle(tile, isDue ? turns : DRYING_TURNS.gentle);
    if (this.isDrying) this.dry(first, turn);
  }

  /** These three are of the tile that `warmth` has read. */
  private get isWarm(): boolean {
    return this.warmth.hottest > ROOM_TEMPERATURE + MILD;
  }

  private get isCold(): boolean {
    return this.warmth.coldest < ROOM_TEMPERATURE - MILD;
  }

  private get isDrying(): boolean {
    return this.warmth.hottest > ROOM_TEMPERATURE + this.context.state.ambient + MILD;
  }

  private isWarmAt(tile: number): boolean {
    const { state, layers } = this.context;
    const { awake, tilesAcross } = layers.warmth;
    // One tile of warmth covers 4 × 4 tiles of the sheet.
    const row = (tile / TILES_ACROSS) >> 2;
    return state.ambient !== 0 || awake[row * tilesAcross + ((tile % TILES_ACROSS) >> 2)] > 0;
  }

  /** Call it once `warmth` has read the tile. Each change is tried only if that is hot or cold enough for it. */
  private age(tile: number, isLive: boolean, turn?: number): void {
    const { warmth } = this;
    const { state } = this.context;
    const first = this.paper.sheet.goop.tileStart(tile);
    if (warmth.coldest < FREEZING) {
      this.freeze(first);
      // That may have just made the page's first ice.
      this.prepare();
    }
    if (turn === undefined) this.settle(tile, 1);
    else if (turn % this.slowness === 0) this.settle(tile, this.slowness);
    if (!isLive) return;
    if (warmth.hottest > this.firstCooking) this.cook(first);
    if (warmth.hottest > STEAMS_AT) this.giveOffSteam(first);
    if (warmth.hottest > SCORCHES_AT) this.scorch(first);
    if (!this.isDrying) return;
    this.dry(first, turn);
    // Not in the oven, so that baking does not spoil a picture.
    if (state.ambient === 0 && warmth.hottest > MELTS_MARKS)
      this.paper.marks.warm(tile, warmth.celsius);
  }

  /** Melts and sets a tile's goop, for so many turns. */
  private settle(tile: number, turns: number): void {
    const { unsettled } = this.context.state;
    const isDue =
      (this.isWarm || this.isCold || unsettled[tile] > 0) &&
      this.paper.mayHaveIn(tile, 'goop', melts);
    const first = this.paper.sheet.goop.tileStart(tile);
    unsettled[tile] = isDue && this.melt(first, turns * this.seconds) ? CHANGING : 0;
  }

  private prepare(): void {
    const { used } = this.paper.materials;
    this.firstCooking = Number.POSITIVE_INFINITY;
    for (let place = 0; place < used.length; place++) {
      const { meltsAt, thaws, cooks } = used[place];
      this.inRoom[place] =
        meltsAt === undefined ? NEVER_MELTS : thaws ? THAWS : meltsAt > ROOM_TEMPERATURE ? 1 : 0;
      this.meltsAt[place] = meltsAt ?? 0;
      if (cooks) this.firstCooking = Math.min(this.firstCooking, cooks.above);
    }
  }

  private freeze(first: number): void {
    const { paper } = this;
    const { water, goop, goopMaterial } = paper.sheet;
    for (let n = 0; n < TILE * TILE; n++) {
      const cell = cellInTile(first, n);
      if (water.data[cell] === 0) continue;
      const under = goop.data[cell] > 0 ? paper.materials.at(goopMaterial.data[cell]) : ICE;
      const share = freezingRate(this.warmth.celsius[n]) * this.seconds;
      if (under.thaws) paper.freeze(cell, share, ICE.id, 'freezing');
      // A cell holds one goop. Ice takes in a lesser share of one that would dissolve, and leaves any other be.
      else if (under.solubility && water.data[cell] > goop.data[cell] && share > 0) {
        paper.freeze(cell, 1, ICE.id, 'freezing');
        paper.melt(cell, -goop.data[cell] / ONE);
      }
    }
  }

  /** Returns whether the tile may still have melting or setting to do. */
  private melt(first: number, seconds: number): boolean {
    const { paper } = this;
    const { goop, set, goopMaterial } = paper.sheet;
    const { hottest, coldest } = this.warmth;
    const names = goopMaterial.data;
    let isUnsettled = false;
    for (let n = 0; n < TILE * TILE; n++) {
      const cell = cellInTile(first, n);
      const inRoom = this.inRoom[names[cell]];
      if (inRoom === NEVER_MELTS || goop.data[cell] === 0) continue;
      const meltsAt = this.meltsAt[names[cell]];
      const thaws = inRoom === THAWS;
      const isAsItShouldBe =
        hottest < meltsAt
          ? set.data[cell] === goop.data[cell]
          : coldest > meltsAt && !thaws && set.data[cell] === 0;
      if (!isAsItShouldBe) {
        const depth = meltingRate(this.warmth.celsius[n], meltsAt, goop.data[cell] / ONE) * seconds;
        if (thaws && depth > 0)
          paper.thaw(cell, depth * (paper.mixtureAt(cell).has('salty') ? SALTED : 1), 'thawing');
        else if (set.data[cell] !== (depth > 0 ? 0 : goop.data[cell])) paper.melt(cell, depth);
      }
      isUnsettled ||= thaws ? goop.data[cell] > 0 : set.data[cell] !== inRoom * goop.data[cell];
    }
    return isUnsettled;
  }

  private cook(first: number): void {
    const { goop, goopMaterial, film, filmMaterial, dust, dustMaterial } = this.paper.sheet;
    for (let n = 0; n < TILE * TILE; n++) {
      const cell = cellInTile(first, n);
      if (goop.data[cell]) this.turn(cell, n, goopMaterial.data[cell]);
      if (film.data[cell]) this.turn(cell, n, filmMaterial.data[cell]);
      if (dust.data[cell]) this.turn(cell, n, dustMaterial.data[cell]);
    }
  }

  private turn(cell: number, n: number, place: number): void {
    const { materials, sheet } = this.paper;
    const { cooks } = materials.at(place);
    if (cooks && this.warmth.celsius[n] - MOTTLE * sheet.grain.data[cell] > cooks.above)
      this.paper.cook(cell, cooks.into, 'cooking');
  }

  /** With no `turn`, it never waits. */
  private dry(first: number, turn: number | undefined): void {
    const { water, soaked, goop, set } = this.paper.sheet;
    const air = ROOM_TEMPERATURE + this.context.state.ambient;
    const evenDrying = dryingAt(air);
    const haste = dryingAt(this.warmth.hottest) - evenDrying;
    const usual =
      haste < 0.5 ? DRYING_TURNS.lukewarm : haste < 1 ? DRYING_TURNS.gentle : DRYING_TURNS.fierce;
    const turns = turn === undefined ? 1 : usual * this.slowness;
    if ((turn ?? 0) % turns !== 0) return;
    const { celsius } = this.warmth;
    const seconds = turns * this.seconds;
    for (let n = 0; n < TILE * TILE; n++) {
      if (celsius[n] <= air + MILD) continue;
      const cell = cellInTile(first, n);
      const isWet =
        (water.data[cell] | soaked.data[cell]) !== 0 || goop.data[cell] > set.data[cell];
      if (isWet || this.paper.marks.isWetAt(cell))
        this.paper.dry(cell, (dryingAt(celsius[n]) - evenDrying) * seconds);
    }
  }

  private giveOffSteam(first: number): void {
    const { water, soaked } = this.paper.sheet;
    for (let sample = 0; sample < SAMPLE_CELLS.length; sample++) {
      const cell = cellInTile(first, SAMPLE_CELLS[sample]);
      if ((water.data[cell] | soaked.data[cell]) === 0) continue;
      const above = Math.min(50, this.warmth.celsius[SAMPLE_CELLS[sample]] - STEAMS_AT);
      if (above > 0)
        this.steam.add(columnOf(cell), rowOf(cell), 16 * STEAMING * above * this.seconds);
    }
  }

  private scorch(first: number): void {
    const { water, soaked, goop, scorch } = this.paper.sheet;
    const { celsius } = this.warmth;
    for (let n = 0; n < TILE * TILE; n++) {
      const cell = cellInTile(first, n);
      const isBare = (water.data[cell] | soaked.data[cell]) === 0 && goop.data[cell] < SMEAR;
      if (celsius[n] <= SCORCHES_AT || !isBare) continue;
      const deeper = scorchingRate(celsius[n]) * this.seconds;
      this.paper.scorch(cell, Math.min(DEEPEST_SCORCH, scorch.data[cell] / 255 + deeper));
      if (isSampleCell(n)) this.smoke.add(columnOf(cell), rowOf(cell), deeper);
    }
  }
}
