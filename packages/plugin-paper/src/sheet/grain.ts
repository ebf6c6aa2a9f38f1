import { columnOf, PAGE_CELLS, rowOf, SQUARE_COUNT, SQUARES_ACROSS } from '@splodge/kernel';
import { noise, smoothstep } from '@splodge/math';

let made: Float32Array | undefined;

/** Cold-pressed paper: bumps of two or three cells on slower swells. The noise is rotated so that no rows show. */
function toothAt(x: number, y: number): number {
  const fine = noise(0.36 * x + 0.27 * y, 0.36 * y - 0.27 * x, 1);
  const middling = noise(0.13 * x - 0.22 * y, 0.13 * y + 0.22 * x, 2);
  const slow = noise(0.1 * x + 0.04 * y, 0.1 * y - 0.04 * x, 3);
  // The sum bunches round a half. This curve spreads it out, near enough evenly.
  return smoothstep(0.5 + 1.42 * (0.54 * fine + 0.29 * middling + 0.17 * slow - 0.5));
}

/** Every sheet has the same grain, so it is made once and never saved. */
export function grainOfPaper(): Float32Array {
  made ??= new Float32Array(PAGE_CELLS).map((_, cell) => toothAt(columnOf(cell), rowOf(cell)));
  return made;
}

/** The steepest that the cockle gets, near enough. Tuned: colour curls a few cells before it dries. */
const COCKLE = 0.016;

/** Wet paper cockles (buckles into low swells), and water flows round them. This is that push, on the coarse grid. */
export function cockleOfPaper(): { across: Float32Array; down: Float32Array } {
  const swell = (at: number, dx: number, dy: number): number => {
    const x = (at % SQUARES_ACROSS) + dx;
    const y = Math.floor(at / SQUARES_ACROSS) + dy;
    return COCKLE * noise(0.56 * x + 0.42 * y, 0.56 * y - 0.42 * x, 4);
  };
  const grid = new Float32Array(SQUARE_COUNT);
  return {
    across: grid.map((_, at) => swell(at, 0, 0.5) - swell(at, 0, -0.5)),
    down: grid.map((_, at) => swell(at, -0.5, 0) - swell(at, 0.5, 0)),
  };
}
