import { cellIndex } from '@splodge/kernel';
import type { CutOuts, Stencil } from '@splodge/plugin-cut-outs';
import { type Paper, spotInCell } from '@splodge/plugin-paper';
import { type Drawing, MEND } from './find';
import { squareOf } from './survey';

const DOOR = 'woken';
const ONLY_DUST = { water: 0, goop: 0, dust: 1, colour: 0 };
/** The share of a cell that a coat covers when it is a fill, and not a scribble whose grain could not be matched. */
const FILLED = 0.97;

/** Takes some rows of a drawing off the page, and closes the background over where it was. */
export function peel(
  paper: Paper,
  cutOuts: CutOuts,
  { mends }: Drawing,
  stencil: Stencil,
  fromRow: number,
  rows: number,
): void {
  const { left, top, width, covers } = stencil;
  const { marks } = paper;
  for (let at = fromRow * width; at < Math.min(covers.length, (fromRow + rows) * width); at++) {
    if (covers[at] < 128) continue;
    const cell = cellIndex(left + (at % width), top + Math.floor(at / width));
    const mend = mends[squareOf(cell)] ?? 0;
    const like = mend >> MEND.bits;
    if (mend & MEND.keepsWash) {
      paper.consume(cell, ONLY_DUST, DOOR);
      for (let n = 0; n < 4; n++) {
        marks.erase(spotInCell(cell, n), 1, DOOR);
        marks.unprint(spotInCell(cell, n));
      }
    } else cutOuts.strip(cell, 1);
    if (mend & MEND.copiesWash) paper.copyWash(like, cell, DOOR);
    if (!(mend & MEND.copiesCoat) || marks.amountAt(like) < FILLED) continue;
    const source = spotInCell(like, 0);
    const medium = marks.mediumAt(source)?.id || 'fast';
    for (let n = 0; n < 4; n++)
      marks.coat(spotInCell(cell, n), medium, marks.coatAt(source) & 0xffffff, 1, DOOR);
  }
}
