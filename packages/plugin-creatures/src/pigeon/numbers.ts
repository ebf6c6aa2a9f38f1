import type { FeetSpec } from '@splodge/plugin-paws';
import type { Nose } from '@splodge/plugin-smells';
import { type Diet, MINDS, type Mouth, type SpeciesNumbers } from '../public';

export const PIGEON: SpeciesNumbers = {
  id: 'pigeon',
  countsAs: ['bird', 'prey'],
  radius: 15,
  height: 22,
  size: 9,
  // Jumpy at noise and movement. Of shaking, a hammer's 1 is too little and a bumped table's 3 enough.
  senses: { noise: 1, vibration: 0.25, motion: 1, threshold: 0.5, adaptSeconds: 1.2 },
  minds: MINDS.lightTouch,
  escape: { least: 110, most: 260 },
  // Tuned so that four frights in a row send it off, and one every six seconds never does.
  fear: { limit: 3.6, drain: 0.25 },
  // More than this would hide the child's painting.
  tool: { most: 5 },
};

/** Cells from the page's edge that it keeps to when it has the choice: half of its length. */
export const MARGIN = 28;
/** Cells that it likes between itself and any other animal. */
export const ELBOW_ROOM = 52;
/** How many plumages there are. */
export const COATS = 3;

/** Cells/s, and rad/s. Tuned by eye for a strut of about four steps a second. */
export const WALK = { speed: 30, turn: 4, stepSeconds: 4 / 15 } as const;
/** Where a foot stands at rest, in cells ahead of the middle and to its side. */
export const STANCE = { ahead: 8, aside: 7.5 } as const;
/** A footfall. Its pressure routs an ant and is nothing to a snail. */
export const TOES = {
  radius: 3,
  pressure: 0.15,
  mass: 0.03,
  sharpness: 0.3,
  plough: 0.7,
} as const;

/** The same, toe by toe, for feet that carry paint: three toes ahead and one behind. */
export const FEET: FeetSpec = {
  feet: 2,
  shape: [
    { x: -0.8, y: 0, radius: 0.14, to: [1, 0] },
    { x: 0, y: 0, radius: 0.14, to: [0.75, 0.6] },
    { x: 0, y: 0, radius: 0.14, to: [0.75, -0.6] },
  ],
  radius: 6,
  pressure: TOES.pressure,
  mass: TOES.mass,
  plough: TOES.plough,
  spends: 0.12,
  coat: 600,
};
/** Where the spots of its coat are, in cells ahead of its middle and to its right. */
// biome-ignore format: a table
export const COAT: readonly (readonly [number, number])[] = [
  [5, -4], [4, 4], [-2, -7], [-3, 7], [-4, 0], [-10, -4], [-11, 4], [-20, 0],
];
/** Cells of radius: the largest blob on it. */
export const BLOB = 3.6;

/** Seeds and crumbs. Chocolate, salt and mould are as bad for a bird as for a pet. */
export const DIET: Diet = { eats: { crumbs: 0.3 }, avoids: ['badForPets', 'salty', 'mouldy'] };
export const BEAK: Mouth = { radius: 5, share: 0.8, volume: 20 };

/** It comes for no smell, and minds only what every nose does. */
export const NOSE: Nose = { likes: {}, floor: 0.01 };
/** A sniff's `disliked` from which it walks off, and flies. Tuned to a wisp of smoke and to a plume. */
export const STIFLING = { walks: 0.03, flies: 0.15 } as const;

export const FLIGHT = {
  /** Cells/s. At this speed its movement alone startles a pigeon beside it. */
  flee: 150,
  cruise: 115,
  leave: 190,
  /** Cells/s upwards as it leaves the paper. */
  jump: 125,
  /** Cells above the paper: in a crossing, and under a finger. */
  height: 62,
  hover: 20,
  /** Cells that a fright carries it. Far enough that the same blow again is not heard. */
  least: 130,
  most: 180,
  /** Wing beats a second. A real bird's 8 would be a blur at this size. */
  beats: 5.5,
} as const;

/** Only the clap of a frightened take-off is loud enough to lift the next bird. */
export const LOUDNESS = { clap: 0.75, flap: 0.16, coo: 0.2, peck: 0.05 } as const;
