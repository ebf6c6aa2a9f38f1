import { defineFigure, type Figure } from '@splodge/kernel';
import type { Animal, Shod } from '../public';

const POSE_FIELDS = [
  'x',
  'y',
  'z',
  'angle',
  'coat',
  /** Cells that the head is thrust forward, and radians that it is turned. */
  'thrust',
  'gaze',
  /** Radians that the body swings with each step. */
  'sway',
  /** These run from 0 to 1: head down, eyes shut, eyes wide, neck puffed, tail fanned, wings open. */
  'dip',
  'blink',
  'surprise',
  'puff',
  'fan',
  'spread',
  /** How far through a wing beat it is, and how deep the beat is: 0 is a glide. */
  'beat',
  'effort',
  /** 1 while its feet are on the paper. */
  'standing',
] as const;
export type PoseField = (typeof POSE_FIELDS)[number];

/**
 * Its extras are x, y, angle and lift for each foot, left first. Then come a colour and how much it
 * covers, for each foot.
 */
export const PIGEON_FIGURE: Figure<PoseField> = defineFigure('pigeon', POSE_FIELDS);

export type Act =
  | 'standing'
  | 'walking'
  | 'foraging'
  | 'pecking'
  | 'looking'
  | 'cooing'
  | 'flapping'
  | 'flying'
  | 'dozing';

/** In the page's frame, so a planted foot stays where it is. */
export interface Foot {
  x: number;
  y: number;
  angle: number;
  lift: number;
}

export interface Mind
  extends Shod,
    Record<Exclude<PoseField, 'x' | 'y' | 'z' | 'angle' | 'standing'>, number> {
  act: Act;
  /** Steps that it has been at it, and that it means to be. */
  age: number;
  span: number;
  /** Where it is walking or flying to. */
  goalX: number;
  goalY: number;
  /** Where its head wants to point, from straight ahead. */
  glance: number;
  /** Steps until it next blinks. */
  blinkIn: number;
  feet: [Foot, Foot];
  /** Which foot moves next, and how far through its step it is; 0 when both are down. */
  swinging: number;
  stride: number;
  /** Steps for which it holds its course, before it steers for the goal. */
  bolting: number;
}

export type Pigeon = Animal<Mind>;

export function createMind(coat: number): Mind {
  const foot = (): Foot => ({ x: 0, y: 0, angle: 0, lift: 0 });
  // biome-ignore format: one row for each part of the record
  return {
    act: 'standing', age: 0, span: 20, goalX: 0, goalY: 0, glance: 0, blinkIn: 90,
    feet: [foot(), foot()], swinging: 0, stride: 0, bolting: 0, soles: null,
    coat, thrust: 0, gaze: 0, sway: 0, dip: 0, blink: 0, surprise: 0,
    puff: 0, fan: 0, spread: 0, beat: 0, effort: 0,
  };
}

export function begin(mind: Mind, act: Act, steps = 0): void {
  mind.act = act;
  mind.age = 0;
  mind.span = steps;
}
