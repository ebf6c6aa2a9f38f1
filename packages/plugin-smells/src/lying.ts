// What the sheet itself smells of.
import { PAGE_WIDTH, SQUARE, SQUARES_ACROSS } from '@splodge/kernel';
import { type Material, ONE, type Paper, SOLUTES } from '@splodge/plugin-paper';
import { SMELLS } from './layers';

const SWEET = SMELLS.indexOf('sweet');
const SOUR = SMELLS.indexOf('sour');
const [ACID, BLEACH, SUGAR] = [
  SOLUTES.indexOf('acid'),
  SOLUTES.indexOf('bleach'),
  SOLUTES.indexOf('sugar'),
];

/** Four cells stand for a square's 64. No two share a row or a column, so a thin line seldom slips between. */
const SAMPLES = [1 + 3 * PAGE_WIDTH, 5 + PAGE_WIDTH, 7 + 5 * PAGE_WIDTH, 3 + 7 * PAGE_WIDTH];
/** Only the top of a heap smells, so depth counts up to this much. Dust is nearly all surface. */
const GOOP_TOP = 0.5 * ONE;
const DUST_TOP = 0.05 * ONE;
/** This much acid or sugar in a cell's water smells as a cell of food does. Tuned to a thin puddle of vinegar. */
const SOLUTE_TOP = 0.15 * ONE;
/** This much bleach in a cell cancels every smell in its square. */
const BLEACH_TOP = 0.02 * ONE;

function firstCellOf(square: number): number {
  return (
    Math.floor(square / SQUARES_ACROSS) * SQUARE * PAGE_WIDTH + (square % SQUARES_ACROSS) * SQUARE
  );
}

function shareOf(cover: number): number {
  return Math.min(1, cover) / SAMPLES.length;
}

/** `cover` is 1 for a cell that smells as strongly as its material can. */
function addMaterial({ smell }: Material, cover: number, found: Float32Array, first: number): void {
  for (let at = 0; smell && at < SMELLS.length; at++) {
    found[first + at] += shareOf(cover) * (smell[SMELLS[at]] ?? 0);
  }
}

function sample(
  { sheet, materials }: Paper,
  cell: number,
  found: Float32Array,
  first: number,
): void {
  const goop = sheet.goop.data[cell] / GOOP_TOP;
  const film = sheet.film.data[cell] / GOOP_TOP;
  const dust = sheet.dust.data[cell] / DUST_TOP;
  if (goop > 0) addMaterial(materials.at(sheet.goopMaterial.data[cell]), goop, found, first);
  if (film > 0) addMaterial(materials.at(sheet.filmMaterial.data[cell]), film, found, first);
  if (dust > 0) addMaterial(materials.at(sheet.dustMaterial.data[cell]), dust, found, first);
  if (sheet.water.data[cell] === 0) return;
  found[first + SOUR] += shareOf(sheet.solutes[ACID].data[cell] / SOLUTE_TOP);
  found[first + SWEET] += shareOf(sheet.solutes[SUGAR].data[cell] / SOLUTE_TOP);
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
  const { data } = sheet.solutes[BLEACH];
  const first = firstCellOf(square);
  let most = 0;
  for (let n = 0; n < SAMPLES.length; n++) most = Math.max(most, data[first + SAMPLES[n]]);
  return Math.min(1, most / BLEACH_TOP);
}
