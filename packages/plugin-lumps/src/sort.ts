import type { BodyKind, Build } from '@splodge/plugin-bodies';
import { castMould, type Mould, type Relief } from './mould';

/** One of the things that a lump is made of. */
export interface Flesh {
  readonly material: string;
  /** For a material that takes one. */
  readonly colour?: string;
  /** Of the lump's volume. The first flesh has whatever the others leave. */
  readonly share?: number;
  /** How it lies when the lump bursts. */
  readonly falls: 'heap' | 'puddle' | 'skirt' | 'strips' | 'flakes' | 'pips';
  /** In so many pieces. */
  readonly pieces?: number;
}

/** One sort of lump. Masses are the real ones; sizes are shrunk to fit the page. */
export interface LumpSort
  extends Omit<Build, 'height' | 'pull' | 'gyration'>,
    Pick<BodyKind, 'madeOf' | 'countsAs'> {
  readonly id: string;
  readonly reliefs: readonly Relief[];
  /** The press that it can just bear, on the page's one scale. Left out, nothing bursts it. */
  readonly strength?: number;
  /** The first is its pulp, which says how it smells, tastes and cooks. */
  readonly flesh?: readonly Flesh[];
  /** From 0 for a soft skin to 1 for stone. */
  readonly firmness: number;
  readonly voice: string;
  /** It comes in so many colours or pictures. */
  readonly designs?: number;
}

const moulds = new WeakMap<LumpSort, Mould>();

/** A mould never changes, so it is cast once for all worlds and views. */
export function mouldOf(sort: LumpSort): Mould {
  const mould = moulds.get(sort) ?? castMould(sort.reliefs);
  moulds.set(sort, mould);
  return mould;
}
