import { type Build, SUBSTANCES, type Substance } from '@splodge/plugin-bodies';

/** One sort of ball. Masses are the real ones; sizes are shrunk to fit the page. */
export interface BallSort {
  readonly id: string;
  readonly madeOf: Substance;
  readonly mass: number;
  readonly radius: number;
  readonly bounce: number;
  readonly isSolid: boolean;
  /** How hard it presses as it rolls, on the page's one scale. */
  readonly pressure: number;
  /** From 0 for a soft skin to 1 for glass. A softer ball squashes more. */
  readonly firmness: number;
  /** The radius of the patch that touches the paper, as a share of its own. */
  readonly foot: number;
  /** The share of the wet paint in its reach that the skin lifts in one touch. */
  readonly takes: number;
  /** From 0 for a smooth print to 1 for one that only the paper's peaks receive. */
  readonly fuzz: number;
  /** The colours of its stripes, which show in the puddle that it melts into. */
  readonly gores?: readonly string[];
}

/** A beach ball's stripes. */
export const GORES = ['#e8433f', '#fff6e3', '#3583d8', '#fcd03b', '#55b257', '#fff6e3'] as const;

const { glass, leather, plastic, rubber } = SUBSTANCES;
const vinyl: Substance = { ...plastic, isInflated: true };

// biome-ignore format: a table
export const BALLS: readonly BallSort[] = [
  { id: 'football',    madeOf: leather, mass: 0.43,  radius: 18,  bounce: 0.7,  isSolid: false, pressure: 1,    firmness: 0.5,  foot: 0.4,  takes: 0.5,  fuzz: 0.1 },
  { id: 'beach-ball',  madeOf: vinyl,   mass: 0.1,   radius: 22,  bounce: 0.6,  isSolid: false, pressure: 0.45, firmness: 0.15, foot: 0.42, takes: 0.4,  fuzz: 0, gores: GORES },
  { id: 'tennis-ball', madeOf: rubber,  mass: 0.058, radius: 7,   bounce: 0.75, isSolid: false, pressure: 0.6,  firmness: 0.45, foot: 0.6,  takes: 0.75, fuzz: 0.8 },
  { id: 'bouncy-ball', madeOf: rubber,  mass: 0.02,  radius: 5,   bounce: 0.85, isSolid: true,  pressure: 0.5,  firmness: 0.6,  foot: 0.55, takes: 0.4,  fuzz: 0 },
  { id: 'marble',      madeOf: glass,   mass: 0.005, radius: 3.2, bounce: 0.9,  isSolid: true,  pressure: 0.4,  firmness: 1,    foot: 0.5,  takes: 0.22, fuzz: 0, gores: ['#4fc0dc'] },
];

const BALL_GRIP = 0.04;
/** Tuned so that a football reaches the cap, and still leaves paint to roll in. */
const PLOUGH_PER_WEIGHT = 24;
const MOST_PLOUGH = 0.5;

/** A rolling ball keeps part of a pull in its spin: 1 / (1 + I/mR²) is 5/7 if solid and 3/5 if hollow. */
export function buildOf({ mass, radius, bounce, isSolid }: BallSort): Build {
  const pull = isSolid ? 5 / 7 : 3 / 5;
  return { mass, radius, halfLength: 0, height: 2 * radius, bounce, grip: BALL_GRIP, pull };
}

/** It ploughs by its weight for its size: min(cap, k·m/R). */
export function ploughOf(mass: number, radius: number): number {
  return Math.min(MOST_PLOUGH, (PLOUGH_PER_WEIGHT * mass) / radius);
}
