import { DT, lullTurns, SQUARE } from '@splodge/kernel';
import { exp, type Vec2 } from '@splodge/math';
import { blend, clear, fade, type Grid, isAwake, wake } from './grid';
import { BOTTOM_SIDE, COLUMNS, MIDDLE, RIGHT_SIDE, ROWS, VALUES } from './kernels/constants';
import type { Kernels } from './kernels/kernels';
import { fillTables } from './kernels/project';
import { createTwin } from './kernels/twin';
import type { AirContext } from './state';
import { TURN } from './turns';
import { WASM } from './wasm.generated';

/** Seconds in which the paper slows the air e-fold. Tuned so that a wake curls for about a second. */
const SLOWS_IN = 0.5;
/** The share of its speed that a square gives each neighbour in a step. Tuned to smooth a wake's edges. */
const VISCOSITY = 0.02;
/** Cells/s. Air that is nowhere as fast as this is still. */
const STILL = 0.5;
/** Cells/s. A slower wind crosses under half a square in a slow turn. In a lull, animals' and things' draughts count as gentle too. */
const GENTLE = 60;
/** With more in one pass, a square would give away more than it has. */
const MOST_IN_A_PASS = 0.24;

/** Stable fluids on a staggered grid: the wind carries itself, and pressure then keeps it from piling up. */
export class Wind {
  readonly x: Grid;
  readonly y: Grid;
  readonly inflow: Grid;
  readonly kernels: Kernels;

  constructor(private readonly context: AirContext) {
    this.x = context.layers['wind-x'];
    this.y = context.layers['wind-y'];
    this.inflow = context.layers.inflow;
    this.kernels = context.wasm(WASM, createTwin);
    fillTables(context.scratch.sines, context.scratch.pivots);
  }

  at(x: number, y: number, out: Vec2): Vec2 {
    const { steady } = this.context.state;
    const isStirred = isAwake(this.x);
    const column = x / SQUARE - 0.5;
    const row = y / SQUARE - 0.5;
    out.x = steady.x + (isStirred ? blend(this.x, Math.min(COLUMNS - 2, column - 0.5), row) : 0);
    out.y = steady.y + (isStirred ? blend(this.y, column, Math.min(ROWS - 2, row - 0.5)) : 0);
    return out;
  }

  in(square: number, out: Vec2): Vec2 {
    const { steady } = this.context.state;
    const column = square % COLUMNS;
    // The page's own edges have no value, so a square beside one has that of its inner side.
    const left = column > 0 ? square - 1 : square;
    const right = column < COLUMNS - 1 ? square : square - 1;
    const top = square >= COLUMNS ? square - COLUMNS : square;
    const bottom = square < VALUES - COLUMNS ? square : square - COLUMNS;
    out.x = steady.x + 0.5 * (this.x.data[left] + this.x.data[right]);
    out.y = steady.y + 0.5 * (this.y.data[top] + this.y.data[bottom]);
    return out;
  }

  /** Call it once in each usual turn. */
  step(): void {
    const { x, y, inflow, kernels } = this;
    const { state, clock } = this.context;
    const steps =
      isAwake(inflow) || state.gust > lullTurns(clock) * GENTLE ? TURN.usual : TURN.slow;
    if ((clock.step + 1) % steps !== 0 || !(isAwake(x) || isAwake(inflow))) return;
    const { trail, otherTrail, sines, pivots, pressure, waves } = this.context.scratch;
    const kept = exp((-steps * DT) / SLOWS_IN);
    this.trace(steps, RIGHT_SIDE, trail);
    this.trace(steps, BOTTOM_SIDE, otherTrail);
    const peakX = this.carry(x, steps * VISCOSITY, kept, trail);
    const peakY = this.carry(y, steps * VISCOSITY, kept, otherTrail);
    if (Math.max(peakX, peakY) < STILL && !isAwake(inflow)) {
      this.stop();
      return;
    }
    // These sides have no square beyond them, and the kernels count on their being 0.
    for (let at = COLUMNS - 1; at < VALUES; at += COLUMNS) x.data[at] = 0;
    y.data.fill(0, VALUES - COLUMNS);
    // biome-ignore format: the fields, then the tables and the working space
    kernels.project(
      x.pointer, y.pointer, inflow.pointer,
      sines.byteOffset, pivots.byteOffset, pressure.byteOffset, waves.byteOffset,
    );
    state.gust = Math.sqrt(peakX * peakX + peakY * peakY);
  }

  skip(seconds: number): void {
    fade(this.x, exp(-seconds / SLOWS_IN), 0);
    fade(this.y, exp(-seconds / SLOWS_IN), 0);
    this.context.state.gust *= exp(-seconds / SLOWS_IN);
    if (this.context.state.gust < STILL) this.stop();
  }

  /** Finds where the air has come from in so many steps. */
  trace(
    steps: number,
    place: number = MIDDLE,
    trail: Float32Array = this.context.scratch.trail,
  ): void {
    const { x, y, inflow } = this;
    const { steady } = this.context.state;
    this.kernels.trace(
      trail.byteOffset,
      x.pointer,
      y.pointer,
      inflow.pointer,
      place,
      steady.x,
      steady.y,
      steps,
    );
  }

  /** Moves a grid along a trail. Returns its largest size. */
  carry(
    grid: Grid,
    spread: number,
    kept: number,
    trail: Float32Array = this.context.scratch.trail,
  ): number {
    const { padded } = this.context.scratch;
    wake(grid);
    const passes = Math.max(1, Math.ceil(spread / MOST_IN_A_PASS));
    return this.kernels.carry(
      grid.pointer,
      trail.byteOffset,
      padded.byteOffset,
      spread / passes,
      kept,
      passes,
    );
  }

  private stop(): void {
    clear(this.x);
    clear(this.y);
    this.context.state.gust = 0;
  }
}
