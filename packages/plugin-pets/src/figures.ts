import { defineFigure, type Figure } from '@splodge/kernel';

/** What a pet's body and face can do. Each is 0 at rest and 1 in full, unless it says otherwise. */
export const LOOKS = [
  'sit',
  'lie',
  'curl',
  /** Low to the paper, with its neck out. */
  'crouch',
  /** Its head is tipped up to look at the child. */
  'tip',
  /** Radians that its head is turned. */
  'gaze',
  'lids',
  /** Its eyes are shut with pleasure. */
  'bliss',
  'surprise',
  'crossEyed',
  'pleading',
  'mouth',
  'tongue',
  'drool',
  /** From −1 for flat to 1 for pricked. */
  'ears',
  /** Its fur stands on end. */
  'bristle',
  'shiver',
  /** Its hindquarters wag. */
  'wiggle',
  /** Its tail: radians that it swings, swings a second, and radians that it curves. */
  'wag',
  'wagRate',
  'tailCurve',
] as const;
export type Looks = Record<(typeof LOOKS)[number], number>;

/** A pet that is not moving, blinking or in the bath, with what its figure has besides its looks. */
// biome-ignore format: one record
export const STILL = { x: 0, y: 0, z: 0, angle: 0, bend: 0, stretch: 0, flop: 0, blink: 0, suds: 0 };

const PET_FIELDS = [...LOOKS, ...(Object.keys(STILL) as (keyof typeof STILL)[])] as const;
export type PetField = (typeof PET_FIELDS)[number];

export const TAIL_JOINTS = 8;
/** A pet's extras: x, y, angle and lift for each paw; its tail's angles; a colour and a cover for each paw and spot. */
export const EXTRAS = { paws: 0, tail: 16, paint: 16 + TAIL_JOINTS } as const;

export const CAT_FIGURE: Figure<PetField> = defineFigure('cat', PET_FIELDS);
export const DOG_FIGURE: Figure<PetField> = defineFigure('dog', PET_FIELDS);

export const DOT_FIGURE: Figure<'x' | 'y' | 'glow'> = defineFigure('laser-dot', ['x', 'y', 'glow']);

/** The card that says why a dog leaves chocolate. */
export const REASON_FIGURE: Figure<'x' | 'y' | 'open'> = defineFigure('chocolate-reason', [
  'x',
  'y',
  'open',
]);
