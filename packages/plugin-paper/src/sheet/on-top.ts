import { PAGE_WIDTH, type Rect } from '@splodge/kernel';
import { pow } from '@splodge/math';
import type { Paper, TopSheet } from '../api';
import { recipeFor } from '../colour/recipe';
import { createLoad, type Load, ONE, pigmentOf, SLOT, transfer } from '../loads/load';
import { SPOTS_PER_CELL, spotInCell } from '../marks/spots';
import { CellList } from './cell-list';

const DOOR = 'top-sheet';

/** Whether a loose sheet has taken what was meant for a cell or a spot. */
type Catch = (sheet: TopSheet, place: number, share: number, at: number) => boolean;

/** A rectangle of the page that holds a list of cells, or of spots if it has their `fineness`. */
function boundsOf({ count, cells }: CellList, fineness: number): Rect {
  const across = fineness * PAGE_WIDTH;
  let [left, right, first, last] = [across, 0, cells[0], 0];
  for (let n = 0; n < count; n++) {
    const column = cells[n] & (across - 1);
    if (column < left) left = column;
    if (column > right) right = column;
    if (cells[n] < first) first = cells[n];
    if (cells[n] > last) last = cells[n];
  }
  const [top, bottom] = [Math.floor(first / across), Math.floor(last / across)];
  return [
    left / fineness,
    top / fineness,
    (right + 1 - left) / fineness,
    (bottom + 1 - top) / fineness,
  ];
}

function sheetOver(sheets: readonly TopSheet[], spot: number): TopSheet | undefined {
  for (let n = 0; n < sheets.length; n++) if (sheets[n].covers(spot)) return sheets[n];
  return undefined;
}

function markCell(
  sheet: TopSheet,
  cell: number,
  how: 'coat' | 'ink' | 'rub',
  colour: number,
  share: number,
): true {
  for (let n = 0; n < 4; n++) sheet.mark(spotInCell(cell, n), how, colour, share);
  return true;
}

const rubCell: Catch = (sheet, cell, share) => markCell(sheet, cell, 'rub', 0, share);

const rubSpot: Catch = (sheet, spot, share) => {
  sheet.mark(spot, 'rub', 0, share);
  return true;
};

/** The paper as a pen meets it: what it lays or rubs out lands on a loose sheet, where one lies. */
export function createOnTop(paper: Paper, sheets: readonly TopSheet[]): Paper {
  const { marks } = paper;
  const caught = createLoad();
  /** Only looked at, so it is in no ledger. */
  const sample = createLoad();
  const beneath = new CellList();

  /** Only colour stays on a loose sheet. Water, glue and food run beneath it. */
  const paint = (sheet: TopSheet, cell: number, load: Load, share: number, at = 0): boolean => {
    if (pigmentOf(load, at) === 0) return false;
    const isGoop = load[at + SLOT.goop] > 0;
    if (isGoop && !paper.materials.at(load[at + SLOT.goopMaterial]).takesColour) return false;
    transfer(load, caught, share, at);
    const shown = paper.colourOf(caught, 1);
    paper.discard(caught, DOOR);
    return markCell(sheet, cell, isGoop ? 'coat' : 'ink', shown & 0xffffff, (shown >>> 24) / 255);
  };

  /** Two half strengths tint as one whole does, so a stroke's pieces leave no seams. */
  const staining = (colour: string): Catch => {
    let shown = 0;
    return (sheet, cell, strength) => {
      if (shown === 0) {
        sample.set(
          recipeFor(colour).map((amount) => amount * ONE),
          SLOT.wash,
        );
        shown = paper.colourOf(sample, 1);
      }
      const share = 1 - pow(1 - (shown >>> 24) / 256, Math.max(0, strength));
      return markCell(sheet, cell, 'ink', shown & 0xffffff, share);
    };
  };

  const over = (cell: number): TopSheet | undefined => sheetOver(sheets, spotInCell(cell, 0));

  /**
   * The list with no weight left on whatever the sheets catch. It asks only those that are near.
   * `grazes` is told of a sheet that lies over only the far corner of a cell, which the paper keeps.
   */
  const sift = (list: CellList, fineness: number, catches: Catch, grazes?: Catch): CellList => {
    const { count, cells, weights, ats } = list;
    if (count === 0) return list;
    const rect = boundsOf(list, fineness);
    const near = sheets.flatMap((sheet) => (sheet.within ? (sheet.within(rect) ?? []) : sheet));
    let left = list;
    for (let n = 0; n < count && near.length > 0; n++) {
      const sheet = sheetOver(near, fineness === 1 ? spotInCell(cells[n], 0) : cells[n]);
      const edge = !sheet && grazes && sheetOver(near, spotInCell(cells[n], 3));
      if (edge) grazes(edge, cells[n], weights[n], ats[n]);
      if (!sheet || !catches(sheet, cells[n], weights[n], ats[n])) continue;
      if (left === list) {
        left = beneath;
        left.clear();
        for (let k = 0; k < count; k++) left.add(cells[k], weights[k], ats[k]);
      }
      left.weights[n] = left.goopWeights[n] = 0;
    }
    return left;
  };

  const own: Partial<Paper> = {
    marks: {
      ...marks,
      coat(spot, medium, colour, share, door, stirs) {
        const sheet = sheetOver(sheets, spot);
        if (sheet) sheet.mark(spot, 'coat', colour, share);
        else marks.coat(spot, medium, colour, share, door, stirs);
      },
      ink(spot, colour, share, door, before = 0) {
        const sheet = sheetOver(sheets, spot);
        if (sheet) sheet.mark(spot, 'ink', colour, share / (1 - before));
        else marks.ink(spot, colour, share, door, before);
      },
      erase(spot, share, door) {
        const sheet = sheetOver(sheets, spot);
        if (sheet) sheet.mark(spot, 'rub', 0, share);
        else marks.erase(spot, share, door);
      },
      wipe: (cell, share, door) => over(cell) || marks.wipe(cell, share, door),
      eraseAll: (spots, door) => marks.eraseAll(sift(spots, SPOTS_PER_CELL, rubSpot), door),
      wipeAll: (list, door) =>
        marks.wipeAll(
          sift(list, 1, () => true),
          door,
        ),
    },
    give(cell, load, share, at) {
      const sheet = over(cell);
      if (!sheet || !paint(sheet, cell, load, share, at)) paper.give(cell, load, share, at);
    },
    settle(cell, load, share, at) {
      const sheet = over(cell);
      if (!sheet || !paint(sheet, cell, load, share, at)) paper.settle(cell, load, share, at);
    },
    stain(cell, colour, strength, afloat, door) {
      const sheet = over(cell);
      if (sheet) staining(colour)(sheet, cell, strength, 0);
      else paper.stain(cell, colour, strength, afloat, door);
    },
    clear(cell, share, door) {
      const sheet = over(cell);
      if (sheet) markCell(sheet, cell, 'rub', 0, share);
      else paper.clear(cell, share, door);
    },
    giveAll(list, load) {
      const catches: Catch = (sheet, cell, share, at) => paint(sheet, cell, load, share, at);
      paper.giveAll(sift(list, 1, catches), load);
    },
    stainAll: (list, colour, afloat, door) =>
      paper.stainAll(sift(list, 1, staining(colour)), colour, afloat, door),
    // A sheet's very edge is rubbed too, or it would be left as a coloured rim.
    clearAll: (list, door) => paper.clearAll(sift(list, 1, rubCell, rubCell), door),
  };
  return Object.setPrototypeOf(own, paper);
}
