import { cellAt } from '@splodge/kernel';
import { cos, sin } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Snail } from './mind';

/** A material with at least this much `salt` is too salty. Cheese is not. */
const TOO_SALTY = 0.3;
/** Cells each side of its middle line that it feels. */
const FEELS = 6;

function isSalty(paper: Paper, x: number, y: number): boolean {
  return paper.mixtureAt(cellAt(x, y)).most('salt') >= TOO_SALTY;
}

/** Whether there is salt on a line across its way, so many cells ahead of its middle. */
export function feelsSalt(paper: Paper, { x, y, angle }: Snail, ahead: number): boolean {
  const c = cos(angle);
  const s = sin(angle);
  for (let aside = -FEELS; aside <= FEELS; aside++) {
    if (isSalty(paper, x + ahead * c - aside * s, y + ahead * s + aside * c)) return true;
  }
  return false;
}
