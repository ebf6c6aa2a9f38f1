import type { Layer, Rect, SyncBailHook, SyncHook } from '@splodge/kernel';
import type { Vec3 } from '@splodge/math';
import type { Load } from './loads/load';
import type { Traces } from './loads/traces';
import type { Marks } from './marks/api';
import type { Material } from './materials/material';
import type { NamedForm, Queries } from './query/api';
import type { CellList } from './sheet/cell-list';
import type { Stock, Stocks } from './stocks/stock';

/** The shares, from 0 to 1, that one touch lifts from a cell. */
export interface Uptake {
  /** Of standing water and all that is in it. Dust on top lessens it, for a touch that lifts dust. */
  readonly water: number;
  /** Of the goop that has not set, and of a floating film. Dust on top lessens it. */
  readonly goop: number;
  readonly dust: number;
  /** Of the colour that has settled on the paper and is still damp and, with `dust`, of a powdery coat. What has dried never lifts. */
  readonly colour: number;
  /** It reaches only this many cells deep into water or goop. Left out, it reaches all. */
  readonly depth?: number;
}

/** What lies under a foot, averaged over it. The record is reused. */
export interface Underfoot {
  /** Depths in cells. */
  water: number;
  goop: number;
  film: number;
  dust: number;
  /** The part of `goop` that has set, which is a floor and not something to wade through. */
  set: number;
  /** From 0 for dry paper to 1 for soaked. */
  damp: number;
  /** From 0 to 1, by how tacky, how deep and how unset the goop is: the one rule that slows walkers. */
  stickiness: number;
  /** From 0 to 1, from soapy water, oil and ice. */
  slickness: number;
  /** The shares of the foot over goop that `glues`: where some is still soft, and where enough has set to hold. */
  wetGlue: number;
  dryGlue: number;
}

/** A disc or a stadium that lies on the paper. Its spine reaches `halfLength` each way along `angle`. */
export interface Slider {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly halfLength: number;
  readonly angle: number;
  /** What it has picked up. It starts as null; show it to the `census`. */
  smear: Load | null;
}

/** A drop in flight, as a catcher sees it. The record is reused. */
export interface Drop extends Vec3 {
  vx: number;
  vy: number;
  vz: number;
  /** Whoever threw it. */
  owner: number;
  load: Load;
}

/** The page's slope. Water and goop both run down it. */
export interface Slope {
  slopeX: number;
  slopeY: number;
}

/** What acts on the sheet from outside, on the coarse grid. Water is pushed in one step and dries in the next. */
export interface Weather extends Slope {
  /** A push on standing water alone, as the slope that would push as hard. */
  readonly pushX: Float32Array;
  readonly pushY: Float32Array;
  /** Multiplies how fast water dries and goop sets. */
  readonly drying: Float32Array;
}

/** Gas that has just come out of a liquid. The record is reused. */
export interface Gas {
  x: number;
  y: number;
  /** Cells³. */
  volume: number;
  /** How soapy the liquid was, from 0 to 1. */
  soap: number;
}

/** Water that has just landed, and is warmer or colder than the room. The record is reused. */
export interface Spill {
  x: number;
  y: number;
  /** Cells³. */
  volume: number;
  celsius: number;
}

export interface PaperHooks {
  /** Asked in each step of a drop's flight. To catch it, `transfer` its load and return true. Keep neither it nor its load. */
  readonly catchDrop: SyncBailHook<[Drop], true | undefined>;
  /**
   * The ledger is being measured: pass it each load in your own state, or plain data that has them in
   * fields called `loads`. Bodies and animals are passed for you. What is passed twice counts once.
   */
  readonly census: SyncHook<[(holder: object | null | undefined) => void]>;
  /** Gas has come out of the sheet. It is called for each tile that made some, at most 15 times a second. */
  readonly gas: SyncHook<[Readonly<Gas>]>;
  /** Dust or goop has mixed into this goop. It is called at most once for each tile or load in a step. */
  readonly mixed: SyncHook<[Material]>;
  /** The sheet has no temperature, so it tells of each print of hot or cold water. */
  readonly spill: SyncHook<[Readonly<Spill>]>;
  /** Asked in every step. It starts as the tilt's slope, or level without one. */
  readonly slope: SyncHook<[Slope]>;
  /** Asked in each step in which anything on the sheet is awake. */
  readonly weather: SyncHook<[Weather]>;
}

/** The sheet's layers, for scans of whole tiles; ask `Queries` about a cell. Amounts are in units of `ONE`. Never write to them. */
export interface Sheet {
  readonly water: Layer<'i32'>;
  readonly soaked: Layer<'i32'>;
  readonly solutes: readonly Layer<'i32'>[];
  /** Pigment in the water, on damp paper, dried fast, and in the goop: five layers each. */
  readonly wash: readonly Layer<'i32'>[];
  readonly settled: readonly Layer<'i32'>[];
  readonly dried: readonly Layer<'i32'>[];
  readonly tint: readonly Layer<'i32'>[];
  /** How much of the dried pigment was put on dry, as a grubby foot's is, and so lies only on the peaks. */
  readonly rubbed: Layer<'i32'>;
  readonly goop: Layer<'i32'>;
  /** How much of the goop has set. */
  readonly set: Layer<'i32'>;
  readonly film: Layer<'i32'>;
  readonly dust: Layer<'i32'>;
  /** Places in the page's palette; see `Materials.at`. They mean nothing where the amount is 0. */
  readonly liquid: Layer<'u8'>;
  readonly goopMaterial: Layer<'u8'>;
  readonly filmMaterial: Layer<'u8'>;
  readonly dustMaterial: Layer<'u8'>;
  readonly traces: Layer<'u8'>;
  /** The paper's tooth, from 0 in the deepest hollow to 1 on a peak; evenly spread between. */
  readonly grain: Layer<'f32'>;
  /** From 0 to 255. */
  readonly dent: Layer<'u8'>;
  readonly scorch: Layer<'u8'>;
  /** Which solid covers the cell, or 0. */
  readonly solid: Layer<'u16'>;
}

export interface Materials {
  /** Call it during setup. */
  add(material: Material): void;
  /** An unknown id is an `InputError` at `place`. */
  get(id: string, place?: string): Material;
  list(): Material[];
  /** The material at a place in the page's palette. One whose plugin is missing is inert. */
  at(index: number): Material;
  /** Those that this page has used so far, by place. A rule can skip its scan if none of them has the property that it reads. */
  readonly used: readonly Material[];
}

/** Paper that lies loose on the page, and takes the marks that are made on it. */
export interface TopSheet {
  covers(spot: number): boolean;
  /** A `coat` covers it with 0xrrggbb, `ink` tints it, and a `rub` takes it back to bare paper. */
  mark(spot: number, how: 'coat' | 'ink' | 'rub', colour: number, share: number): void;
  /**
   * Asked once for each list, which lies within this rectangle. It returns a sheet that is quicker to
   * ask about that list, or nothing if no part of it is there.
   */
  within?(rect: Rect): TopSheet | undefined;
}

export interface Band {
  readonly material: string;
  readonly from: readonly [number, number];
  readonly to?: readonly [number, number];
  readonly radius: number;
  readonly depth: number;
  readonly colour?: string;
}

/**
 * What other plugins can do to the paper. A `cell` that is written to must be on the page. A `door`
 * is any short name for the way that matter came or went; the ledger keeps a count for each.
 */
export interface Paper extends Queries {
  readonly sheet: Sheet;
  readonly marks: Marks;
  readonly materials: Materials;
  readonly stocks: Stocks;
  /** What the sheet is made of now. */
  readonly stock: Stock;
  readonly hooks: PaperHooks;

  /** New matter: adds so many cells³ of a material to a load. `colour` is for those that take one. */
  make(
    load: Load,
    door: string,
    material: string,
    volume: number,
    colour?: string,
    at?: number,
  ): void;
  /** New colour with no water. A `strength` of 1 on one cell shows exactly that colour. */
  makeColour(load: Load, door: string, colour: string, strength: number, at?: number): void;
  /** A share of a load leaves the world. */
  discard(load: Load, door: string, share?: number, at?: number): void;
  /** All of a load leaves the world, or all the `loads` in some plain data. */
  discardAll(holder: object | null | undefined, door: string): void;
  /**
   * So many seconds pass in a well-mixed load: its goop and dust mix or dissolve, and react.
   * Returns the gas that came out, and does not call the `gas` hook. The record is reused.
   */
  react(load: Load, seconds: number, at?: number): Readonly<Pick<Gas, 'volume' | 'soap'>>;
  /** A load's goop becomes what it `cooks` into, and sets, if so many °C are enough. */
  cookLoad(load: Load, celsius: number, door: string, at?: number): void;
  /** Lays a disc or a band of new matter, silently. */
  spread(band: Band, door: string): void;

  /** Moves a share of a load onto one cell. Colour that lands with no water there is fast at once. */
  give(cell: number, load: Load, share: number, at?: number): void;
  /** Works a share of a load's colour into the paper, under any water, where it does not bleed. It can be lifted until the cell dries. */
  settle(cell: number, load: Load, share: number, at?: number): void;
  /** Adds so many cells' depth of new, plain water to a cell. It is quicker than `make` and `give`. */
  wet(cell: number, depth: number, door: string): void;
  /** Adds new colour to a cell, as `makeColour` and `settle` would. In standing water, the share `afloat` of it floats. */
  stain(cell: number, colour: string, strength: number, afloat: number, door: string): void;
  /** Moves a share of one cell's soft goop to another, with that share of the film and dust that lie on it. */
  shift(from: number, to: number, share: number): void;
  /** Lifts from one cell into a load. */
  take(cell: number, load: Load, uptake: Uptake, at?: number): void;
  /** Lifts from one cell and out of the world, as a mouth does. Returns the cells³ that went. */
  consume(cell: number, uptake: Uptake, door: string): number;
  /** As `give` on each cell of a list in turn, with its weight as the share. Unless a weight is 1, what would come to only a speck on each stays in the load. */
  giveAll(list: CellList, load: Load): void;
  /** As `stain` on each cell of a list, with its weight as the strength. `afloat` has a share for each. */
  stainAll(list: CellList, colour: string, afloat: ArrayLike<number>, door: string): void;
  /** As `take` on each cell of a list, with the uptake times its weight. */
  takeAll(list: CellList, load: Load, uptake: Uptake): void;
  /** As `takeAll`, but out of the world. Give no cell a parcel's offset. */
  consumeAll(list: CellList, uptake: Uptake, door: string): void;
  /** Whatever lies on a cell takes on these traces, as food does when it goes mouldy. */
  taint(cell: number, traces: Traces): void;
  /** Moves a share of a load evenly onto a soft-edged disc. What misses the page leaves by its edge. */
  print(x: number, y: number, radius: number, load: Load, share: number, at?: number): void;
  /** Lifts from a soft-edged disc into a load. */
  pickUp(x: number, y: number, radius: number, load: Load, uptake: Uptake, at?: number): void;
  /** It has just slid (dx, dy), lifting what is wet and drawing a fading streak. Call it before it ploughs. */
  slide(thing: Slider, dx: number, dy: number): void;
  /** Rubs out a share of what has dried or set on a cell, with its marks, dust, dents and scorch. */
  erase(cell: number, share: number, door: string): void;
  /** As `erase`, but it takes that share of what is wet too, down to the dampness in the paper. */
  clear(cell: number, share: number, door: string): void;
  /** As `clear` on each cell of a list, with its weight as the share. */
  clearAll(list: CellList, door: string): void;
  /** Adds to a cell's dent, from 0 to 1. Wet paper dents more. */
  dent(cell: number, depth: number): void;
  /** Says which solid covers a cell, by a number from 1 to 65 535. 0 uncovers it. */
  cover(cell: number, solid: number): void;

  /** Melts so many cells' depth of the goop that has set. A negative depth sets it. */
  melt(cell: number, depth: number): void;
  /** Dries water and sets goop as so many more seconds would. It acts on one cell, where `Weather.drying` acts on a whole square. */
  dry(cell: number, seconds: number): void;
  /** Browns the sheet to at least this level: 0 is clean and 1 is charred. */
  scorch(cell: number, level: number): void;
  /** The cell's goop, film or dust, whichever `into` is, becomes that material and takes its colour. */
  cook(cell: number, into: string, door: string): void;
  /** Goop grows by a share of itself, and keeps its colour. */
  swell(cell: number, share: number, door: string): void;
  /** A share of the standing water becomes the set goop `into`, and its pigment goes with it. */
  freeze(cell: number, share: number, into: string, door: string): void;
  /** So many cells' depth of goop becomes water, and its pigment goes with it. */
  thaw(cell: number, depth: number, door: string): void;

  /** Throws a share of a load as one drop. It flies, lands and splats by itself. */
  throwDrop(flight: Omit<Drop, 'load'>, load: Load, share: number, at?: number): void;

  /** False if no goop, film or dust in a tile of the sheet passes the test. It is far quicker than reading the tile's cells. */
  mayHaveIn(tile: number, form: NamedForm, test: (material: Material) => unknown): boolean;
  /** It feels cells that are `stride` apart. By default that is about a hundred of them. */
  underfoot(x: number, y: number, radius: number, stride?: number): Readonly<Underfoot>;
  /** How a rectangle of whole cells looks: 0xrrggbb for each of its spots, row after row. It must be on the page. */
  appearanceOf(rect: Rect): Uint32Array;
  /** Stains a cell with as much dried colour as another has of watercolour, wet or dry. */
  copyWash(from: number, to: number, door: string): void;
  /** The same paper for a tool that draws: its marks, paint and rubbing out land on any `TopSheet` in their way. */
  readonly onTop: Paper;
  /** Call it during setup. */
  addTopSheet(sheet: TopSheet): void;
  /** How a load would look spread over `area` cells², as 0xaarrggbb; alpha is how much it covers. */
  colourOf(load: Load, area: number, at?: number): number;
}
