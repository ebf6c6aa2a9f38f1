import type { Solute } from './load';

/** A liquid joins the water; goop stands in a heap; a film floats; dust lies where it falls. */
export type Form = 'liquid' | 'goop' | 'film' | 'dust';

/**
 * A material is a row of data, and rules read its properties, never its id. A plugin that brings a
 * rule extends this interface with properties of its own. Numbers that are left out are 0.
 */
export interface Material {
  readonly id: string;
  readonly form: Form;
  /** `#rrggbb`. Liquid and goop carry it as pigment, so it mixes; a film and dust wear it. */
  readonly colour: string;
  /** It comes in whatever colour is chosen, as paint does. */
  readonly takesColour?: boolean;
  /** For a liquid, units of pigment in a cell³. Clear water has none. */
  readonly strength?: number;
  /** What a cell³ of it puts into water. */
  readonly solutes?: Readonly<Partial<Record<Solute, number>>>;

  /** How readily goop or a film spreads, from 0 for never to 1 for almost as water does. */
  readonly runniness?: number;
  /** The steepest slope that its surface can hold, in cells a cell. */
  readonly stiffness?: number;
  /** How deep it must stand at its edge, in cells, before it creeps onto bare paper. */
  readonly bead?: number;
  /** From 0 to 1: how it clings to feet and holds them back. */
  readonly tack?: number;
  /** From 0 to 1: how much it eases whatever slides or rolls on it. */
  readonly slickness?: number;
  /** Seconds that a coat one cell deep takes to set in the open air. Left out, it never does. */
  readonly setsIn?: number;
  /** Cells of its depth that standing water dissolves in a second. */
  readonly solubility?: number;

  /** From 0 for matt to 1 for a mirror. */
  readonly gloss?: number;
  /** From 0 for opaque to 1 for as clear as glass. */
  readonly clarity?: number;
  /** From 0 for smooth to 1 for gritty. */
  readonly graininess?: number;
}
