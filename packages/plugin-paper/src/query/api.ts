import type { Load, Pigment, Solute } from '../loads/load';
import type { Trace, Traces } from '../loads/traces';
import type { Form, Material, NumericProperty } from '../materials/material';

/** The forms that have a layer of their own. A liquid joins the water, and `liquidAt` gives its name. */
export type NamedForm = Exclude<Form, 'liquid'>;

/**
 * All that is known of what lies on a cell or is in a load, on top or beneath. It names at most one
 * dust, one film and one goop. The record is reused, so ask it at once.
 */
export interface Mixture {
  /** What it remembers of all that went into it, named or not. */
  readonly traces: Traces;
  has(trace: Trace): boolean;
  /** Whether any of its named materials passes a test. */
  some(test: (material: Material) => boolean): boolean;
  /** The greatest value of a property among its named materials, or 0 if none has it. */
  most(property: NumericProperty): number;
  /** Units of a solute: what is dissolved or has dried there, and what its goop and dust would give up. */
  solute(solute: Solute): number;
}

/**
 * Questions about one cell. Depths are in cells. `cellAt(x, y)` from the kernel gives the cell under
 * a point, and its `NO_CELL`, for a point off the page, holds nothing. None of these allocates.
 */
export interface Queries {
  /**
   * The material of a cell's goop, film or dust, if that is deeper than `deeperThan`. With no `form`
   * it is the uppermost that is: dust lies on a film, and a film on goop.
   */
  materialAt(cell: number, form?: NamedForm, deeperThan?: number): Material | undefined;
  /** The liquid that the standing water on a cell is, or that is in a load. Plain water is none. */
  liquidAt(cell: number): Material | undefined;
  liquidIn(load: Load, at?: number): Material | undefined;
  mixtureAt(cell: number): Mixture;
  mixtureIn(load: Load, at?: number): Mixture;
  /** The set of these traces, to compare with a mixture's. */
  tracesNamed(names: readonly Trace[]): Traces;

  /** Standing water. */
  waterAt(cell: number): number;
  /** Water that is in the paper. */
  soakedAt(cell: number): number;
  /** All the goop, the part of it that has set, and the part that has not. */
  goopAt(cell: number): number;
  setGoopAt(cell: number): number;
  softGoopAt(cell: number): number;
  filmAt(cell: number): number;
  dustAt(cell: number): number;
  /** Standing water, goop and film together. */
  depthAt(cell: number): number;
  /** Whether there is no standing water, no dampness, no goop, no film and no dust. There may be dry colour. */
  isBareAt(cell: number): boolean;

  /** Units of a solute that are dissolved, or were left when the water dried. */
  soluteAt(cell: number, solute: Solute): number;
  /** Units of a pigment, in water, in goop, on the paper and in its marks. */
  pigmentAt(cell: number, pigment: Pigment): number;
  /** Units of all the pigment that a touch can still lift: in standing water, or on damp paper. */
  dampPigmentAt(cell: number): number;
  /** Units of all the pigment in standing water and on the paper, damp or dried. Marks and goop are left out. */
  washAt(cell: number): number;
  /** Units of pigment that were put on dry, as a crayon's are. */
  rubbedAt(cell: number): number;

  /** The paper's tooth, from 0 in the deepest hollow to 1 on a peak. */
  grainAt(cell: number): number;
  /** From 0 for clean to 1 for charred. */
  scorchAt(cell: number): number;
  /** The number that `cover` gave the cell, or 0 if no solid covers it. */
  solidAt(cell: number): number;
}
