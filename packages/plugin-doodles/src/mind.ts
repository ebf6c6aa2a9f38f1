import type { Context } from '@splodge/kernel';
import { clamp, Heading, type Vec2 } from '@splodge/math';
import type { Stickers } from '@splodge/plugin-bits';
import type { Animal, Creatures, Shod, Soles } from '@splodge/plugin-creatures';
import type { Rider } from '@splodge/plugin-cut-outs';
import type { Stance } from './figures';
import type { Build } from './shape/build';

export const KIND = 'doodle';

// biome-ignore format: one row
export type Act = 'waking' | 'resting' | 'roaming' | 'coming' | 'fleeing' | 'sniffing' | 'seeking' | 'eating' | 'meeting' | 'greeting' | 'shaking' | 'giggling' | 'sleeping' | 'lying' | 'leaving';

export interface Mind extends Shod {
  readonly build: Build;
  readonly stance: Stance;
  readonly stickers: Rider[];
  doing: Act;
  /** Seconds that it has been doing that, and after which it stops. */
  since: number;
  until: number;
  /** Where it is going, and what it is looking at. */
  readonly goal: Vec2;
  readonly sight: Vec2;
  /** The way that it is going. */
  heading: number;
  /** The owner of the doodle that it is meeting. */
  friend: number;
  /** Seconds until it is ready to greet, to eat, to sleep and to blink. */
  readonly waits: Record<'greet' | 'eat' | 'sleep' | 'blink', number>;
  /** The speed of its pupils. */
  readonly rattle: Vec2;
  /** The height of a jump that is no part of its gait, and its speed. */
  jump: number;
  jumpSpeed: number;
}

export type Doodle = Animal<Mind>;

/** What the parts of the species work with. */
export interface Kit {
  readonly context: Context;
  readonly creatures: Creatures;
  readonly soles: Soles;
  readonly bits?: Stickers;
  /** The angle on the page of a picture that is upright on the screen. */
  upright(): number;
}

/** Seconds of play after which it is sleepy. */
export const STAMINA = 70;

export function createMind(build: Build, at: Readonly<Vec2>, tilt: number): Mind {
  // biome-ignore format: one row for each part of the record
  return {
    build, stickers: [], soles: null, doing: 'waking', since: 0, until: 1.25, heading: 0, friend: 0,
    goal: { x: at.x, y: at.y }, sight: { x: at.x, y: at.y }, rattle: { x: 0, y: 0 }, jump: 0, jumpSpeed: 0,
    waits: { greet: 4, eat: 3, sleep: STAMINA, blink: 1.35 },
    stance: {
      scale: 1, facing: 1, tilt, phase: 0, effort: 0, stretch: 0, lean: 0, alive: 0, flail: 0,
      lids: 0, goggle: 0, pupilX: 0.6, pupilY: -0.7, age: 0, slept: 0, glad: 0,
    },
  };
}

export function isDoodle(animal: Animal): animal is Doodle {
  return animal.kind === KIND;
}

export function begin(mind: Mind, act: Act, seconds: number, goal?: Readonly<Vec2>): void {
  mind.doing = act;
  mind.since = 0;
  mind.until = seconds;
  if (!goal) return;
  mind.goal.x = mind.sight.x = goal.x;
  mind.goal.y = mind.sight.y = goal.y;
}

/** Cells along its longer side, as it goes about. */
export function sizeOf({ width, height, scale }: Build): number {
  return scale * Math.max(width, height);
}

/** Small ones are quick and shrill, and big ones slow and deep. As for a pendulum, it goes as 1/√size. */
export function tempoOf(build: Build): number {
  return clamp(Math.sqrt(90 / sizeOf(build)), 0.65, 1.7);
}

export function speak({ context }: Kit, doodle: Doodle, voice: string, loudness = 0.14): void {
  context.sound(voice, doodle.x, doodle.y, loudness, doodle.owner, tempoOf(doodle.mind.build));
}

/** It is asked for many points of one doodle in a row. */
const [leaning, standing] = [new Heading(), new Heading()];
const point: Vec2 = { x: 0, y: 0 };

/** Where a place of its build is on the page. The record is reused. */
export function onPage(doodle: Doodle, { x, y }: Readonly<Vec2>, upright: number): Readonly<Vec2> {
  const { scale, facing, tilt } = doodle.mind.stance;
  const { x: c, y: s } = leaning.at(upright + tilt);
  const way = standing.at(upright);
  // What is off the paper is drawn that far up the screen.
  point.x = doodle.x + scale * (c * facing * x - s * y) + doodle.z * way.y;
  point.y = doodle.y + scale * (s * facing * x + c * y) - doodle.z * way.x;
  return point;
}
