import type { Point } from '@splodge/host';
import type { ColourMixer, Helping } from '@splodge/view';

// Lengths are in radii of the dish, from its middle. All are tuned by eye.
const DOLLOP = 0.4;
/** How far from the finger paint is dragged along, and how far it must travel to mix all of it. */
const REACH = 0.32;
const STIRRING = 11;
/** An outline's points are kept about this far apart, until it has so many. */
const SPACING = 0.035;
const MOST_POINTS = 1500;
/** More than so many dollops spill over, so that a new one always makes a difference. */
const CAPACITY = 10;
/** The golden angle, which keeps each dollop away from the last few. */
const AROUND = 2.4;

export interface Streak {
  readonly colour: string;
  outline: Point[];
}

function disc({ x, y }: Point, radius: number): Point[] {
  return Array.from({ length: 72 }, (_, at) => {
    const angle = (at * Math.PI) / 36;
    const reach = radius * (1 + 0.02 * Math.sin(3 * angle + 9 * x) + 0.008 * Math.sin(7 * angle));
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  });
}

function keptIn({ x, y }: Point): Point {
  const beyond = Math.max(1, Math.hypot(x, y));
  return { x: x / beyond, y: y / beyond };
}

/** Adds a point wherever an outline has been stretched. */
function refined(outline: Point[]): Point[] {
  if (outline.length > MOST_POINTS) return outline;
  return outline.flatMap((point, at) => {
    const next = outline[(at + 1) % outline.length];
    const isFar = Math.hypot(next.x - point.x, next.y - point.y) > 2 * SPACING;
    return isFar ? [point, { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 }] : [point];
  });
}

/** The paint in the mixing dish: streaks that marble as they are stirred, and end as one colour. */
export class Puddle {
  private readonly amounts = new Map<string, number>();
  private streaks: Streak[] = [];
  private dollops = 0;
  /** From 0 to 1. */
  private stirred = 0;

  constructor(private readonly mix: ColourMixer) {}

  /** What it makes once it is stirred, or undefined while it is empty. */
  get colour(): string | undefined {
    const helpings = [...this.amounts].map(([colour, amount]): Helping => ({ colour, amount }));
    return helpings.length > 1 ? this.mix(helpings) : helpings[0]?.colour;
  }

  /** How it looks now, from the bottom up. */
  get look(): Streak[] {
    const { colour: mixed = '', stirred } = this;
    if (stirred === 0) return this.streaks;
    const share = stirred * stirred;
    // Stirring spreads a smooth pool beneath the streaks, and at last there is only that.
    const radius = Math.min(0.96, DOLLOP * Math.sqrt(this.dollops) + 0.2) * Math.sqrt(stirred);
    const pool = { colour: mixed, outline: disc({ x: 0, y: 0 }, radius) };
    if (stirred === 1) return [pool];
    const streaks = this.streaks.map(({ colour, outline }) => ({
      outline,
      colour: this.mix([
        { colour, amount: 1 - share },
        { colour: mixed, amount: share },
      ]),
    }));
    return [pool, ...streaks];
  }

  /** A dollop pushes the rest aside, and each streak keeps its area: r′² = r² + R². */
  add(colour: string): void {
    this.streaks = this.look.slice(-2 * CAPACITY);
    this.stirred = 0;
    const angle = AROUND * this.dollops++;
    const middle = { x: 0.25 * Math.cos(angle), y: 0.25 * Math.sin(angle) };
    this.displace(({ x, y }) => {
      const [dx, dy] = [x - middle.x, y - middle.y];
      const out = Math.sqrt(1 + DOLLOP ** 2 / (dx * dx + dy * dy + 1e-6));
      return { x: middle.x + out * dx, y: middle.y + out * dy };
    });
    this.streaks.push({ colour, outline: disc(middle, DOLLOP) });
    if (this.dollops > CAPACITY)
      for (const [old, amount] of this.amounts) this.amounts.set(old, amount * (1 - 1 / CAPACITY));
    this.amounts.set(colour, (this.amounts.get(colour) ?? 0) + 1);
  }

  stir(from: Point, to: Point): void {
    if (this.dollops === 0 || this.stirred === 1) return;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    // In one long stride, outlines would cross.
    const strides = Math.ceil((3 * length) / REACH);
    const [dx, dy] = [(to.x - from.x) / strides, (to.y - from.y) / strides];
    for (let n = 0; n < strides; n++) {
      this.displace(({ x, y }) => {
        const gap = (x - from.x - n * dx) ** 2 + (y - from.y - n * dy) ** 2;
        const drag = Math.exp(-gap / REACH ** 2);
        return { x: x + drag * dx, y: y + drag * dy };
      });
    }
    this.stirred = Math.min(1, this.stirred + length / STIRRING);
  }

  private displace(move: (point: Point) => Point): void {
    for (const streak of this.streaks)
      streak.outline = refined(streak.outline).map((point) => keptIn(move(point)));
  }
}
