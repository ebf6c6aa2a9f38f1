import { Registry } from '@splodge/kernel';
import type { Body } from '@splodge/plugin-bodies';
import type { Load } from '@splodge/plugin-paper';
import type { LumpSort } from './sort';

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
  /** Seconds for which it has been going off, if it is food. */
  age?: number;
  laid: Lie;
  /** Where it lay before something that is landing on it began to squeeze it aside. */
  seatX: number;
  seatY: number;
  /** What the patches of its skin have picked up by rolling, if anything. */
  loads?: Load;
  /** It turns anticlockwise as it rolls. */
  isBackwards?: boolean;
}

export type Lump = Body<LumpData>;

/** The sorts that plugins have defined in one world. A lump whose plugin is missing has none, and is inert. */
export class Sorts extends Registry<LumpSort> {
  constructor() {
    super('lump');
  }

  isLump(body: Body): body is Lump {
    return this.find(body.kind) !== undefined;
  }

  of(lump: Lump): LumpSort {
    return this.get(lump.kind);
  }
}

/** Nothing is left of it. It meets nothing more, and is taken off the page when things next move. */
export function spend(lump: Lump): void {
  lump.data.volume = 0;
  lump.height = 0;
}
