import { DT } from '@splodge/kernel';
import { clamp, noise, smoothstep } from '@splodge/math';
import { PAPER_FLAMMABILITY } from './fuel';

/** Fire moves on once in this many steps. That is a turn. */
export const TURN_STEPS = 3;
export const TURN: number = TURN_STEPS * DT;
/** Turns that a cell burns for. */
export const LIFE = 32;
/** Turns in which it chars the paper fully. */
export const CHARS_IN = 14;
/** What a fresh flame has to spend. */
export const FULL_VIGOUR = 255;
/** Cells/s of air that put a flame out. */
export const BLOWS_OUT = 70;

/** Cells/s over bare paper in still air: slow enough for a child to fetch the water. */
const CREEP = 5;
/** Cells that one match's fire goes, on average, before it has died down. */
const REACH = 44;
/** Cells/s of wind that make it run 1.6 times as fast, and as far. */
const LEANING = 25;

/** How much the wind along a direction helps: from 0.35 against it to 2.2 with it. */
export function windHelp(tailwind: number): number {
  return clamp(1 + (0.6 * tailwind) / LEANING, 0.35, 2.2);
}

/** From 0 to 1: how poorly this part of the sheet burns. It gives a fire its lobes. */
export function reluctance(x: number, y: number): number {
  return smoothstep(0.62 * noise(x / 23, y / 23, 7) + 0.38 * noise(x / 8, y / 8, 8));
}

/** Turns to cross so many cells. A tired fire is slower. */
export function crossingTurns(cells: number, ease: number, poor: number, vigour: number): number {
  const liveliness = 0.6 + (0.6 * vigour) / FULL_VIGOUR;
  return (cells * (0.6 + 0.8 * poor)) / (CREEP * TURN * ease * liveliness);
}

/** Vigour spent on so many cells. What burns twice as well as paper gives some back, as a fuse does. */
export function crossingCost(
  cells: number,
  flammability: number,
  help: number,
  poor: number,
): number {
  const hunger = 2 - flammability / PAPER_FLAMMABILITY;
  return (cells * (FULL_VIGOUR / REACH) * (0.3 + 1.4 * poor) * hunger) / help;
}

/** From 0 to 1: a cell flares up quickly and then sinks to an ember. */
function brightness(age: number): number {
  return age === 0 ? 0 : Math.min(age / 4, (LIFE + 1 - age) / (LIFE - 3));
}

/** `brightness` for each value of the flame layer. */
export const BRIGHTNESS: Float32Array = Float32Array.from({ length: 256 }, (_, age) =>
  Math.max(0, brightness(age)),
);

/** How scorched a cell is after so many turns alight. */
export function charAfter(age: number): number {
  return Math.min(1, 0.5 + (0.5 * age) / CHARS_IN);
}
