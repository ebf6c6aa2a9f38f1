import { type Context, type Hazard, Hazards } from '@splodge/kernel';
import { clamp, cos, hypot, lerp, Outline, STROKE_SIZE, sin } from '@splodge/math';
import type { Animal } from '../animal';
import type { Species } from '../species';

/** An animal moves once it is within so many seconds of being met, but never for less or more than these cells. */
const WARNING = { seconds: 0.7, least: 14, most: 170 } as const;
/** Cells of a hazard's path that are no refuge, so that the nearest is to the side and never ahead. */
const PATH = 400;
/** The share of its own height that an animal stands over, as it does a card. */
const UNDERFOOT = 1 / 8;
const MOST_PIECES = 8;

/** A hazard, and the ground that it is about to cover. */
export interface Danger {
  hazard: Hazard;
  speed: number;
  readonly soon: Outline;
  readonly path: Outline;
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

  constructor(private readonly context: Context) {}

  /** `extra` is one that is not on show yet. */
  gather(extra?: Hazard): this {
    const hazards = new Hazards();
    this.context.hooks.hazards.call(hazards);
    this.length = 0;
    if (extra) this.add(extra);
    for (const hazard of hazards.all) this.add(hazard);
    return this;
  }

  private add(hazard: Hazard): void {
    this.all[this.length] ??= { hazard, speed: 0, soon: new Outline(), path: new Outline() };
    const danger = this.all[this.length++];
    const { outline, vx, vy } = hazard;
    const speed = hypot(vx, vy);
    danger.hazard = hazard;
    danger.speed = speed;
    danger.soon.clear();
    danger.path.clear();
    if (speed === 0) return;
    const soon = clamp(WARNING.seconds * speed, WARNING.least, WARNING.most) / speed;
    const path = Math.min(PATH / speed, 10 * soon);
    sweep(danger.soon, outline, soon * vx, soon * vy);
    sweep(danger.path, outline, path * vx, path * vy);
  }
}
