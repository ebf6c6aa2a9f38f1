import type { Command } from '@splodge/kernel';
import { clamp } from '@splodge/math';

/** g. No reading is steeper along either axis. */
export const STEEPEST = 2;
/** Readings are rounded to this many notches to the g: about half a degree each. */
const NOTCHES = 100;
/** A reading must move this many notches to count, so that noise at a notch's edge sends nothing. */
const LEAST_MOVE = 1.5;

/**
 * Turns a motion sensor's readings, in g, into `tilt` commands, or into nothing while they only
 * tremble. The first command starts the rest pose, so make a new one for each page that is opened.
 */
export function createTiltReader(): (x: number, y: number) => Command | undefined {
  let last: { x: number; y: number } | undefined;
  return (readingX, readingY) => {
    if (!Number.isFinite(readingX + readingY)) return undefined;
    const x = NOTCHES * clamp(readingX, -STEEPEST, STEEPEST);
    const y = NOTCHES * clamp(readingY, -STEEPEST, STEEPEST);
    if (last && Math.max(Math.abs(x - last.x), Math.abs(y - last.y)) < LEAST_MOVE) return undefined;
    const rest = last ? {} : { rest: true };
    // Adding 0 turns −0, which JSON cannot hold, into 0.
    last = { x: Math.round(x) + 0, y: Math.round(y) + 0 };
    return { do: 'tilt', x: last.x / NOTCHES, y: last.y / NOTCHES, ...rest };
  };
}
