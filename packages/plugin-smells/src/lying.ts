// What the sheet itself smells of.
import { cellIndex, type Layer, SQUARE, SQUARES_ACROSS } from '@splodge/kernel';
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
  /** Every layer that a smell on the sheet depends on, and the revision of each that was last searched. */
  private readonly layers: readonly Layer[];
  private readonly searched: number[];
  /** For each place in the palette, how strong each of its smells is. */
  private readonly blends = new Float64Array(256 * SMELLS.length);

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
    this.blends.fill(0);
  }

  /** Searches the sheet again if it has changed, and says whether it had. */
  refresh(): boolean {
    const { layers, searched } = this;
    let hasChanged = false;
    for (let at = 0; at < layers.length; at++) {
      hasChanged ||= searched[at] !== layers[at].revision;
      searched[at] = layers[at].revision;
    }
    if (hasChanged) this.search();
    return hasChanged;
  }

  private search(): void {
    const { sheet, materials } = this.paper;
    const { goop, film, dust, solutes } = sheet;
    for (const [place, { smell }] of materials.used.entries())
      for (let at = 0; at < SMELLS.length; at++)
        this.blends[place * SMELLS.length + at] = smell?.[SMELLS[at]] ?? 0;
    this.amounts.fill(0);
    for (let tile = 0; tile < goop.tileCount; tile++) {
      const corner =
        2 * (Math.floor(tile / goop.tilesAcross) * SQUARES_ACROSS + (tile % goop.tilesAcross));
      // A tile that has never been written to is empty.
      if (goop.stamps[tile]) this.addHeaps(corner, goop, sheet.goopMaterial, GOOP_TOP);
      if (film.stamps[tile]) this.addHeaps(corner, film, sheet.filmMaterial, GOOP_TOP);
      if (dust.stamps[tile]) this.addHeaps(corner, dust, sheet.dustMaterial, DUST_TOP);
      if (!sheet.water.awake[tile]) continue;
      this.addSolute(corner, solutes[ACID], SOUR);
      this.addSolute(corner, solutes[SUGAR], SWEET);
    }
  }

  private addHeaps(corner: number, layer: Layer<'i32'>, materials: Layer<'u8'>, top: number): void {
    const { amounts, blends } = this;
    for (let quarter = 0; quarter < 4; quarter++) {
      const square = corner + QUARTERS[quarter];
      for (let n = 0, first = firstCellOf(square); n < SAMPLES.length; n++) {
        const depth = layer.data[first + SAMPLES[n]];
        if (depth === 0) continue;
        const share = shareOf(depth / (ONE * top));
        const blend = materials.data[first + SAMPLES[n]] * SMELLS.length;
        for (let at = 0; at < SMELLS.length; at++)
          amounts[square * SMELLS.length + at] += share * blends[blend + at];
      }
    }
  }

  private addSolute(corner: number, solute: Layer<'i32'>, smell: number): void {
    const water = this.paper.sheet.water.data;
    for (let quarter = 0; quarter < 4; quarter++) {
      const square = corner + QUARTERS[quarter];
      for (let n = 0, first = firstCellOf(square); n < SAMPLES.length; n++) {
        const cell = first + SAMPLES[n];
        if (water[cell] === 0) continue;
        this.amounts[square * SMELLS.length + smell] += shareOf(
          solute.data[cell] / (ONE * SOLUTE_TOP),
        );
      }
    }
  }
}

/** From 0 to 1: how much of a square's smell the bleach in it takes away. */
export function bleachIn({ sheet }: Paper, square: number): number {
  // Every square is scanned, so this reads the layer itself.
  const { data } = sheet.solutes[BLEACH];
  const first = firstCellOf(square);
  let most = 0;
  for (let n = 0; n < SAMPLES.length; n++) most = Math.max(most, data[first + SAMPLES[n]]);
  return Math.min(1, most / ONE / BLEACH_TOP);
}
