import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { Dice, hypot, TAU } from '@splodge/math';
import { insist } from '../row';
import type { Runner } from '../timing';

const COVERED = 1 / 5;
/** Radii a second, so that a disc meets others as often whatever their number. */
const SPEED = 12;

/** Lengths are in radii, and each engine scales them to suit itself. */
export interface Disc {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export interface Floor {
  readonly width: number;
  readonly height: number;
  readonly discs: readonly Disc[];
}

/** Perfectly bouncy discs with no friction, gravity or sleep, between four walls. */
export interface Engine {
  step(): void;
  read(index: number): Disc;
  setVelocity(index: number, vx: number, vy: number): void;
  free?(): void;
}

export function createFloor(count: number): Floor {
  const height = Math.sqrt((count * Math.PI * PAGE_HEIGHT) / COVERED / PAGE_WIDTH);
  const width = (height * PAGE_WIDTH) / PAGE_HEIGHT;
  const columns = Math.ceil(Math.sqrt((count * width) / height));
  const rows = Math.ceil(count / columns);
  const dice = new Dice(count);
  // In no order, as a child would put them down, so that neighbours are not neighbours in memory.
  const places = Array.from({ length: count }, (_, place) => ({ place, roll: dice.roll() }));
  const discs = places
    .sort((a, b) => a.roll - b.roll)
    .map(({ place }) => {
      const angle = dice.between(0, TAU);
      return {
        x: (((place % columns) + 0.5) * width) / columns,
        y: ((Math.floor(place / columns) + 0.5) * height) / rows,
        vx: SPEED * Math.cos(angle),
        vy: SPEED * Math.sin(angle),
      };
    });
  return { width, height, discs };
}

function readAll(engine: Engine, { discs }: Floor): Disc[] {
  return discs.map((_, index) => engine.read(index));
}

/** Engines lose energy at different rates, so each turn starts with all of it put back. */
export function bouncing(engine: Engine, floor: Floor): Runner {
  const batch = Math.ceil(200 / floor.discs.length);
  return {
    step: () => engine.step(),
    batch,
    turn: Math.ceil(40 / batch),
    prepare() {
      const discs = readAll(engine, floor);
      const energy = discs.reduce((sum, { vx, vy }) => sum + vx * vx + vy * vy, 0);
      const gain = SPEED / Math.sqrt(energy / discs.length);
      for (const [index, { vx, vy }] of discs.entries())
        engine.setVelocity(index, gain * vx, gain * vy);
    },
  };
}

/** Of discs that passed through each other, about a third would be deep in another at any moment. */
export function insistOnBumps(name: string, engine: Engine, floor: Floor): void {
  const discs = readAll(engine, floor);
  const isInside = ({ x, y }: Disc): boolean =>
    x > 0 && y > 0 && x < floor.width && y < floor.height;
  insist(discs.every(isInside), `${name} has lost a disc`);
  const sunk = discs.filter((a) => discs.some((b) => a !== b && hypot(a.x - b.x, a.y - b.y) < 1.4));
  insist(sunk.length <= 0.1 * discs.length, `${name} lets discs pass through each other`);
}
