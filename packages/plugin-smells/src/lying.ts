// What the sheet itself smells of.
import { cellIndex, SQUARE, SQUARES_ACROSS } from '@splodge/kernel';
import { type Material, ONE, type Paper, SOLUTES } from '@splodge/plugin-paper';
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

function firstCellOf(square: number): number {
  return cellIndex((square % SQUARES_ACROSS) * SQUARE, ((square / SQUARES_ACROSS) | 0) * SQUARE);
}

function shareOf(cover: number): number {
  return Math.min(1, cover) / SAMPLES.length;
}

/** `cover` is 1 for a cell that smells as strongly as its material can. */
function addMaterial(
  material: Material | undefined,
  cover: number,
  found: Float32Array,
  first: number,
): void {
  const smell = material?.smell;
  for (let at = 0; smell && at < SMELLS.length; at++) {
    found[first + at] += shareOf(cover) * (smell[SMELLS[at]] ?? 0);
  }
}

function sample(paper: Paper, cell: number, found: Float32Array, first: number): void {
  const goop = paper.goopAt(cell) / GOOP_TOP;
  const film = paper.filmAt(cell) / GOOP_TOP;
  const dust = paper.dustAt(cell) / DUST_TOP;
  if (goop > 0) addMaterial(paper.materialAt(cell, 'goop'), goop, found, first);
  if (film > 0) addMaterial(paper.materialAt(cell, 'film'), film, found, first);
  if (dust > 0) addMaterial(paper.materialAt(cell, 'dust'), dust, found, first);
  if (paper.waterAt(cell) === 0) return;
  found[first + SOUR] += shareOf(paper.soluteAt(cell, 'acid') / SOLUTE_TOP);
  found[first + SWEET] += shareOf(paper.soluteAt(cell, 'sugar') / SOLUTE_TOP);
}

/** Adds what lies on the sheet to `found`, which has a number for each smell of each square. Says if it looked. */
export function findLying(paper: Paper, found: Float32Array): boolean {
  const { goop, film, dust, solutes } = paper.sheet;
  const { stamps: acid } = solutes[ACID];
  const { stamps: sugar } = solutes[SUGAR];
  let hasLooked = false;
  for (let tile = 0; tile < goop.tileCount; tile++) {
    // A tile that has never been written to is empty.
    if (!(goop.stamps[tile] || film.stamps[tile] || dust.stamps[tile] || acid[tile] || sugar[tile]))
      continue;
    hasLooked = true;
    const corner =
      2 * (Math.floor(tile / goop.tilesAcross) * SQUARES_ACROSS + (tile % goop.tilesAcross));
    for (let quarter = 0; quarter < 4; quarter++) {
      const square = corner + (quarter >> 1) * SQUARES_ACROSS + (quarter & 1);
      for (let at = 0; at < SAMPLES.length; at++) {
        sample(paper, firstCellOf(square) + SAMPLES[at], found, square * SMELLS.length);
      }
    }
  }
  return hasLooked;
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
