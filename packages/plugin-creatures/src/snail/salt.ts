import { isOnPage } from '@splodge/kernel';
import { cos, sin } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Snail } from './mind';

/** A material with at least this much `salt` is too salty. Cheese is not. */
const TOO_SALTY = 0.3;
/** Cells each side of its middle line that it feels. */
const FEELS = 6;

function isSalty({ sheet, materials }: Paper, x: number, y: number): boolean {
  if (!isOnPage(x, y)) return false;
  const cell = sheet.dust.indexAt(x, y);
  const dust = sheet.dust.data[cell] > 0 ? materials.at(sheet.dustMaterial.data[cell]).salt : 0;
  const goop = sheet.goop.data[cell] > 0 ? materials.at(sheet.goopMaterial.data[cell]).salt : 0;
  return Math.max(dust ?? 0, goop ?? 0) >= TOO_SALTY;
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
