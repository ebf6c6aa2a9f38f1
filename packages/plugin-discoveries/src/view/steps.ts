import { cos, sin } from '@splodge/math';
import type { CardScene } from '@splodge/view';

export type Step = CardScene['steps'][number];
type Path = readonly (readonly [number, number])[];
/** A tool's id, or the fields of `use` that say what is in hand. */
type Held = string | { tool: string; with?: string; colour?: string };

/** Colours from the tin. */
export const TIN = {
  red: '#e8283c',
  yellow: '#ffdf20',
  blue: '#1f6fe0',
  purple: '#8743c9',
} as const;

/** Parts of the page, round its middle. */
export const FOCUS = {
  wide: [56, 42, 400, 300],
  middle: [96, 72, 320, 240],
  close: [156, 117, 200, 150],
} as const;

export const pour = (material: string): Held => ({ tool: 'pour', with: material });
export const sift = (material: string): Held => ({ tool: 'sift', with: material });
export const squeeze = (material: string): Held => ({ tool: 'squeeze', with: material });
export const slice = (material: string): Held => ({ tool: 'slice', with: material });
export const paint = (colour: string): Held => ({ tool: 'squeeze', with: 'paint', colour });

/** One finger along a path. If it lifts while it is moving, it throws what it holds. */
export function drag(at: number, held: Held, seconds: number, ...path: Path): Step {
  return { at, do: 'use', ...(typeof held === 'string' ? { tool: held } : held), path, seconds };
}

export const tap = (at: number, held: Held, x: number, y: number): Step =>
  drag(at, held, 0.1, [x, y]);

/** Too slow for a tap, so a ball is set down and not slammed. */
export const put = (at: number, held: Held, x: number, y: number): Step =>
  drag(at, held, 0.4, [x, y]);

/** Round and inwards, to make a heap or a puddle. */
export function swirl(
  at: number,
  held: Held,
  x: number,
  y: number,
  radius = 14,
  seconds = 1.2,
): Step {
  const path = Array.from({ length: 17 }, (_, turn): [number, number] => {
    const [angle, out] = [(turn * Math.PI) / 4, radius * (1 - turn / 20)];
    return [Math.round(x + out * cos(angle)), Math.round(y + out * sin(angle))];
  });
  return drag(at, held, seconds, ...path);
}

/** It is alight at 2.2 s. */
export function lightCandle(x: number, y: number): Step[] {
  return [put(0.8, 'candle', x, y), put(2.2, 'match', x, y - 34)];
}

export const skip = (at: number, seconds: number): Step => ({ at, do: 'skip', seconds });
export const HOUR = 3600;

export function scene(seconds: number, ...steps: Step[]): CardScene {
  return { seconds, steps };
}
