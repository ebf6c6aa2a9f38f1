import { DT, STEPS_PER_SECOND } from '@splodge/kernel';
import type { Animal } from '@splodge/plugin-creatures';
import type { Feet } from '@splodge/plugin-paws';
import type { Place } from './anatomy';
import { LOOKS, type Looks, TAIL_JOINTS } from './figures';
import type { Mood } from './mood';

export interface Paw extends Place {
  /** How far through its swing it is, or 0 while it is planted. */
  swing: number;
  lift: number;
}

/** What it will not do again for so many seconds. */
export interface Waits {
  sniff: number;
  eat: number;
  refuse: number;
  /** A page that was saved without these has none left. */
  drink?: number;
  play?: number;
  sneeze?: number;
  hunt: number;
  meet: number;
  shake: number;
  shy: number;
  /** A page that was saved without it has none left. */
  nap?: number;
}

/** All that a pet remembers. */
export interface Mind extends Mood {
  /** What it is doing, for how many steps it has, and for how many it will. */
  act: string;
  age: number;
  lasts: number;
  goalX: number;
  goalY: number;
  /** Cells/s at which it goes there, where the act leaves that open. */
  hurry: number;
  /** The `owner` of the ball or the animal that it has in mind, and of the ball in its mouth. */
  target: number;
  carried: number;
  /** Where that ball was thrown from. */
  homeX: number;
  homeY: number;
  waits: Waits;
  /** Steps for which a hand has been on it, and since a drop last landed on it. */
  touched: number;
  dry: number;
  isOutOfBreath: boolean;
  /** It has swallowed some of this meal. */
  hasSwallowed?: boolean;

  looks: Looks;
  bend: number;
  stretch: number;
  /** Radians by which its ears trail its head. */
  flop: number;
  blinkIn: number;
  /** Cycles of its gait and of its tail, from 0 to 1. */
  pace: number;
  swish: number;
  /** The way that each piece of its tail points. */
  tail: number[];
  paws: Paw[];
  footing: 'sure' | 'digging' | 'spinning' | 'skidding';
  feet: Feet;
}

/** Steps. A new pet has not just been splashed. */
const LONG_DRY = 600;

export type Pet = Animal<Mind>;

export function createLooks(): Looks {
  return Object.fromEntries(LOOKS.map((name) => [name, 0])) as Looks;
}

export function createMind(feet: Feet): Mind {
  // biome-ignore format: one row for each part of the record
  return {
    act: 'standing', age: 0, lasts: 0, goalX: 0, goalY: 0, hurry: 0,
    target: 0, carried: 0, homeX: 0, homeY: 0, energy: 1, boredom: 0,
    waits: { sniff: 0, eat: 0, refuse: 0, hunt: 0, meet: 0, shake: 0, shy: 0 },
    touched: 0, dry: LONG_DRY, isOutOfBreath: false,
    looks: createLooks(), bend: 0, stretch: 0, flop: 0, blinkIn: 100, pace: 0, swish: 0,
    tail: new Array<number>(TAIL_JOINTS).fill(0),
    paws: [0, 1, 2, 3].map(() => ({ x: 0, y: 0, angle: 0, swing: 0, lift: 0 })),
    footing: 'sure', feet,
  };
}

const steps = (seconds: number): number => Math.round(seconds * STEPS_PER_SECOND);

export function begin(mind: Mind, act: string, seconds: number): void {
  mind.act = act;
  mind.age = 0;
  mind.lasts = steps(seconds);
}

/** The act goes on for at least this long from now. */
export function prolong(mind: Mind, seconds: number): void {
  mind.lasts = Math.max(mind.lasts, mind.age + steps(seconds));
}

export function finish(mind: Mind): void {
  mind.lasts = 0;
}

/** Seconds into the act. */
export const elapsed = (mind: Mind): number => mind.age * DT;

/** True in one step of an act. The first is at 0. */
export const at = (mind: Mind, seconds: number): boolean => mind.age === steps(seconds);

export const every = (mind: Mind, seconds: number): boolean => mind.age % steps(seconds) === 0;

export function countDown(waits: Waits, seconds: number): void {
  for (const name in waits)
    waits[name as keyof Waits] = Math.max(0, (waits[name as keyof Waits] ?? 0) - seconds);
}
