import { InputError } from '@splodge/kernel';
import type { BodyKind, Build } from '@splodge/plugin-bodies';
import type { Materials } from '@splodge/plugin-paper';
import { castMould, type Mould, type Relief } from './mould';

/** One of the things that a lump is made of. */
export interface Flesh {
  readonly material: string;
  /** For a material that takes one. */
  readonly colour?: string;
  /** Of the lump's volume. The first flesh has whatever the others leave. */
  readonly share?: number;
  /** How it lies when the lump bursts. */
  readonly falls: 'heap' | 'dome' | 'puddle' | 'skirt' | 'strips' | 'flakes' | 'shards' | 'pips';
  /** In so many pieces. */
  readonly pieces?: number;
}

/** One sort of lump. Masses are the real ones; sizes are shrunk to fit the page. */
export interface LumpSort
  extends Omit<Build, 'height' | 'pull' | 'gyration'>,
    Pick<BodyKind, 'madeOf' | 'countsAs' | 'rollsFrom'> {
  readonly id: string;
  /** Its shape. The first outline is the one that casts its shadow. */
  readonly reliefs: readonly Relief[];
  /** The press that it can just bear, on the page's one scale. Left out, nothing bursts it. */
  readonly strength?: number;
  /** The first is its pulp, which says how it smells, tastes and cooks. */
  readonly flesh?: readonly Flesh[];
  /** From 0 for a soft skin to 1 for stone. */
  readonly firmness: number;
  /** Of its bumps: `soft-fruit`, `firm-fruit`, `pebble`, or one from your own view. */
  readonly voice: string;
  /** Of its bursting, if that is not a squelch. */
  readonly burstVoice?: string;
  /** It is food that does not go mouldy while it is whole. */
  readonly keeps?: boolean;
  /** It comes in so many colours or pictures. */
  readonly designs?: number;
  /** For each design, the `#rrggbb` that its front end writes in while its own tool drags it. */
  readonly inks?: readonly string[];
}

const moulds = new WeakMap<LumpSort, Mould>();

/** A mould never changes, so it is cast once for all worlds and views. */
export function mouldOf(sort: LumpSort): Mould {
  const mould = moulds.get(sort) ?? castMould(sort.reliefs);
  moulds.set(sort, mould);
  return mould;
}

/** Refuses a sort that would otherwise fail only once a child had set it down. */
export function checkSort(sort: LumpSort, materials: Materials): void {
  const { id, reliefs, strength, flesh } = sort;
  const place = `the lump '${id}'`;
  const refuse = (fault: string): never => {
    throw new InputError(fault, place);
  };
  const hasOutline = reliefs.some(({ outline }) => outline.length > 0);
  if (!hasOutline || !(mouldOf(sort).volume > 0)) refuse('its reliefs cover no cell');
  if (flesh?.length === 0) refuse('its flesh is empty; leave it out for a lump that has none');
  if (!flesh) {
    if (strength !== undefined) refuse('it has a strength, and no flesh to burst into');
    return;
  }
  for (const { material } of flesh) materials.get(material, place);
  const [pulp, ...rest] = flesh;
  if (pulp.share !== undefined)
    refuse('its first flesh takes what the others leave, so it has no share');
  if (!(rest.reduce((sum, { share = Number.NaN }) => sum + share, 0) < 1))
    refuse('each flesh after the first needs a share, and together they must be less than 1');
}
