import type { Context } from '@splodge/kernel';
import { createStrand, MOST_STRANDS, type Strand } from './goop/strand';
import type { Rope } from './length/rope';

export interface StringsState {
  /** The page's one pool of goop strings. The first `count` are in use. */
  pool: { count: number; strands: Strand[] };
  /** The lengths of string, oldest first. */
  ropes: Rope[];
}

export function freshState(): StringsState {
  return {
    pool: { count: 0, strands: Array.from({ length: MOST_STRANDS }, createStrand) },
    ropes: [],
  };
}

export type StringsContext = Context<StringsState>;
