import type { Animal } from '@splodge/plugin-creatures';
import { createLoad, type Load } from '@splodge/plugin-paper';
import { GAITS, type Gait, TRIES } from './numbers';

/** `looking` is at a spot with no food, `lost` is where the scent ran out, and `searching` follows a fright. */
export type Act = 'walking' | 'biting' | 'looking' | 'lost' | 'bolting' | 'searching';

/** A move that it has decided on: how many steps of it are left, and what each of those adds. */
export interface Move {
  steps: number;
  x: number;
  y: number;
  angle: number;
  walked: number;
}

export interface Mind {
  act: Act;
  /** Seconds left of any act but walking. */
  timer: number;
  /** Seconds of looking round that it goes back to after a fright. */
  idle: number;
  isScout: boolean;
  isHomeward: boolean;
  isWading: boolean;
  /** Trips that may still bring nothing. At 0 it stays at home. */
  tries: number;
  goalX: number;
  goalY: number;
  homeX: number;
  homeY: number;

  readonly crumb: Load;
  /** 0xaarrggbb, or 0 with no crumb. */
  crumbColour: number;

  /** From 0 to 1: how much scent it has lately felt. */
  onTrail: number;
  /** Seconds for which it goes on by its sense of direction, scent or none. */
  bold: number;
  /** Rad/s of wander. */
  drift: number;
  /** The way that it bolts, wades or turns back, and how fast it bolts. */
  heading: number;
  escapeSpeed: number;

  /** The way that it turned to go round something: 1 for right, −1 for left, and 0 when it is not. */
  side: number;
  /** Cells from where it is going, when it met that thing. */
  metAt: number;
  /** Seconds since it last felt that thing beside it. */
  adrift: number;
  /** Radians that it has turned on the spot since it last took a step. */
  spun: number;
  /** The nearest that it has been to where it is going, and the seconds that it has been held up since. */
  nearest: number;
  stuck: number;
  /** How much stickier than usual it dares to tread. */
  nerve: number;

  /** Pages from earlier releases have none. */
  move?: Move;
  /** Counts its thoughts round to 0, at which it takes in the things and smells round it. */
  glance: number;
  /** The unit direction in which a thing stands close by, and that of a bad smell, or (0, 0). */
  thingX: number;
  thingY: number;
  reekX: number;
  reekY: number;

  /** For its picture: cells walked, and how fast it is turning in rad/s. */
  walked: number;
  turning: number;
}

export type Ant = Animal<Mind>;

/** Cells. Further than any two places on the page are apart. */
const FAR = 1000;

export function createMove(): Move {
  return { steps: 0, x: 0, y: 0, angle: 0, walked: 0 };
}

export function createMind(x: number, y: number): Mind {
  // biome-ignore format: one row for each part of the record
  return {
    act: 'walking', timer: 0, idle: 0, isScout: false, isHomeward: false, isWading: false, tries: TRIES,
    goalX: x, goalY: y, homeX: x, homeY: y,
    crumb: createLoad(), crumbColour: 0,
    onTrail: 0, bold: 0, drift: 0, heading: 0, escapeSpeed: 0,
    side: 0, metAt: 0, adrift: 0, spun: 0, nearest: FAR, stuck: 0, nerve: 0,
    move: createMove(), glance: 0, thingX: 0, thingY: 0, reekX: 0, reekY: 0,
    walked: 0, turning: 0,
  };
}

export function isAnt(animal: Animal): animal is Ant {
  return animal.kind === 'ant';
}

export function isLaden(mind: Mind): boolean {
  return mind.crumbColour !== 0;
}

export function gaitOf(mind: Mind): Gait {
  if (mind.act === 'bolting') return GAITS.bolting;
  if (mind.act !== 'walking') return GAITS.searching;
  if (isLaden(mind)) return GAITS.laden;
  return mind.isScout ? GAITS.scout : GAITS.empty;
}

/** It thinks again in its next step. */
export function interrupt(mind: Mind): void {
  if (mind.move) mind.move.steps = 0;
}

export function begin(mind: Mind, act: Act, seconds = 0): void {
  mind.act = act;
  mind.timer = seconds;
  mind.side = mind.onTrail = 0;
}

/** Starts one leg of a trip. */
export function setOff(mind: Mind, way: 'out' | 'home'): void {
  begin(mind, 'walking');
  mind.isHomeward = way === 'home';
  mind.nearest = FAR;
  mind.stuck = mind.idle = 0;
}

export function turnBack(mind: Mind): void {
  mind.tries--;
  mind.isScout = false;
  setOff(mind, 'home');
}
