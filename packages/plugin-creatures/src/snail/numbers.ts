import type { Material } from '@splodge/plugin-paper';
import type { FeetSpec } from '@splodge/plugin-paws';
import type { Nose } from '@splodge/plugin-smells';
import { type Diet, MINDS, type Mouth, type SpeciesNumbers } from '../public';

/** Cells that its body reaches beyond its shell, each way, when it is right out. */
export const REACH = 11;

export const SNAIL: SpeciesNumbers = {
  id: 'snail',
  radius: 12,
  halfLength: REACH,
  height: 16,
  size: 8,
  // Deaf, very jumpy at shaking, and jumpy at movement.
  senses: { noise: 0, vibration: 2.4, motion: 1, threshold: 0.5, adaptSeconds: 2 },
  minds: MINDS.lightTouch,
  // It cannot run. This is how fast its shell skids on.
  escape: { least: 30, most: 110 },
  // More than this would hide the child's painting.
  tool: { most: 4 },
};

/** How many colours of shell there are. */
export const COATS = 4;
/** Where mess lies on its shell, in cells ahead of its middle and to its right, and the largest blob's radius. */
// biome-ignore format: a table
export const ON_SHELL = [[-7, -4], [-4, 6], [2, -6], [4, 3]] as const;
export const BLOB = 3.8;
/** Cells from the page's edge at which it turns back. */
export const MARGIN = 26;

/** Cells/s, and radians for each cell. Several times a real snail's, so that a child sees it get somewhere. */
export const CRAWL = { speed: 6.5, hurry: 15, bend: 0.06 } as const;
/** Steps: to pull in, to stay in after the last fright, and to come out. Tuned by eye. */
export const TUCK = { in: 12, stays: 130, out: 80 } as const;

/** It ambles towards fruit that is near, and away from mustard. */
export const NOSE: Nose = { likes: { sweet: 0.5, sharp: -0.6 }, floor: 0.01 };
/** A sniff's `disliked` at which it hurries. Tuned to a wisp of smoke. */
export const STIFLING = 0.03;

/** Leaves, unless there is salt or caffeine on them. */
export const DIET: Diet = { eats: { leaves: 0.1 }, avoids: ['salty', 'badForPets'] };
export const MOUTH: Mouth = { radius: 13, share: 0.5, volume: 5 };

/** Its trail never runs, and dries from `TRAIL_DEPTH` to nothing in about 45 s. */
export const SLIME: Material = {
  id: 'snail-trail',
  form: 'film',
  colour: '#dbe8fb',
  driesIn: 55,
  harmless: true,
  gloss: 1,
  clarity: 1,
};
export const TRAIL_DEPTH = 0.8;

/** One foot, which lets go of its paint slowly enough to draw a line some hundred cells long. */
export const FOOT: FeetSpec = {
  feet: 1,
  shape: [{ x: 0, y: 0, radius: 1 }],
  radius: 3.2,
  pressure: 0.04,
  mass: 0.01,
  spends: 0.03,
};

export const LOUDNESS = { tuck: 0.12, peep: 0.08, salt: 0.1 } as const;
