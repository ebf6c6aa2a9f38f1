import { DT, PAGE_WIDTH } from '@splodge/kernel';
import type { Gas } from './api';
import type { Dissolving } from './dissolving';
import type { Fizzing } from './fizzing';
import { DRIED, MOVING, SETTLED } from './kernels/constants';
import { ONE, portion, SLOT } from './load';
import type { Parts } from './parts';
import { cellIn, isTurn, TILES } from './passes';
import {
  ACID,
  BASE,
  BLEACH,
  BLEACH_PER_PIGMENT,
  FADING_PIGMENTS,
  FIZZ,
  fadedShare,
  GAS_PER_ACID,
  GAS_PER_FIZZ,
  neutralised,
  released,
  SOAP,
  SPARK,
  soapiness,
} from './reactions';

const PERIOD = 4;
/** Per second. Paper is rough, so a spilt drink goes flat in seconds. */
const GOING_FLAT = 0.12;
/** These go off into the air once the paper is dry, at so many units a second. */
const FLEETING = [ACID, BLEACH, FIZZ, SPARK];
const AIRING = 0.04 * ONE;
/** Units a second of acid and of base that a moist heap gives up where there is no puddle. Tuned. */
const WEEPING = 0.12 * ONE;
const PIGMENT_HOMES = [SLOT.wash, SETTLED, DRIED];

/** Reactions on the sheet. A tile's `awake` byte in the dust layer says that it may have some to do. */
export class Chemistry {
  private readonly gas: Gas = { x: 0, y: 0, volume: 0, soap: 0 };
  private isBusy = false;

  constructor(
    private readonly parts: Parts,
    private readonly dissolving: Dissolving,
    private readonly fizzing: Fizzing,
  ) {}

  step(): void {
    const { context, hooks } = this.parts;
    for (let tile = 0; tile < TILES; tile++) {
      if (!isTurn(context.clock.step, tile, PERIOD) || !this.turn(tile, PERIOD * DT)) continue;
      this.fizzing.hear(this.gas);
      hooks.gas.call(this.gas);
    }
  }

  /** The gas of a skip is long gone when it ends. */
  skip(seconds: number): void {
    for (let tile = 0; tile < TILES; tile++) this.turn(tile, seconds);
  }

  /** Returns whether the tile made gas. */
  private turn(tile: number, seconds: number): boolean {
    const { water, goop, dust } = this.parts.sheet;
    if (!(water.awake[tile] | dust.awake[tile] | (goop.awake[tile] & MOVING))) return false;
    const first = water.tileStart(tile);
    let isWorthIt = this.holds(SLOT.dust, first);
    for (let k = 0; k < FLEETING.length; k++)
      isWorthIt ||= this.holds(SLOT.solutes + FLEETING[k], first);
    isWorthIt ||= this.holds(SLOT.solutes + BASE, first) && this.holds(SLOT.goop, first);

    this.isBusy = false;
    this.gas.volume = this.gas.soap = 0;
    for (let n = 0; isWorthIt && n < 256; n++) this.react(cellIn(first, n), seconds);
    dust.awake[tile] = this.isBusy ? 1 : 0;
    return this.gas.volume > 0;
  }

  private holds(slot: number, first: number): boolean {
    const { context, kernels } = this.parts;
    return ((context.state.slotsInUse >> slot) & 1) === 1 && kernels.survey(slot, first) !== 0;
  }

  private react(cell: number, seconds: number): void {
    const { palette, sheet } = this.parts;
    const { solutes } = sheet;
    const water = sheet.water.data[cell] + sheet.soaked.data[cell];
    const isMoist = water > 0 || sheet.goop.data[cell] > sheet.set.data[cell];
    const hasWept = isMoist && sheet.water.data[cell] === 0 && this.weep(cell, seconds);

    const spent = isMoist
      ? neutralised(solutes[ACID].data[cell], solutes[BASE].data[cell], seconds)
      : 0;
    this.spend(ACID, cell, spent);
    this.spend(BASE, cell, spent);

    let freed = 0;
    if (water > 0 && solutes[FIZZ].data[cell] > 0) {
      const { sparksFizz = 0 } = palette.at(sheet.dustMaterial.data[cell]);
      const spark = solutes[SPARK].data[cell] + sparksFizz * sheet.dust.data[cell];
      freed = released(solutes[FIZZ].data[cell], spark, water, GOING_FLAT, seconds);
      this.spend(FIZZ, cell, freed);
    }
    if (water > 0 && solutes[BLEACH].data[cell] > 0) this.bleach(cell, water, seconds);
    if (spent + freed > 0)
      this.gather(cell, (GAS_PER_ACID * spent + GAS_PER_FIZZ * freed) / ONE, water);

    for (let k = 0; k < FLEETING.length; k++) {
      const left = solutes[FLEETING[k]].data[cell];
      if (left === 0) continue;
      this.isBusy = true;
      if (water === 0 && !hasWept)
        this.spend(FLEETING[k], cell, Math.min(left, Math.ceil(AIRING * seconds)));
    }
  }

  /** With no puddle to dissolve them, goop and dust give up only what the other side can use. */
  private weep(cell: number, seconds: number): boolean {
    const { palette, sheet } = this.parts;
    const unset = sheet.goop.data[cell] - sheet.set.data[cell];
    const dust = sheet.dust.data[cell];
    const inGoop = unset > 0 ? palette.at(sheet.goopMaterial.data[cell]).solutes : undefined;
    const inDust = dust > 0 ? palette.at(sheet.dustMaterial.data[cell]).solutes : undefined;
    if (!inGoop && !inDust) return false;

    const acid = sheet.solutes[ACID].data[cell];
    const base = sheet.solutes[BASE].data[cell];
    const wanted = Math.min(
      Math.min(acid, base) + WEEPING * seconds,
      acid + unset * (inGoop?.acid ?? 0) + dust * (inDust?.acid ?? 0),
      base + unset * (inGoop?.base ?? 0) + dust * (inDust?.base ?? 0),
    );
    const lacksAcid = Math.floor(wanted - acid);
    const lacksBase = Math.floor(wanted - base);
    if (lacksAcid <= 0 && lacksBase <= 0) return false;
    this.dissolving.goop(
      cell,
      Math.max(needed(lacksAcid, inGoop?.acid), needed(lacksBase, inGoop?.base)),
    );
    this.dissolving.dust(
      cell,
      Math.max(needed(lacksAcid, inDust?.acid), needed(lacksBase, inDust?.base)),
    );
    this.isBusy = true;
    return true;
  }

  private bleach(cell: number, water: number, seconds: number): void {
    const { cells, layers, sheet } = this.parts;
    let pigment = 0;
    for (let home = 0; home < PIGMENT_HOMES.length; home++) {
      for (let k = 0; k < FADING_PIGMENTS; k++)
        pigment += layers[PIGMENT_HOMES[home] + k].data[cell];
    }
    if (pigment === 0) return;
    const bleach = sheet.solutes[BLEACH].data[cell];
    const share = fadedShare(bleach, pigment, water, seconds);
    for (let home = 0; home < PIGMENT_HOMES.length; home++) {
      for (let k = 0; k < FADING_PIGMENTS; k++)
        cells.remove(PIGMENT_HOMES[home] + k, SLOT.wash, cell, share, 'bleaching');
    }
    cells.rub(cell, -portion(sheet.rubbed.data[cell], share));
    this.spend(BLEACH, cell, Math.min(bleach, Math.ceil(BLEACH_PER_PIGMENT * share * pigment)));
  }

  private spend(solute: number, cell: number, amount: number): void {
    this.parts.cells.change(SLOT.solutes + solute, cell, -amount);
  }

  /** The tile's gas comes up at one of its cells, drawn by lot in proportion to what each made. */
  private gather(cell: number, volume: number, water: number): void {
    const { context, sheet } = this.parts;
    const { gas } = this;
    gas.volume += volume;
    const share = volume / gas.volume;
    gas.soap += share * (soapiness(sheet.solutes[SOAP].data[cell], water) - gas.soap);
    if (context.dice.roll() < share) {
      gas.x = (cell % PAGE_WIDTH) + 0.5;
      gas.y = Math.floor(cell / PAGE_WIDTH) + 0.5;
    }
    this.isBusy = true;
  }
}

/** How much of a material must dissolve to make up a lack, given what one cell³ of it holds. */
function needed(lack: number, held = 0): number {
  return lack > 0 && held > 0 ? lack / held : 0;
}
