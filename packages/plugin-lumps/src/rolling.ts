import { cos, hypot, sin, TAU, wrapAngle } from '@splodge/math';
import { createLoad, isEmpty, LOAD_SIZE, type Paper, volumeOf } from '@splodge/plugin-paper';
import type { Lump } from './lump';
import type { LumpSort } from './sort';

// All tuned by eye.
/** Patches round its girth, each of which carries its own paint. */
const PATCHES = 16;
/** The radius of a patch's print, as a share of the lump's. */
const FOOT = 0.45;
/** The share of what it carries that a patch prints at each touch, and the cells' depth that it can hold. */
const PRINTS = 0.45;
const HOLDS = 0.8;
const UPTAKE = { water: 0.4, goop: 0.4, dust: 0.4, colour: 0.2, depth: 1 } as const;
/** Radians by which it veers to each side in every turn. */
const WOBBLE = 0.22;

function patchAt(angle: number): number {
  return Math.floor((angle / TAU) * PATCHES);
}

export function isRolling({ rollsFrom }: LumpSort, { holder }: Lump): boolean {
  return rollsFrom !== undefined && holder === 0;
}

/** Radians. Its picture is from the side, so it turns as a wheel does. Going up or down the page it keeps its sense. */
export function turnFor({ data, radius }: Lump, dx: number, dy: number): number {
  const rolled = hypot(dx, dy);
  const isBackwards = Math.abs(dx) > rolled / 2 ? dx < 0 : data.isBackwards;
  return (isBackwards ? -rolled : rolled) / radius;
}

/** It has just rolled (dx, dy): it turns by distance / radius, veers, and prints its paint again one turn later. */
export function roll(paper: Paper, lump: Lump, dx: number, dy: number): void {
  const { data, angle } = lump;
  const turned = turnFor(lump, dx, dy);
  const sense = Math.sign(turned);
  data.isBackwards = turned < 0;
  lump.angle = wrapAngle(angle + turned);

  const veer = WOBBLE * (sin(2 * lump.angle) - sin(2 * angle));
  const { vx, vy } = lump;
  lump.vx = vx * cos(veer) - vy * sin(veer);
  lump.vy = vx * sin(veer) + vy * cos(veer);

  for (let patch = patchAt(angle); patch !== patchAt(angle + turned); patch += sense) {
    const edge = (TAU * (patch + Math.max(0, sense))) / PATCHES;
    const behind = 1 - (edge - angle) / turned;
    const place = (patch + Math.max(0, sense)) & (PATCHES - 1);
    trade(paper, lump, place * LOAD_SIZE, lump.x - behind * dx, lump.y - behind * dy);
  }
}

function trade(paper: Paper, { data, radius }: Lump, at: number, x: number, y: number): void {
  const foot = FOOT * radius;
  const { water, goop, set, film, dust } = paper.underfoot(x, y, foot);
  const depth = water + goop - set + film + dust;
  const carried = data.loads ? volumeOf(data.loads, at) / (Math.PI * foot * foot) : 0;
  // Paint no deeper than its own is the print of the patch before, and is left there.
  if (depth > carried && carried < HOLDS) {
    data.loads ??= createLoad(PATCHES);
    paper.pickUp(x, y, foot, data.loads, UPTAKE, at);
  } else if (data.loads && !isEmpty(data.loads, at))
    paper.print(x, y, foot, data.loads, PRINTS, at);
}
