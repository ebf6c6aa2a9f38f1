import { SQUARE_COUNT, SQUARES_ACROSS, TILE_COUNT } from '@splodge/kernel';
import { hypot, noise } from '@splodge/math';
import type { Weather } from '../api';
import { squareIn } from './passes';

/** Squares of the coarse grid between two rivulets, and how far their spacing wanders, in turns. */
const SPACING = 4.6;
const WANDER = 1.1;
/** The sideways push for each unit of push ahead. Tuned so that a wet stroke on a tilt ends in drips. */
const GATHERING = 0.55;

/** From −1 to 1: which way the water is drawn, across a flow, at one place. */
function sideways(across: number, along: number, seed: number): number {
  const turns = across / SPACING + WANDER * noise(across / 5, along / 14, seed);
  return 4 * Math.abs(turns - Math.floor(turns) - 0.5) - 1;
}

/** Lanes run in the nearest of four headings: across the page, down it, and along each diagonal. */
const HEADING_X = [1, 0, Math.SQRT1_2, Math.SQRT1_2];
const HEADING_Y = [0, 1, Math.SQRT1_2, -Math.SQRT1_2];
/** tan 22.5°, where one heading gives way to the next. */
const HALFWAY = Math.SQRT2 - 1;

function headingOf(x: number, y: number): number {
  if (Math.abs(y) < HALFWAY * Math.abs(x)) return 0;
  if (Math.abs(x) < HALFWAY * Math.abs(y)) return 1;
  return x * y > 0 ? 2 : 3;
}

function lanesAlong(x: number, heading: number): Float32Array {
  const y = HEADING_Y[heading];
  return new Float32Array(SQUARE_COUNT).map((_, at) => {
    const [column, row] = [at % SQUARES_ACROSS, Math.floor(at / SQUARES_ACROSS)];
    return sideways(y * column - x * row, x * column + y * row, 4 + heading);
  });
}

/**
 * A real sheet of running water breaks into rivulets, because its deeper parts outrun the rest. The
 * flow is too coarse to do that by itself, so whatever drives it also draws it sideways into lanes, in the
 * tiles that are marked.
 */
export function createRivulets(): (weather: Weather, tiles: Uint8Array) => void {
  const lanes = HEADING_X.map(lanesAlong);
  return ({ slopeX, slopeY, pushX, pushY }, tiles) => {
    for (let n = 0; n < 4 * TILE_COUNT; n++) {
      if (!tiles[n >> 2]) continue;
      const at = squareIn(n >> 2, n & 3);
      const x = slopeX + pushX[at];
      const y = slopeY + pushY[at];
      const heading = headingOf(x, y);
      const drawn = GATHERING * lanes[heading][at] * hypot(x, y);
      pushX[at] += drawn * HEADING_Y[heading];
      pushY[at] -= drawn * HEADING_X[heading];
    }
  };
}
