import type { Paper, TopSheet } from '../api';
import { createLoad, type Load, pigmentOf, SLOT, transfer } from '../loads/load';
import { spotInCell } from '../marks/spots';
import { CellList } from './cell-list';

const DOOR = 'top-sheet';

/** The paper as a pen meets it: what it lays or rubs out lands on a loose sheet, where one lies. */
export function createOnTop(paper: Paper, sheets: readonly TopSheet[]): Paper {
  const { marks } = paper;
  const caught = createLoad();
  const fresh = createLoad();
  const beneath = new CellList();

  const sheetOver = (spot: number): TopSheet | undefined => {
    for (const sheet of sheets) if (sheet.covers(spot)) return sheet;
    return undefined;
  };

  /** Only colour stays on a loose sheet. Water, glue and food run beneath it. */
  const paint = (cell: number, load: Load, share: number, at = 0): boolean => {
    const sheet = sheetOver(spotInCell(cell, 0));
    if (!sheet || pigmentOf(load, at) === 0) return false;
    const isGoop = load[at + SLOT.goop] > 0;
    if (isGoop && !paper.materials.at(load[at + SLOT.goopMaterial]).takesColour) return false;
    transfer(load, caught, share, at);
    const shown = paper.colourOf(caught, 1);
    paper.discard(caught, DOOR);
    for (let n = 0; n < 4; n++)
      sheet.mark(
        spotInCell(cell, n),
        isGoop ? 'coat' : 'ink',
        shown & 0xffffff,
        (shown >>> 24) / 255,
      );
    return true;
  };

  const rub = (spot: number, share: number): boolean => {
    const sheet = sheetOver(spot);
    sheet?.mark(spot, 'rub', 0, share);
    return sheet !== undefined;
  };

  const rubCell = (cell: number, share: number): boolean => {
    if (!rub(spotInCell(cell, 0), share)) return false;
    for (let n = 1; n < 4; n++) rub(spotInCell(cell, n), share);
    return true;
  };

  const own: Partial<Paper> = {
    marks: {
      ...marks,
      coat(spot, medium, colour, share, door, stirs) {
        const sheet = sheetOver(spot);
        if (sheet) sheet.mark(spot, 'coat', colour, share);
        else marks.coat(spot, medium, colour, share, door, stirs);
      },
      ink(spot, colour, share, door, before = 0) {
        const sheet = sheetOver(spot);
        if (sheet) sheet.mark(spot, 'ink', colour, share / (1 - before));
        else marks.ink(spot, colour, share, door, before);
      },
      erase: (spot, share, door) => rub(spot, share) || marks.erase(spot, share, door),
      wipe: (cell, share, door) => sheetOver(spotInCell(cell, 0)) || marks.wipe(cell, share, door),
    },
    give: (cell, load, share, at) =>
      paint(cell, load, share, at) || paper.give(cell, load, share, at),
    settle: (cell, load, share, at) =>
      paint(cell, load, share, at) || paper.settle(cell, load, share, at),
    stain(cell, colour, strength, afloat, door) {
      if (!sheetOver(spotInCell(cell, 0))) return paper.stain(cell, colour, strength, afloat, door);
      paper.makeColour(fresh, door, colour, Math.max(0, strength));
      paint(cell, fresh, 1);
    },
    clear: (cell, share, door) => rubCell(cell, share) || paper.clear(cell, share, door),
    giveAll({ count, cells, weights, ats }, load) {
      beneath.clear();
      for (let n = 0; n < count; n++)
        if (!paint(cells[n], load, weights[n], ats[n])) beneath.add(cells[n], weights[n], ats[n]);
      paper.giveAll(beneath, load);
    },
    clearAll({ count, cells, weights }, door) {
      beneath.clear();
      for (let n = 0; n < count; n++)
        if (!rubCell(cells[n], weights[n])) beneath.add(cells[n], weights[n]);
      paper.clearAll(beneath, door);
    },
  };
  return Object.setPrototypeOf(own, paper);
}
