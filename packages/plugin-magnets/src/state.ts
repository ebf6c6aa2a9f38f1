import type { Load } from '@splodge/plugin-paper';

/** A thing has `clung` to a magnet, or a magnet has `gathered` its first filings. */
export type MagnetsEvent = 'clung' | 'gathered';

export interface MagnetsState {
  /** The ids of the things that cling to a magnet. */
  clinging: string[];
  /** The filings on each magnet that has any, by its id. */
  tufts: { id: string; loads: Load }[];
  /** A sum of where all the loose things are, and the steps for which it has stayed so. */
  layout: number;
  stillFor: number;
  /** The steps of a lull for which some iron has been on the move. */
  restlessFor: number;
}
