import { type Build, SUBSTANCES, type Substance } from '@splodge/plugin-bodies';

/** One sort of container. They differ only in these numbers. Lengths are in cells. */
export interface Vessel {
  readonly id: string;
  readonly madeOf: Substance;
  /** Of its foot, and of its mouth. */
  readonly radius: number;
  readonly mouth: number;
  readonly height: number;
  /** Cells³. A spilt mug covers about a twentieth of the page, and the densest colour still fits in a load. */
  readonly capacity: number;
  /** Kilograms, empty and full. */
  readonly empty: number;
  readonly full: number;
  readonly bounce: number;
  /** What it comes with, and the colour of the water that stands in for that where it is not loaded. */
  readonly drink: string;
  readonly colour: string;
  /** How full it comes from the shelf. */
  readonly served: number;
  /** From the shelf it has a pinch of this in it, which sets the drink off once it is put down. */
  readonly primer?: string;
}

const { cardboard, china, glass } = SUBSTANCES;

// biome-ignore format: a table
export const VESSELS: readonly Vessel[] = [
  { id: 'mug',         madeOf: china,     radius: 14,      mouth: 12.4, height: 30, capacity: 12_000, empty: 0.2,    full: 0.45, bounce: 0.3,  drink: 'cocoa',       colour: '#96603f', served: 1 },
  { id: 'teacup',      madeOf: china,     radius: 13,      mouth: 12.4, height: 19, capacity: 6000,   empty: 0.12,   full: 0.25, bounce: 0.3,  drink: 'tea',         colour: '#c26a1c', served: 1 },
  { id: 'paper-cup',   madeOf: cardboard, radius: 10.5,    mouth: 10.2, height: 27, capacity: 7000,   empty: 0.015,  full: 0.17, bounce: 0.2,  drink: 'juice',       colour: '#ff9a14', served: 0 },
  { id: 'cola-bottle', madeOf: glass,     radius: 10.1856, mouth: 3.8,  height: 60, capacity: 11_000, empty: 0.2475, full: 0.55, bounce: 0.3,  drink: 'cola',        colour: '#54240f', served: 1 },
  { id: 'flask',       madeOf: glass,     radius: 17,      mouth: 4.6,  height: 42, capacity: 9000,   empty: 0.14,   full: 0.34, bounce: 0.25, drink: 'foam-potion', colour: '#a05ae8', served: 0.7, primer: 'yeast' },
];

const GRIP = 0.4;

export function buildOf({ full, radius, height, bounce }: Vessel): Build {
  return { mass: full, radius, halfLength: 0, height, bounce, grip: GRIP, pull: 1 };
}

export function mouthArea({ mouth }: Vessel): number {
  return Math.PI * mouth * mouth;
}
