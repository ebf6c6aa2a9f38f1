import { defineFigure, type Figure } from '@splodge/kernel';
import type { Animal, Shod } from '../public';
import { PATIENCE } from './numbers';

const POSE_FIELDS = [
  'x',
  'y',
  'z',
  'angle',
  'coat',
  /** The height of whatever is beneath it, on which its shadow falls. */
  'floor',
  /** Steps since it came, for whatever beats or quivers. */
  'clock',
  /** Strides that it has walked. */
  'strides',
  /** Radians that its head is turned, and that it leans into a turn. */
  'gaze',
  'bank',
  /** These run from 0 to 1: wings beating, front legs rubbing, back legs brushing, tongue out, eyes shut, eyes wide. */
  'buzz',
  'rub',
  'brush',
  'sip',
  'blink',
  'surprise',
  /** What is on its feet: 0xrrggbb, and how much it covers them. */
  'mess',
  'messCover',
] as const;
export type PoseField = (typeof POSE_FIELDS)[number];

export const FLY_FIGURE: Figure<PoseField> = defineFigure('fly', POSE_FIELDS);

export type Act =
  'flying' | 'darting' | 'landing' | 'looking' | 'walking' | 'rubbing' | 'brushing' | 'sipping';

type Posed = Exclude<PoseField, 'x' | 'y' | 'z' | 'angle' | 'mess' | 'messCover'>;

export interface Mind extends Shod, Record<Posed, number> {
  act: Act;
  /** Steps that it has been at it, and that it means to be. */
  age: number;
  span: number;
  /** The way that it flies or walks when nothing draws it. */
  heading: number;
  /** Where it means to land, and the owner of the perch there, or 0. */
  goalX: number;
  goalY: number;
  goalPerch: number;
  /** Where its head wants to point, from straight ahead. */
  glance: number;
  /** Steps until it has sat long enough. */
  restless: number;
  /** Steps for which another press is still the same near miss. */
  missed: number;
  /** Seconds that it will still stay with nothing to come for. */
  patience: number;
}

export type Fly = Animal<Mind>;

export function createMind(coat: number, heading: number): Mind {
  // biome-ignore format: one row for each part of the record
  return {
    act: 'looking', age: 0, span: 40, heading, goalX: 0, goalY: 0, goalPerch: 0, glance: 0,
    restless: 600, missed: 0, patience: PATIENCE.first, soles: null,
    coat, floor: 0, clock: 0, strides: 0, gaze: 0, bank: 0,
    buzz: 0, rub: 0, brush: 0, sip: 0, blink: 0, surprise: 0,
  };
}

export function begin(mind: Mind, act: Act, steps = 0): void {
  mind.act = act;
  mind.age = 0;
  mind.span = steps;
}

export function isAloft({ act }: Mind): boolean {
  return act === 'flying' || act === 'darting' || act === 'landing';
}
