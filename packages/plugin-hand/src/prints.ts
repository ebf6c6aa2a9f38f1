import { type Context, type Gesture, STEPS_PER_SECOND } from '@splodge/kernel';
import { cos, hypot, sin, type Vec2 } from '@splodge/math';
import {
  CellIterator,
  createLoad,
  type Imprint,
  isEmpty,
  LOAD_SIZE,
  type Load,
  type Paper,
  pigmentOf,
} from '@splodge/plugin-paper';
import { depthInHand, HAND_REACH, LEAN, offsetOf, paintingScale } from './anatomy';
import { flatness, handRadius } from './size';

/** What is on the hand between touches. All fingers share it. */
export interface Coating {
  /** What it has picked up from the page. */
  load: Load;
  /** The `#rrggbb` that it was last dipped in, or ''. */
  dippedIn: string;
  /** The 0xrrggbb that it prints, and how much of that is left, from 0 to 1. */
  colour: number;
  paint: number;
  /** The step at which it has dried. */
  dryAt: number;
}

export function cleanCoating(): Coating {
  return { load: createLoad(), dippedIn: '', colour: 0, paint: 0, dryAt: 0 };
}

/** Each print leaves this share of the paint on the hand. Below `SPENT` it prints no more. All tuned by eye. */
const KEPT = 0.68;
const SPENT = 0.15;
const DRIES_IN: number = 15 * STEPS_PER_SECOND;
/** Below this `flatness` only the fingertip touches. */
const FLAT = 0.75;
const UPTAKE = { water: 0.3, goop: 0.4, dust: 0, colour: 0.3, depth: 0.4 };
/** Units of pigment on each cell² of skin that make a full print. */
const FULL_COAT = 0.05;
/** Cells³ of paint that a dipped hand has for finger painting, for each cell² of skin. */
const FINGER_PAINT = 1.6;
/** Radians either way by which the wrist turns, so that a page of prints is not a page of copies. */
const TWIST = 0.4;
const ORIGIN: Readonly<Vec2> = { x: 0, y: 0 };

type Skin = Pick<Imprint, 'x' | 'y' | 'radius' | 'angle' | 'depthAt'>;

/** Handprints: from a colour that the hand was dipped in, or from wet paint that it was pressed in. */
export class Prints {
  private readonly under = new CellIterator();
  private readonly middle: Vec2 = { x: 0, y: 0 };

  constructor(
    private readonly context: Context<{ coating: Coating }>,
    private readonly paper: Paper,
  ) {
    context.on(context.hooks.skip, () => this.wash());
  }

  /** Call it as the hand comes down on the paper. */
  print(gesture: Gesture): void {
    const { context, paper } = this;
    const { coating } = context.state;
    const { colour } = gesture;
    // A hand that comes with no colour has been washed, if it had one before.
    if (context.clock.step > coating.dryAt || colour !== coating.dippedIn) this.wash();
    if (colour && coating.paint < SPENT) {
      coating.colour = Number.parseInt(colour.slice(1), 16);
      coating.paint = 1;
    }
    coating.dippedIn = colour;
    if (coating.paint < SPENT) {
      this.wash();
      return;
    }

    const skin = this.skinOf(gesture);
    const seed = Math.floor(context.dice.between(0, 1e6));
    const angle = skin.angle + context.dice.between(-TWIST, TWIST);
    paper.marks.stamp(
      { ...skin, angle, medium: 'fast', colour: coating.colour, paint: coating.paint, seed },
      'handprint',
    );
    if (!isEmpty(coating.load)) {
      let left = this.eachCell(gesture, () => {}) / (1 - KEPT);
      this.eachCell(gesture, (cell) => paper.give(cell, coating.load, 1 / left--));
    }
    coating.paint *= KEPT;
    coating.dryAt = context.clock.step + DRIES_IN;
  }

  /** Call it as a hand that has stayed in one place lifts. */
  pickUp(gesture: Gesture): void {
    const { context, paper } = this;
    const { coating } = context.state;
    if (gesture.colour || flatness(gesture.size) < FLAT) return;
    const before = pigmentOf(coating.load);
    // Its own last print is thin, and must not count as a puddle.
    const area = this.eachCell(gesture, (cell) => {
      if (coating.paint === 0 || paper.depthAt(cell) > UPTAKE.depth / 2)
        paper.take(cell, coating.load, UPTAKE);
    });
    const paint = Math.min(1, (pigmentOf(coating.load) - before) / (FULL_COAT * area));
    coating.dryAt = context.clock.step + DRIES_IN;
    if (!(paint > Math.max(SPENT, coating.paint))) return;
    coating.paint = paint;
    coating.colour = paper.colourOf(coating.load, 1) & 0xffffff;
  }

  /** A dipped hand that slides paints with its colour. */
  charge({ colour, size }: Gesture, lanes: Load, count: number): void {
    const radius = Math.max(4, handRadius(size));
    const volume = (FINGER_PAINT * Math.PI * radius * radius) / count;
    for (let lane = 0; lane < count; lane++)
      this.paper.make(lanes, 'handprint', 'paint', volume, colour, lane * LOAD_SIZE);
  }

  private wash(): void {
    const { coating } = this.context.state;
    this.paper.discard(coating.load, 'handprint');
    coating.paint = 0;
  }

  /** The skin that touches, placed as the hand's painting is. */
  private skinOf({ x, y, size }: Gesture): Skin {
    if (flatness(size) < FLAT) {
      const radius = Math.max(2.5, handRadius(size));
      return { x, y, radius, angle: LEAN, depthAt: (u, v) => 0.95 - hypot(1.2 * u, v) };
    }
    const turn = this.context.hooks.upright.call() ?? 0;
    const { x: dx, y: dy } = offsetOf(ORIGIN, size, this.middle);
    return {
      x: x + dx * cos(turn) - dy * sin(turn),
      y: y + dx * sin(turn) + dy * cos(turn),
      radius: HAND_REACH * paintingScale(size),
      angle: turn + LEAN,
      depthAt: (u, v) => depthInHand(HAND_REACH * u, HAND_REACH * v) / HAND_REACH,
    };
  }

  /** Visits the cells that are wholly under the skin, and returns how many there are. */
  private eachCell(gesture: Gesture, visit: (cell: number) => void): number {
    const { under } = this;
    const { x, y, radius, angle, depthAt } = this.skinOf(gesture);
    const [c, s] = [cos(angle) / radius, sin(angle) / radius];
    let count = 0;
    for (under.disc(x, y, radius); under.next(); ) {
      const { dx, dy } = under;
      if (radius * depthAt(c * dx + s * dy, c * dy - s * dx) < 0.5) continue;
      count++;
      visit(under.cell);
    }
    return count;
  }
}
