import type { Body } from '@splodge/plugin-bodies';
import type { Load } from '@splodge/plugin-paper';
import type { LumpSort } from './sort';
import { PLACE_OF, SORTS } from './sorts';

/** How a lump lies in the cells of the page. */
export interface Lie {
  x: number;
  y: number;
  angle: number;
  /** Its size, as a share of its first. */
  scale: number;
  /** In units of `ONE`. It is 0 while the lump is off the paper. */
  volume: number;
}

export interface LumpData {
  /** Its number in the sheet's `lump` layer. */
  mark: number;
  design: number;
  /** What is left of it, in units of `ONE`. It is 0 once it has burst or been eaten up. */
  volume: number;
  scale: number;
  laid: Lie;
  /** Where it lay before something that is landing on it began to squeeze it aside. */
  seatX: number;
  seatY: number;
  /** What it has picked up by sliding, if anything. */
  smear?: Load | null;
}

export type Lump = Body<LumpData>;

export function isLump(body: Body): body is Lump {
  return PLACE_OF.has(body.kind);
}

export function placeOf(lump: Lump): number {
  return PLACE_OF.get(lump.kind) ?? 0;
}

export function sortOf(lump: Lump): LumpSort {
  return SORTS[placeOf(lump)];
}

/** Nothing is left of it. It meets nothing more, and is taken off the page when things next move. */
export function spend(lump: Lump): void {
  lump.data.volume = 0;
  lump.height = 0;
}
