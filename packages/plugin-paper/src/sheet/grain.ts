import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { noise, smoothstep } from '@splodge/math';

let made: Float32Array | undefined;

/** Cold-pressed paper: bumps of two or three cells on slower swells. Turned, so no rows show. */
function toothAt(x: number, y: number): number {
  const fine = noise(0.36 * x + 0.27 * y, 0.36 * y - 0.27 * x, 1);
  const middling = noise(0.13 * x - 0.22 * y, 0.13 * y + 0.22 * x, 2);
  const slow = noise(0.1 * x + 0.04 * y, 0.1 * y - 0.04 * x, 3);
  // The sum bunches round a half. This curve spreads it out, near enough evenly.
  return smoothstep(0.5 + 1.42 * (0.54 * fine + 0.29 * middling + 0.17 * slow - 0.5));
}

/** Every sheet has the same grain, so it is made once and never saved. */
export function grainOfPaper(): Float32Array {
  made ??= new Float32Array(PAGE_WIDTH * PAGE_HEIGHT).map((_, cell) =>
    toothAt(cell % PAGE_WIDTH, Math.floor(cell / PAGE_WIDTH)),
  );
  return made;
}

/** The steepest that the cockle gets, near enough. Tuned: colour curls a few cells before it dries. */
const COCKLE = 0.016;

/** Wet paper cockles, and water circles the swells. This is that push, on the 64 × 48 grid. */
export function cockleOfPaper(): { across: Float32Array; down: Float32Array } {
  const swell = (at: number, dx: number, dy: number): number => {
    const x = (at % 64) + dx;
    const y = Math.floor(at / 64) + dy;
    return COCKLE * noise(0.56 * x + 0.42 * y, 0.56 * y - 0.42 * x, 4);
  };
  const grid = new Float32Array(64 * 48);
  return {
    across: grid.map((_, at) => swell(at, 0, 0.5) - swell(at, 0, -0.5)),
    down: grid.map((_, at) => swell(at, -0.5, 0) - swell(at, 0.5, 0)),
  };
}
