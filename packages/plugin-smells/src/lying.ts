// What the sheet itself smells of.
import {
  cellIndex,
  type Layer,
  SQUARE,
  SQUARE_COUNT,
  SQUARES_ACROSS,
  TILE_COUNT,
} from '@splodge/kernel';
import { ONE, type Paper, SOLUTES } from '@splodge/plugin-paper';
import { SMELLS } from './layers';

const SWEET = SMELLS.indexOf('sweet');
const SOUR = SMELLS.indexOf('sour');
const [ACID, BLEACH, SUGAR] = (['acid', 'bleach', 'sugar'] as const).map((name) =>
  SOLUTES.indexOf(name),
);

/** Four cells stand for a square's 64. No two share a row or a column, so a thin line seldom slips between. */
const SAMPLES = [cellIndex(1, 3), cellIndex(5, 1), cellIndex(7, 5), cellIndex(3, 7)];
/** Only the top of a heap smells, so depth counts up to this much. Dust is nearly all surface. */
const GOOP_TOP = 0.5;
const DUST_TOP = 0.05;
/** This much acid or sugar in a cell's water smells as a cell of food does. Tuned to a thin puddle of vinegar. */
const SOLUTE_TOP = 0.15;
/** This much bleach in a cell cancels every smell in its square. */
const BLEACH_TOP = 0.02;

/** The four squares of a tile, counted from its first. */
const QUARTERS = [0, 1, SQUARES_ACROSS, SQUARES_ACROSS + 1];

function firstCellOf(square: number): number {
  return cellIndex((square % SQUARES_ACROSS) * SQUARE, ((square / SQUARES_ACROSS) | 0) * SQUARE);
}

/** `cover` is 1 for a cell that smells as strongly as its material can. */
function shareOf(cover: number): number {
  return Math.min(1, cover) / SAMPLES.length;
}

/** How much of each smell lies in each square. */
export class Lying {
  /** From 0 to 1: how much of each square's smell the bleach in it takes away. */
  readonly bleached: Float64Array = new Float64Array(SQUARE_COUNT);
  /** Every layer that a smell on the sheet depends on, and the revision of each that was last searched. */
  private readonly layers: readonly Layer[];
  private readonly searched: number[];
  /** The newest of their stamps at that time. A tile whose stamps are all older has not changed since. */
  private since = 0;
  private readonly isStale = new Uint8Array(TILE_COUNT);
  /** For each place in the palette, how strong each of its smells is. */
  private readonly blends = new Float64Array(256 * SMELLS.length);
  private known = 0;

  constructor(
    private readonly paper: Paper,
    private readonly amounts: Float32Array,
  ) {
    const { water, goop, film, dust, goopMaterial, filmMaterial, dustMaterial, solutes } =
      paper.sheet;
    // biome-ignore format: a list
    this.layers = [
      water, goop, film, dust, goopMaterial, filmMaterial, dustMaterial,
      solutes[ACID], solutes[SUGAR], solutes[BLEACH],
    ];
    this.searched = this.layers.map(() => -1);
  }

  forget(): void {
    this.searched.fill(-1);
    this.since = this.known = 0;
    this.blends.fill(0);
  }

  /** Searches again wherever one of so many bands of the sheet has changed, and says whether it had. */
  refresh(band: number, bands: number): boolean {
    const { layers, searched, isStale, since } = this;
    for (let at = 0; at < layers.length; at++) {
      const { revision, stamps, newest } = layers[at];
      if (searched[at] === revision) continue;
      searched[at] = revision;
      this.since = Math.max(this.since, newest);
      for (let tile = 0; tile < TILE_COUNT; tile++) if (stamps[tile] >= since) isStale[tile] = 1;
    }
    const [first, end] = [(band * TILE_COUNT) / bands, ((band + 1) * TILE_COUNT) / bands];
    if (!isStale.subarray(first, end).includes(1)) return false;
    // A palette only grows, until a restore.
    for (const { used } = this.paper.materials; this.known < used.length; this.known++)
      for (let at = 0; at < SMELLS.length; at++)
        this.blends[this.known * SMELLS.length + at] = used[this.known].smell?.[SMELLS[at]] ?? 0;
    for (let tile = first; tile < end; tile++) if (isStale[tile]) this.search(tile);
    isStale.fill(0, first, end);
    return true;
  }

  private search(tile: number): void {
    const { sheet } = this.paper;
    const { goop, film, dust, solutes } = sheet;
    const corner =
      2 * (Math.floor(tile / goop.tilesAcross) * SQUARES_ACROSS + (tile % goop.tilesAcross));
    for (const quarter of QUARTERS) {
      const square = corner + quarter;
      for (let at = 0; at < SMELLS.length; at++) this.amounts[square * SMELLS.length + at] = 0;
      // A tile that has never been written to is empty.
      if (goop.stamps[tile]) this.addHeaps(square, goop, sheet.goopMaterial, GOOP_TOP);
      if (film.stamps[tile]) this.addHeaps(square, film, sheet.filmMaterial, GOOP_TOP);
      if (dust.stamps[tile]) this.addHeaps(square, dust, sheet.dustMaterial, DUST_TOP);
      this.bleached[square] = solutes[BLEACH].stamps[tile] ? bleachIn(solutes[BLEACH], square) : 0;
      if (!sheet.water.awake[tile]) continue;
      this.addSolute(square, solutes[ACID], SOUR);
      this.addSolute(square, solutes[SUGAR], SWEET);
    }
  }

  private addHeaps(square: number, layer: Layer<'i32'>, materials: Layer<'u8'>, top: number): void {
    const { amounts, blends } = this;
    for (let n = 0, first = firstCellOf(square); n < SAMPLES.length; n++) {
      const depth = layer.data[first + SAMPLES[n]];
      if (depth === 0) continue;
      const share = shareOf(depth / (ONE * top));
      const blend = materials.data[first + SAMPLES[n]] * SMELLS.length;
      for (let at = 0; at < SMELLS.length; at++)
        amounts[square * SMELLS.length + at] += share * blends[blend + at];
    }
  }

  private addSolute(square: number, solute: Layer<'i32'>, smell: number): void {
    const water = this.paper.sheet.water.data;
    for (let n = 0, first = firstCellOf(square); n < SAMPLES.length; n++) {
      const cell = first + SAMPLES[n];
      if (water[cell] === 0) continue;
      this.amounts[square * SMELLS.length + smell] += shareOf(
        solute.data[cell] / (ONE * SOLUTE_TOP),
      );
    }
  }
}

function bleachIn({ data }: Layer<'i32'>, square: number): number {
  const first = firstCellOf(square);
  let most = 0;
  for (let n = 0; n < SAMPLES.length; n++) most = Math.max(most, data[first + SAMPLES[n]]);
  return Math.min(1, most / ONE / BLEACH_TOP);
}
