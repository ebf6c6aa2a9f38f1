import { type Context, Hazard, Hazards } from '@splodge/kernel';
import { clamp, cos, hypot, lerp, Outline, STROKE_SIZE, sin, type Vec2 } from '@splodge/math';
import type { Animal } from '../animal';
import { BoxIndex } from '../box-index';
import { outOfSight } from '../edges';
import type { Species } from '../species';

/** An animal moves once it is within so many seconds of being met, but never for less or more than these cells. */
const WARNING = { seconds: 0.7, least: 14, most: 170 } as const;
/** Cells of a hazard's path that are no refuge, so that the nearest is to the side and never ahead. */
const PATH = 400;
/** The share of its own height that an animal stands over, as it does a card. */
const UNDERFOOT = 1 / 8;
const MOST_PIECES = 8;

const squared = (x: number): number => x * x;

/** A circle round a picture. */
export interface Circle extends Vec2 {
  radius: number;
}

export function encircle(out: Circle, { left, top, right, bottom }: Outline): Circle {
  out.x = (left + right) / 2;
  out.y = (top + bottom) / 2;
  out.radius = hypot(right - left, bottom - top) / 2;
  return out;
}

/** Covers what a picture passes over in a move. */
function sweep(out: Outline, { strokes, length }: Outline, dx: number, dy: number): void {
  for (let at = 0; at < length; at += STROKE_SIZE) {
    const radius = strokes[at + 4];
    const spineX = strokes[at + 2] - strokes[at];
    const spineY = strokes[at + 3] - strokes[at + 1];
    const across = Math.abs(spineX * dy - spineY * dx) / hypot(dx, dy);
    const pieces = clamp(Math.ceil(across / radius), 1, MOST_PIECES);
    for (let n = 0; n <= pieces; n++) {
      const x = lerp(strokes[at], strokes[at + 2], n / pieces);
      const y = lerp(strokes[at + 1], strokes[at + 3], n / pieces);
      out.add(radius, x, y, x + dx, y + dy);
    }
  }
}

/** A hazard, and the ground that it is about to cover. Most come near no animal, so that is worked out only if asked for. */
export class Danger {
  hazard: Hazard = new Hazard();
  speed = 0;
  /** Seconds of its way: those that animals make way for, and those that are no refuge. */
  warning = 0;
  private foreseen = 0;
  private readonly circle: Circle = { x: 0, y: 0, radius: 0 };
  private readonly swept = { soon: new Outline(), path: new Outline() };

  follow(hazard: Hazard): void {
    const speed = hypot(hazard.vx, hazard.vy);
    this.hazard = hazard;
    this.speed = speed;
    this.warning = speed && clamp(WARNING.seconds * speed, WARNING.least, WARNING.most) / speed;
    this.foreseen = speed && Math.min(PATH / speed, 10 * this.warning);
    encircle(this.circle, hazard.outline);
    this.swept.soon.length = this.swept.path.length = 0;
  }

  get soon(): Outline {
    return this.sweptIn(this.warning, this.swept.soon);
  }

  get path(): Outline {
    return this.sweptIn(this.foreseen, this.swept.path);
  }

  /** A quick test: false only if neither it nor its path comes within `reach` of a point. */
  mayPass(x: number, y: number, reach: number): boolean {
    const { circle } = this;
    return (
      this.squaredToWay(x - circle.x, y - circle.y, this.foreseen) < squared(reach + circle.radius)
    );
  }

  /** The same for its berth, now and soon. */
  mayMeet(x: number, y: number, reach: number): boolean {
    const { circle, hazard } = this;
    const within = reach + hazard.berth + circle.radius;
    return this.squaredToWay(x - circle.x, y - circle.y, this.warning) < squared(within);
  }

  /** Cells that a disc must go to be out of its path, at the least. It reads only the start of the first stroke. */
  depthOf(x: number, y: number, radius: number): number {
    const { strokes, length } = this.hazard.outline;
    if (length === 0) return 0;
    return (
      radius +
      strokes[4] -
      Math.sqrt(this.squaredToWay(x - strokes[0], y - strokes[1], this.foreseen))
    );
  }

  /** From a point to the line that runs from 0 as far as it goes in so many seconds. */
  private squaredToWay(x: number, y: number, seconds: number): number {
    const { vx, vy } = this.hazard;
    const when = seconds && clamp((x * vx + y * vy) / squared(this.speed), 0, seconds);
    return squared(x - when * vx) + squared(y - when * vy);
  }

  private sweptIn(seconds: number, out: Outline): Outline {
    const { outline, vx, vy } = this.hazard;
    if (out.length > 0) return out;
    out.clear();
    if (seconds > 0) sweep(out, outline, seconds * vx, seconds * vy);
    return out;
  }
}

/** Whether a hazard is anything to this animal: not under its feet, nor the toy in front of it. */
export function concerns(hazard: Hazard, animal: Animal, species: Species): boolean {
  if (hazard.top <= animal.z + UNDERFOOT * species.height) return false;
  if (hazard.owner === 0) return true;
  if (hazard.owner !== species.toy?.(animal)) return hazard.owner !== animal.owner;
  const { left, top, right, bottom } = hazard.outline;
  const { x, y, angle, radius, halfLength } = animal;
  const ahead = ((left + right) / 2 - x) * cos(angle) + ((top + bottom) / 2 - y) * sin(angle);
  return ahead < halfLength + radius + (right - left) / 4;
}

/** All the hazards of one moment. They are asked for afresh before each use, so they are not state. */
export class Dangers {
  /** Only the first `length` are in use. */
  readonly all: Danger[] = [];
  length = 0;
  /** By the box round where each is and soon will be, with its berth. */
  private readonly index = new BoxIndex<Danger>();
  private readonly found: Danger[] = [];

  constructor(private readonly context: Context) {}

  /** `extra` is one that is not on show yet. */
  gather(extra?: Hazard): this {
    const hazards = new Hazards();
    this.context.hooks.hazards.call(hazards);
    this.length = 0;
    this.index.start(this.all, hazards.all.length + 1);
    if (extra) this.add(extra);
    for (const hazard of hazards.all) this.add(hazard);
    this.index.finish();
    return this;
  }

  /** Those that could matter to an animal, without working out its outline. The list is reused. */
  round(animal: Animal): readonly Danger[] {
    const { found } = this;
    const { x, y } = animal;
    const reach = outOfSight(animal) + animal.z;
    const near = this.index.near(x, y, reach);
    let count = 0;
    for (let at = 0; at < near.length; at++)
      if (near[at].mayMeet(x, y, reach)) found[count++] = near[at];
    while (found.length > count) found.pop();
    return found;
  }

  private add(hazard: Hazard): void {
    this.all[this.length] ??= new Danger();
    const danger = this.all[this.length];
    danger.follow(hazard);
    const { outline, berth } = hazard;
    const dx = danger.warning * hazard.vx;
    const dy = danger.warning * hazard.vy;
    this.index.add(
      this.length++,
      outline.left + Math.min(0, dx) - berth,
      outline.top + Math.min(0, dy) - berth,
      outline.right + Math.max(0, dx) + berth,
      outline.bottom + Math.max(0, dy) + berth,
    );
  }
}
