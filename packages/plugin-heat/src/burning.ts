import { type Contact, cellAt, gapToFoot } from '@splodge/kernel';
import { hypot, noise } from '@splodge/math';
import type { Air, Gas } from '@splodge/plugin-air';
import { type Paper, ROOM_TEMPERATURE } from '@splodge/plugin-paper';
import type { Heat, HeatHooks, MayMatter } from './api';
import { Fire } from './fire';
import { BLOWS_OUT, TURN, TURN_STEPS } from './fire-rules';
import { Fuel } from './fuel';
import { PATCH, type Patches } from './patches';
import { FREEZING } from './rules';
import { Shelters } from './shelters';
import type { HeatContext } from './state';
import type { Warmth } from './warmth';

/** °C and seconds: how the paper warms under flames. It melts cheese beside them, and is too little to scorch. */
const FIRE_HEAT = 170;
const FIRE_WARMING = 0.4;
/** Smoke in a second from a patch in full flame, and the puff from one cell that is put out. Tuned by eye. */
const SMOKING = 3.6;
const PUFF = 0.035;
const STEPS_BETWEEN_HISSES = 12;
/** Cells/s. A fire's own wavering draught, towards the top of the page, which is up in a picture. */
const DRAUGHT = 22;
/** A foot higher than this, in cells, passes over a flame. */
const FLAME_HEIGHT = 2;
/** Turns of one tile that a skip follows, at most: a few matches' worth. A greater fire goes out where it is. */
const MOST_SKIPPED = 12_000;

export interface Burning extends Pick<Heat, 'light' | 'isBurning' | 'mayBurn'> {
  skip(seconds: number): void;
}

interface Needs {
  readonly context: HeatContext;
  readonly paper: Paper;
  readonly air: Air;
  readonly warmth: Warmth;
  readonly patches: Patches;
  readonly smoke: Gas;
  readonly steam: Gas;
  readonly hooks: HeatHooks;
}

/** Fire's dealings with the rest of the page: what lights it, what puts it out, and what it gives off. */
export function followFire({
  context,
  paper,
  air,
  warmth,
  patches,
  smoke,
  steam,
  hooks,
}: Needs): Burning {
  const { state, clock, dice } = context;
  const shelters = new Shelters(hooks.shelter);
  const fuel = new Fuel(paper);
  const puff = (x: number, y: number, isWet: boolean): void => {
    (isWet ? steam : smoke).add(x, y, isWet ? 2 * PUFF : PUFF);
    if (!isWet && dice.chance(1 / 24)) context.sound('snuff', x, y, 0.12);
    if (!isWet || clock.step < state.quietUntil) return;
    state.quietUntil = clock.step + STEPS_BETWEEN_HISSES;
    context.sound('sizzle', x, y, 0.16);
  };
  const fire = new Fire(context, paper, air, fuel, patches, puff, (x, y) => shelters.covers(x, y));

  const giveOff = (x: number, y: number, strength: number): void => {
    if (!fuel.isWet(cellAt(x, y))) warmth.pull(x, y, FIRE_HEAT, (strength * TURN) / FIRE_WARMING);
    smoke.add(x, y, SMOKING * strength * TURN);
    if (dice.chance(0.012)) context.sound('crackle', x, y, 0.07, 0, dice.between(0.7, 1.4));
    // It must not hold back a real wind.
    if (!dice.chance(strength / 2) || air.speedAt(x, y) > 1.5 * DRAUGHT) return;
    const waver = 2 * noise(x / 40, clock.step / 70, 3) - 1;
    air.push(x, y - PATCH, 1.5 * PATCH, air.breeze.x + DRAUGHT * waver, air.breeze.y - DRAUGHT);
  };
  const clearShelter = (x: number, y: number): void => {
    if (shelters.covers(x + 0.5, y + 0.5)) fire.putOut(x, y);
  };
  const clearAround = (x: number, y: number, radius: number): void =>
    fire.flamesNear(x, y, radius, clearShelter);

  // A turn takes a fire one cell further.
  const isNearFire: MayMatter = (x, y, reach) => fire.flame.isAwakeNear(x, y, reach + 2);

  // Last in the step, when every animal is where it will be seen.
  context.onStep('fade', () => {
    if (ROOM_TEMPERATURE + state.ambient < FREEZING) fire.clear();
    if (!state.isBurning) return;
    shelters.ask(isNearFire).forEach(clearAround);
    if (clock.step % TURN_STEPS !== 0) return;
    fire.turn();
    patches.forEach(giveOff);
  });

  let foot: Contact;
  const tread = (x: number, y: number): void => {
    if (gapToFoot(foot, x + 0.5, y + 0.5) < 1) fire.putOut(x, y);
  };
  context.onContact('flames', (contact) => {
    if (!state.isBurning || contact.z > FLAME_HEIGHT) return;
    foot = contact;
    fire.flamesNear(
      contact.x - contact.sweptX / 2,
      contact.y - contact.sweptY / 2,
      reachOf(contact),
      tread,
    );
  });

  const disc = { x: 0, y: 0, radius: 0, isBurning: false };
  const isInDisc = (x: number, y: number): boolean =>
    hypot(x + 0.5 - disc.x, y + 0.5 - disc.y) <= disc.radius;
  const findFlame = (x: number, y: number): void => {
    disc.isBurning ||= isInDisc(x, y);
  };
  const setDisc = (x: number, y: number, radius: number): void => {
    disc.x = x;
    disc.y = y;
    disc.radius = radius;
    disc.isBurning = false;
  };

  return {
    light(x, y, radius) {
      if (!hooks.raiseFlame.call(x, y, radius)) {
        shelters.askAt(x, y, radius);
        fire.lightDisc(x, y, radius);
      }
      hooks.kindle.call(x, y, radius);
    },
    isBurning(x, y, radius) {
      if (!state.isBurning) return false;
      setDisc(x, y, radius);
      fire.flamesNear(x, y, radius, findFlame);
      return disc.isBurning;
    },
    mayBurn: (x, y) => air.speedAt(x, y) <= BLOWS_OUT && !shelters.askAt(x, y, 0).covers(x, y),
    skip(seconds) {
      if (!state.isBurning) return;
      shelters.ask(() => true).forEach(clearAround);
      let work = 0;
      for (let left = seconds; left >= TURN && state.isBurning; left -= TURN) {
        work += fire.turn();
        if (work > MOST_SKIPPED) fire.clear();
      }
    },
  };
}

/** How far all that a foot has swept reaches from the middle of its path. */
export function reachOf({ radius, lumps, halfLength, sweptX, sweptY }: Contact): number {
  return radius * (1 + lumps) + halfLength + hypot(sweptX, sweptY) / 2 + 1;
}
