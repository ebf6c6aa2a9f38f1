import { defineFigure, type Figure } from '@splodge/kernel';
import type { Animal, Shod } from '../public';

const POSE_FIELDS = [
  'x',
  'y',
  'z',
  'angle',
  'coat',
  /** Waves that have run along its foot. */
  'waves',
  /** Radians for each cell by which its neck and its tail curve, and radians that its shell rocks. */
  'bend',
  'tailBend',
  'rock',
  /** Radians that each eye stalk is turned from where it rests. */
  'leftGaze',
  'rightGaze',
  /** These run from 0 to 1: body out, each stalk out, eyes shut, eyes wide. */
  'out',
  'leftStalk',
  'rightStalk',
  'blink',
  'surprise',
  /** What is on its foot: 0xrrggbb, and how much it covers it. */
  'mess',
  'messCover',
] as const;
export type PoseField = (typeof POSE_FIELDS)[number];

export const SNAIL_FIGURE: Figure<PoseField> = defineFigure('snail', POSE_FIELDS);

export type Act =
  'crawling' | 'looking' | 'grazing' | 'recoiling' | 'turning' | 'tucked' | 'peeping';

type Posed = Exclude<PoseField, 'x' | 'y' | 'z' | 'angle' | 'mess' | 'messCover'>;

export interface Mind extends Shod, Record<Posed, number> {
  act: Act;
  /** Steps that it has been at it, that it means to be, and since it came. */
  age: number;
  span: number;
  clock: number;
  /** The way that it means to go. */
  heading: number;
  /** It is making for (goalX, goalY). */
  hasGoal: boolean;
  goalX: number;
  goalY: number;
  /** The finger that holds it came down somewhere else, so it crawls there and is not carried. */
  isCalled: boolean;
  /** Where each stalk wants to point. */
  leftGlance: number;
  rightGlance: number;
  /** How hard its shell is rocking, from 0 to 1. */
  wobble: number;
  /** Cells that it has crawled since it last laid any trail. */
  unlaid: number;
  /** Its heading is towards leaves; and the `clock` until which it looks for none. */
  isHungry?: boolean;
  fastsUntil?: number;
}

export type Snail = Animal<Mind>;

export function createMind(coat: number, heading: number): Mind {
  // biome-ignore format: one row for each part of the record
  return {
    act: 'crawling', age: 0, span: 480, clock: 0, heading,
    hasGoal: false, goalX: 0, goalY: 0, isCalled: false,
    leftGlance: 0, rightGlance: 0, wobble: 0, unlaid: 0, soles: null,
    coat, waves: 0, bend: 0, tailBend: 0, rock: 0, leftGaze: 0, rightGaze: 0,
    out: 1, leftStalk: 1, rightStalk: 1, blink: 0, surprise: 0,
  };
}

export function begin(mind: Mind, act: Act, steps = 0): void {
  mind.act = act;
  mind.age = 0;
  mind.span = steps;
}

export function setGoal(mind: Mind, x: number, y: number): void {
  mind.hasGoal = true;
  mind.goalX = x;
  mind.goalY = y;
}
