// The same jet and the same whiffs of every gas, for our air and for Stam's.
import { definePlugin, type LayerSpec, World } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { plugins } from '@splodge/preset';
import { COLUMNS, placeOf, ROWS, StamAir } from './stam';

/** Cells along the side of a square of air. */
const SQUARE = 8;
/** In cells and cells/s. */
const JET = { x: 160, y: 190, radius: 40, speed: 120 };
/** Squares that whiffs stand apart. */
const SPACING = 3;

export interface Draught {
  /** Blows the jet and tops up the gases. */
  stir(): void;
  step(): void;
  divergenceAt(column: number, row: number): number;
}

export function countGases(): number {
  return new World({ plugins }).api(air).gases.length;
}

export function ourDraught(count: number): Draught {
  const layers: Record<string, LayerSpec<'f32'>> = {};
  for (let at = 0; at < count; at++) layers[`gas-${at}`] = { type: 'f32', cell: SQUARE };
  const whiffs = definePlugin({
    id: 'whiffs',
    version: '1.0.0',
    requires: { air: '^1.0.0' },
    layers,
    setup: (context) =>
      Object.values(context.layers).map((layer) =>
        context.require(air).carry(layer, { fadesIn: 3, spreads: SQUARE * SQUARE }),
      ),
  });
  const world = new World({ plugins: [air, whiffs] });
  const { push } = world.api(air);
  const gases = world.api(whiffs);
  const [x, y] = ['air.wind-x', 'air.wind-y'].flatMap((name) =>
    world.layers.filter(({ id }) => id === name).map(({ data }) => data),
  );
  return {
    stir() {
      push(JET.x, JET.y, JET.radius, JET.speed, 0);
      for (let at = 0; at < count; at++) gases[at].raise(JET.x + at * SPACING * SQUARE, JET.y, 1);
    },
    // The air is solved once in two of the world's steps.
    step() {
      world.step();
      world.step();
    },
    divergenceAt(column, row) {
      const at = row * COLUMNS + column;
      return x[at] - x[at - 1] + y[at] - y[at - COLUMNS];
    },
  };
}

export function stamsDraught(count: number): Draught {
  const stam = new StamAir(count);
  const [x, y, reach] = [JET.x, JET.y, JET.radius].map((cells) => Math.round(cells / SQUARE));
  // Ours rounds faint values to 0. A background spares his the slow, subnormal numbers too.
  for (const gas of stam.gases) gas.fill(0.001);
  return {
    stir() {
      for (let row = y - reach; row <= y + reach; row++) {
        for (let column = x - reach; column <= x + reach; column++) {
          const hold = Math.min(1, Math.max(0, reach + 0.5 - Math.hypot(column - x, row - y)));
          const at = placeOf(column, row);
          stam.windX[at] += hold * (JET.speed / SQUARE - stam.windX[at]);
          stam.windY[at] -= hold * stam.windY[at];
        }
      }
      for (const [at, gas] of stam.gases.entries()) gas[placeOf(x + at * SPACING, y)] = 1;
    },
    step: () => stam.step(),
    divergenceAt: (column, row) => stam.divergenceAt(placeOf(column, row)),
  };
}

/** The share of a sudden jet's divergence that is left after a step, by root mean square. */
export function divergenceLeft(still: Draught): number {
  const measure = (): number => {
    let sum = 0;
    for (let row = 1; row < ROWS - 1; row++) {
      for (let column = 1; column < COLUMNS - 1; column++)
        sum += still.divergenceAt(column, row) ** 2;
    }
    return Math.sqrt(sum);
  };
  still.stir();
  const before = measure();
  still.step();
  return measure() / before;
}
