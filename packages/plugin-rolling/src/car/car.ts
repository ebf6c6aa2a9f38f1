import { defineFigure, type Figure } from '@splodge/kernel';
import { clamp } from '@splodge/math';
import type { Body, Build } from '@splodge/plugin-bodies';
import type { TreadSort } from '../tread';

export interface CarData {
  /** A place in `CAR_COLOURS`. */
  colour: number;
  /** Radians that its front wheels are turned to the right. */
  steer: number;
  /** Cells that each wheel has rolled, less those rolled backwards. */
  rolled: number[];
  /** The way that it faced when its wheels last rolled. */
  rolledAngle: number;
}
export type Car = Body<CarData>;

export const CAR_KIND = 'toy-car';
export const CAR_COLOURS = ['#e8433f', '#3583d8', '#fcd03b', '#55b257', '#f484b0'] as const;

// biome-ignore format: one row
export const CAR_BUILD: Build = { mass: 0.2, radius: 14, halfLength: 11, height: 14, bounce: 0.1, grip: 0.05, pull: 0.9 };

/** Cells from the car's middle to a wheel's, forwards and sideways. */
export const WHEEL_AHEAD = 14;
export const WHEEL_ASIDE = 13.5;
/** Front left, front right, back left, back right: forwards and to the right, as signs. */
// biome-ignore format: one row
export const WHEELS = [[1, -1], [1, 1], [-1, -1], [-1, 1]] as const;

/** Cells from one bar of the tread to the next. It divides the wheelbase, so back wheels print on the front ones' bars. */
export const BAR_PITCH: number = (2 * WHEEL_AHEAD) / 4;

export const CAR_TREAD: TreadSort = {
  halfWidth: 3.2,
  lanes: 1,
  fade: 55,
  deepest: 0.45,
  // Shallow arrows that cover about half of the tyre.
  blockAt(round, across) {
    const bars = (round + 0.8 * Math.abs(across)) / BAR_PITCH;
    return clamp(0.5 + BAR_PITCH * (Math.abs(bars - Math.round(bars)) - 0.28), 0, 1);
  },
};

/** Its extras are a colour and a cover for each wheel. */
const FIELDS = ['x', 'y', 'z', 'angle', 'colour', 'steer', 'rolled'] as const;
export type CarField = (typeof FIELDS)[number];
export const CAR: Figure<CarField> = defineFigure('rolling.car', FIELDS);

export function isCar(body: Body): body is Car {
  return body.kind === CAR_KIND;
}
