import type { Body, BodyKind } from '@splodge/plugin-bodies';
import type { Frame } from './rule';

/** Radians from upright, when it lies on its side. */
export const FLAT: number = Math.PI / 2;

/** How a thing stands. Its own plugin may change `centre` and the body's `mass`, and reads the rest. */
export interface Stance extends Frame {
  /** It is `standing` until it passes its balance, and `rising` once it is picked up again. */
  state: 'standing' | 'falling' | 'lying' | 'rising';
  /** Radians from upright, and radians/s. */
  lean: number;
  rate: number;
  /** The way that it leans. While it lies, this is the body's `angle`. */
  heading: number;
  /** How it is turned about its own axis, measured from `heading`. */
  twist: number;
  /** From 1 just after a knock, fading to 0: how hard it shivers. */
  rattle: number;
  /** While a finger carries it, and just after: the speed that its weight wants to keep. */
  isCarried: boolean;
  keptX: number;
  keptY: number;
  /** Its speed in the step before. */
  lastX: number;
  lastY: number;
}

export interface StandingData {
  stance: Stance;
}

export type Standing<Data = object> = Body<Data & StandingData>;

/** A sort of thing that stands. Its build is a disc, whose radius is its foot's. */
export type StandingKind<Data extends object = object> = Omit<
  BodyKind<Data & StandingData>,
  'create'
> & {
  /** Returns a new body's `data`, to which its `stance` is added. */
  create(): Data;
};

export interface Tipping {
  /** Call it during setup, in place of the `define` of bodies. */
  define<Data extends object>(kind: StandingKind<Data>): void;
}

export function createStance(foot: number, height: number): Stance {
  // biome-ignore format: one row for each part of the record
  return {
    foot, height, centre: height / 2,
    state: 'standing', lean: 0, rate: 0, heading: 0, twist: 0, rattle: 0,
    isCarried: false, keptX: 0, keptY: 0, lastX: 0, lastY: 0,
  };
}

/** It leans another way, without turning about its own axis. */
export function face(body: Standing, heading: number): void {
  const { stance } = body.data;
  stance.twist += stance.heading - heading;
  stance.heading = heading;
}
