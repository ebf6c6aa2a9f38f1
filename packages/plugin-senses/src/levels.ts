// How strongly each kind of happening shows in its field, and how far it reaches.
import type { Motion } from '@splodge/kernel';
import { hypot3 } from '@splodge/math';

export const CHANNELS = ['noise', 'vibration', 'motion'] as const;
export type Channel = (typeof CHANNELS)[number];

/** Seconds in which each field fades e-fold. Tuned so that blows a third of a second apart stay apart. */
export const FADE_SECONDS: Readonly<Record<Channel, number>> = {
  noise: 0.12,
  vibration: 0.2,
  motion: 0.12,
};

/** Movement below this level leaves no trace. */
export const MOTION_FLOOR = 0.25;
const MOTION_CEILING = 1.5;
/** Cells/s. Well below this walking pace, movement counts by the square of its speed. */
const WALKING_PACE = 30;
/** Cells up, at which a falling thing has gained half of the size that it will. Tuned to a hammer's swing. */
const LOOMING_HEIGHT = 30;
/** kg·cells²/s². A hammer blow, which is vibration 1. */
const UNIT_JOLT = 160_000;
/** Tuned so that a bumped table can move an animal that sits out any hammer. */
const VIBRATION_CEILING = 3;

/** min(1.5, 0.0007·size·v²/(v + 30)) */
export function movementLevel(size: number, speed: number): number {
  return Math.min(MOTION_CEILING, (0.0007 * size * speed * speed) / (speed + WALKING_PACE));
}

/** What comes down looks larger as it nears: size·(1 + (−vz/v)·h/(h + z)), so twice at most. */
export function loomingSize({ size, z, vx, vy, vz }: Motion): number {
  if (vz >= 0) return size;
  const steepness = -vz / hypot3(vx, vy, vz);
  return size * (1 + (steepness * LOOMING_HEIGHT) / (LOOMING_HEIGHT + Math.max(0, z)));
}

/** A wave's height goes as the root of its energy. */
export function joltLevel(energy: number): number {
  return Math.min(VIBRATION_CEILING, Math.sqrt(energy / UNIT_JOLT));
}

/** Cells. Tuned so that a bang lifts a pigeon or a cat over a quarter of the page away, and never a third. */
export function noiseReach(loudness: number): number {
  return 30 + 250 * loudness;
}

/** Cells. Tuned so that a hammer shakes a quarter of the page, and the table all of it. */
export function joltReach(level: number, size: number): number {
  return 100 * level + 4 * size;
}

/** Cells. Tuned so that a rushing thing is seen about a body's length before it arrives. */
export function motionReach(size: number): number {
  return 50 + 3 * size;
}
