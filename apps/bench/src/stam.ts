// The method of Stam's "Real-Time Fluid Dynamics for Games" (2003), on the air's own grid:
// implicit diffusion, tracing back, and a pressure solve, each by twenty Gauss-Seidel sweeps.
import { DT } from '@splodge/kernel';

export const COLUMNS = 64;
export const ROWS = 48;
/** A row, with a border value at each end. */
const ROW = COLUMNS + 2;
const SWEEPS = 20;
/** Squares²/s. */
const VISCOSITY = 1;
const DIFFUSION = 1;

type Field = Float32Array;
/** What a border value is, as a multiple of its inner neighbour: at the sides, and at top and bottom. */
type Mirror = readonly [sides: number, ends: number];
const PLAIN: Mirror = [1, 1];
const ACROSS: Mirror = [-1, 1];
const DOWN: Mirror = [1, -1];

const createField = (): Field => new Float32Array(ROW * (ROWS + 2));

export function placeOf(column: number, row: number): number {
  return (row + 1) * ROW + column + 1;
}

function mirror(field: Field, [sides, ends]: Mirror): void {
  for (let at = ROW; at <= ROWS * ROW; at += ROW) {
    field[at] = sides * field[at + 1];
    field[at + COLUMNS + 1] = sides * field[at + COLUMNS];
  }
  for (let at = 0; at < ROW; at++) {
    field[at] = ends * field[at + ROW];
    field[at + (ROWS + 1) * ROW] = ends * field[at + ROWS * ROW];
  }
}

/** Solves own·x − others·(the sum of its four neighbours) = given. */
function relax(field: Field, given: Field, others: number, own: number, border: Mirror): void {
  const scale = 1 / own;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let row = 1; row <= ROWS; row++) {
      for (let at = row * ROW + 1, end = at + COLUMNS; at < end; at++) {
        const round = field[at + 1] + field[at - ROW] + field[at + ROW] + field[at - 1];
        field[at] = (given[at] + others * round) * scale;
      }
    }
    mirror(field, border);
  }
}

function diffuse(to: Field, from: Field, rate: number, border: Mirror): void {
  to.set(from);
  relax(to, from, rate * DT, 1 + 4 * rate * DT, border);
}

function advect(to: Field, from: Field, windX: Field, windY: Field, border: Mirror): void {
  for (let row = 1; row <= ROWS; row++) {
    for (let column = 1, at = row * ROW + 1; column <= COLUMNS; column++, at++) {
      const x = Math.min(COLUMNS + 0.5, Math.max(0.5, column - DT * windX[at]));
      const y = Math.min(ROWS + 0.5, Math.max(0.5, row - DT * windY[at]));
      const left = x | 0;
      const top = y | 0;
      const corner = top * ROW + left;
      const upper = from[corner] + (x - left) * (from[corner + 1] - from[corner]);
      const lower = from[corner + ROW] + (x - left) * (from[corner + ROW + 1] - from[corner + ROW]);
      to[at] = upper + (y - top) * (lower - upper);
    }
  }
  mirror(to, border);
}

export class StamAir {
  /** Squares a second, at each square's middle. */
  readonly windX = createField();
  readonly windY = createField();
  readonly gases: readonly Field[];
  private readonly spareX = createField();
  private readonly spareY = createField();
  private readonly pressure = createField();
  private readonly source = createField();

  constructor(gases: number) {
    this.gases = Array.from({ length: gases }, createField);
  }

  step(): void {
    const { windX, windY, spareX, spareY } = this;
    diffuse(spareX, windX, VISCOSITY, ACROSS);
    diffuse(spareY, windY, VISCOSITY, DOWN);
    this.project(spareX, spareY);
    advect(windX, spareX, spareX, spareY, ACROSS);
    advect(windY, spareY, spareX, spareY, DOWN);
    this.project(windX, windY);
    for (const gas of this.gases) {
      diffuse(spareX, gas, DIFFUSION, PLAIN);
      advect(gas, spareX, windX, windY, PLAIN);
    }
  }

  divergenceAt(at: number, x = this.windX, y = this.windY): number {
    return (x[at + 1] - x[at - 1] + y[at + ROW] - y[at - ROW]) / 2;
  }

  private project(x: Field, y: Field): void {
    const { pressure, source } = this;
    for (let row = 1; row <= ROWS; row++) {
      for (let at = row * ROW + 1, end = at + COLUMNS; at < end; at++)
        source[at] = -this.divergenceAt(at, x, y);
    }
    relax(pressure.fill(0), source, 1, 4, PLAIN);
    for (let row = 1; row <= ROWS; row++) {
      for (let at = row * ROW + 1, end = at + COLUMNS; at < end; at++) {
        x[at] -= (pressure[at + 1] - pressure[at - 1]) / 2;
        y[at] -= (pressure[at + ROW] - pressure[at - ROW]) / 2;
      }
    }
    mirror(x, ACROSS);
    mirror(y, DOWN);
  }
}
