import type { FeetSpec } from '@splodge/plugin-paws';
import type { Nose } from '@splodge/plugin-smells';
import { MINDS, type SpeciesNumbers } from '../public';

export const FLY: SpeciesNumbers = {
  id: 'fly',
  countsAs: ['prey'],
  radius: 5,
  height: 5,
  // Too small to leave a trace even in a dart, so one never frightens another.
  size: 1.4,
  // Calm at noise, jumpy at shaking, and gone at the least movement that shows at all.
  senses: { noise: 0.25, vibration: 1.1, motion: 2.1, threshold: 0.5, adaptSeconds: 0.8 },
  minds: MINDS.anything,
  escape: { least: 170, most: 260 },
  // Tuned so that three or four waves in a row send it off, and one every six seconds never does.
  fear: { limit: 4, drain: 0.45 },
  // It flies over things, and sits on them.
  stepsOver: Number.POSITIVE_INFINITY,
};

/** The fear that a near miss adds: as much as two bare frights. */
export const NEAR_MISS = 2;
/** No more come than this, so that they never hide a picture. `place` has no cap. */
export const MOST_FLIES = 3;
/** How many colours they come in. */
export const COATS = 3;

/** It finds a fruit from about 180 cells in still air. */
export const NOSE: Nose = { likes: { sweet: 1, foul: 1, sour: 0.7 }, floor: 0.002 };
/** A sniff's `disliked` at which it will not stay or land. Tuned to a wisp of smoke. */
export const STIFLING = 0.03;

/** Cells/s of wind: it lands below the first, and is lifted off above the second. Tuned to the fan. */
export const WIND = { gentle: 30, strong: 55 } as const;

/** Seconds that it stays with nothing to come for: when it is new, and once the food has gone. */
export const PATIENCE = { first: 30, last: 6 } as const;
/** Cells from the page's edge at which it turns back. */
export const MARGIN = 14;

/** Speeds in cells/s and heights in cells, all tuned by eye. */
export const FLIGHT = { cruise: 78, dart: 200, leave: 150, jump: 110, height: 24 } as const;
/** Cells/s, and the cells between one footfall and the next. */
export const WALK = { speed: 20, stride: 2.6 } as const;

/** Three feet a side print as one. They press too lightly for anything to mind. */
export const FEET: FeetSpec = {
  feet: 2,
  shape: [{ x: 0, y: 0, radius: 1 }],
  radius: 0.8,
  pressure: 0.01,
  mass: 0.00002,
  spends: 0.3,
};

export const LOUDNESS = { buzz: 0.05, zip: 0.14, rub: 0.03 } as const;
