import { hypot, type Vec2 } from '@splodge/math';

/** One finger on the page with one tool. It is state, so `data` must be plain data. */
export interface Gesture<Data = unknown> {
  readonly finger: string;
  readonly tool: string;
  /** Put it on the contacts and sounds that this finger makes. */
  readonly owner: number;
  /** The size slider, from 0 to 1. */
  readonly size: number;
  /** A material's id and a `#rrggbb` colour, or '' where none was chosen. A rainbow's colour changes as it moves. */
  readonly with: string;
  colour: string;
  /** For a rainbow, the band at which it came down. */
  readonly rainbow?: number;
  x: number;
  y: number;
  /** Where the finger was before its latest move. */
  fromX: number;
  fromY: number;
  /** Cells/s over the last few steps, on the page's own clock. */
  vx: number;
  vy: number;
  /** Where the finger was when the last step ran. */
  stepX: number;
  stepY: number;
  /** A pen's force from 0 to 1. A finger gives 0.5. */
  force: number;
  /** Steps since it came down. */
  age: number;
  /** Cells that it has slid in all. */
  travelled: number;
  /** Event times in seconds. They depend on the device, so only `wasTap` and `throwVelocity` read them. */
  readonly downTime: number;
  time: number;
  /** The time, x and y of its latest moves, oldest first. */
  readonly trail: number[];
  data: Data;
}

/** A state machine for one finger. The kernel calls `down`, any moves and holds, then `up` or `cancel`. */
export interface Tool<Data = unknown> {
  readonly id: string;
  /** Throws an `InputError` if the tool cannot be used with that material. */
  checkWith?(material: string): void;
  /** The page has all that it can take of what this brings. It is asked often: change no state. A stroke that makes it true is answered as a refused touch is. */
  isSpent?(): boolean;
  /** Returns the gesture's `data`. */
  down(gesture: Gesture): Data;
  /** May be called many times between two steps. */
  move?(gesture: Gesture<Data>): void;
  /** Once a step, moving or not. */
  hold?(gesture: Gesture<Data>): void;
  up?(gesture: Gesture<Data>): void;
  /** The touch was interrupted. Release whatever is held, and do not complete the action. */
  cancel?(gesture: Gesture<Data>): void;
  /** A number for the tool's picture, such as how far it has swung. */
  pose?(gesture: Gesture<Data>): number;
}

/** A tap lifts within this many seconds and slides under this many cells. Tuned for small hands. */
const TAP_SECONDS = 0.22;
const TAP_CELLS = 5;
/** A throw is measured over the last moments of motion, in seconds. */
const THROW_WINDOW = 0.08;
/** A finger that has not moved for this long was standing still. */
const STILL_SECONDS = 0.07;
const LONGEST_TRAIL = 3 * 32;

export function wasTap(gesture: Gesture): boolean {
  return gesture.time - gesture.downTime <= TAP_SECONDS && gesture.travelled <= TAP_CELLS;
}

/** Moves the gesture to a new place, and records the move in its trail. */
export function slide(gesture: Gesture, x: number, y: number): void {
  gesture.travelled += hypot(x - gesture.x, y - gesture.y);
  gesture.fromX = gesture.x;
  gesture.fromY = gesture.y;
  gesture.x = x;
  gesture.y = y;
  const { trail, time } = gesture;
  trail.push(time, x, y);
  while (trail.length > LONGEST_TRAIL || (trail.length > 6 && time - trail[0] > THROW_WINDOW)) {
    trail.copyWithin(0, 3).length -= 3;
  }
}

/** The finger's speed as it lifts, by the events' own times, so a slow device throws the same. */
export function throwVelocity({ trail, time }: Gesture, out: Vec2): Vec2 {
  const last = trail.length - 3;
  const seconds = trail[last] - trail[0];
  const isMoving = seconds > 0.001 && time - trail[last] <= STILL_SECONDS;
  out.x = isMoving ? (trail[last + 1] - trail[1]) / seconds : 0;
  out.y = isMoving ? (trail[last + 2] - trail[2]) / seconds : 0;
  return out;
}
