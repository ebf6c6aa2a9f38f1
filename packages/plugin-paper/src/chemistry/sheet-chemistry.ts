import { cellInTile, columnOf, DT, PAGE_WIDTH, rowOf, TILE, TILE_COUNT } from '@splodge/kernel';
import type { Gas } from '../api';
import { isTurn, tilesDue } from '../flow/turns';
import type { Internals } from '../internals';
import { lowestBit } from '../kernels/carry';
import { BEAT, DRIED, MOVING, SETTLED } from '../kernels/constants';
import { ONE, portion, SLOT } from '../loads/load';
import type { Material } from '../materials/material';
import type { Dissolving } from './dissolving';
import type { Fizzing } from './fizzing';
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
  neutralisedShare,
  releasedShare,
  SOAP,
  SPARK,
  soapiness,
} from './reactions';

const PERIOD = 4;
/** Airing is slow, so it is done once in this many steps. Only then can a tile fall asleep. */
const AIRING_PERIOD = 32;
/** Per second. Paper is rough, so a spilt drink goes flat in seconds. */
const GOING_FLAT = 0.12;
/** That is slow, so fizz with nothing to spark it comes out of every fourth row in turn. These have a bit for each row. */
const EVERY_FOURTH = 0x1111;
const ALL_ROWS = 0xffff;
/** These go off into the air once the paper is dry, at so many units a second. */
const FLEETING = [ACID, BLEACH, FIZZ, SPARK];
const AIRING = 0.04 * ONE;
/** On a page that has been left alone they go so many times as fast, so that it can sleep. */
const UNWATCHED_HASTE = 16;
/** A thick crust loses one part in 2⁵ at each turn, or it would keep the sheet awake for minutes. */
const CRUST_BITS = 5;
/** Units a second of acid and of base that a moist heap gives up where there is no puddle. Tuned. */
const WEEPING = 0.12 * ONE;
/** A tile's `awake` byte in the dust layer: it may have reactions to do, or is only waiting for its turn to air. */
const REACTING = 1;
const WAITING = 2;
const BOTH = (1 << ACID) | (1 << BASE);
const PIGMENT_LAYERS = [SLOT.wash, SETTLED, DRIED];

const isAcid = ({ solutes }: Material): unknown => solutes?.acid;
const isBase = ({ solutes }: Material): unknown => solutes?.base;

function paceOf(
  seconds: number,
  flatSeconds = seconds,
): { seconds: number; neutralised: number; flat: number } {
  return {
    seconds,
    neutralised: neutralisedShare(seconds),
    flat: releasedShare(0, 1, GOING_FLAT, flatSeconds),
  };
}
/** By the number of turns that are taken as one. Each is worked out when it is first needed. */
const paces: ReturnType<typeof paceOf>[] = [];

/** Reactions on the sheet. Goop that only creeps brings things together slowly, so it is looked at as seldom as airing. */
export class SheetChemistry {
  private readonly gas: Gas = { x: 0, y: 0, volume: 0, soap: 0 };
  private isBusy = false;
  private mayAir = false;
  /** The length of the present turn, and the shares of acid, base and undisturbed fizz that it uses up. */
  private pace = paceOf(0);
  private flatRows = ALL_ROWS;

  constructor(
    private readonly internals: Internals,
    private readonly dissolving: Dissolving,
    private readonly fizzing: Fizzing,
  ) {}

  step(beat: number): void {
    const { crowding, hooks, sheet } = this.internals;
    const { water, dust } = sheet;
    const aired = (crowding.isLeftAlone ? UNWATCHED_HASTE : 1) * AIRING * AIRING_PERIOD * DT;
    for (const tile of tilesDue(beat, PERIOD)) {
      if (!this.isAwake(tile)) continue;
      const turns = crowding.turnsDue(beat, tile, PERIOD);
      if (turns === 0) continue;
      const wait = crowding.turnsAt(tile);
      const airs = isTurn(beat, tile, wait * AIRING_PERIOD);
      if (!(airs || water.awake[tile] || dust.awake[tile] === REACTING)) continue;
      paces[turns] ??= paceOf(turns * PERIOD * DT, 4 * turns * PERIOD * DT);
      this.pace = paces[turns];
      this.flatRows = EVERY_FOURTH << (Math.floor((beat * BEAT) / (wait * PERIOD)) % 4);
      if (!this.turn(tile, airs ? Math.ceil(turns * aired) : 0)) continue;
      this.fizzing.release(this.gas, turns);
      hooks.gas.call(this.gas);
    }
  }

  /** Gas that is made during a skip is not shown or reported. */
  skip(seconds: number): void {
    this.pace = paceOf(seconds);
    this.flatRows = ALL_ROWS;
    for (let tile = 0; tile < TILE_COUNT; tile++)
      if (this.isAwake(tile)) this.turn(tile, Math.max(1, Math.ceil(AIRING * seconds)));
  }

  private isAwake(tile: number): boolean {
    const { water, goop, dust } = this.internals.sheet;
    return (water.awake[tile] | dust.awake[tile] | (goop.awake[tile] & MOVING)) !== 0;
  }

  /** Whether a tile may have a solute: dissolved, or in its own goop or dust. */
  private mayHave(tile: number, solute: number, holdsIt: (material: Material) => unknown): boolean {
    const { context, named } = this.internals;
    const held = context.scratch.holds[tile];
    if (held & bitOf(solute)) return true;
    if (held & (1 << SLOT.dust) && named.dust.mayHave(tile, holdsIt)) return true;
    return (held & (1 << SLOT.goop)) !== 0 && named.goop.mayHave(tile, holdsIt);
  }

  /** `aired` is how much of each `FLEETING` solute a dry cell loses. Returns whether the tile made gas. */
  private turn(tile: number, aired: number): boolean {
    const { context, sheet } = this.internals;
    const held = context.scratch.holds[tile];
    const first = sheet.water.tileStart(tile);
    const mayMeet = this.mayHave(tile, ACID, isAcid) && this.mayHave(tile, BASE, isBase);
    this.isBusy = this.mayAir = false;
    this.gas.volume = this.gas.soap = 0;
    const mayWork = (held & (bitOf(FIZZ) | bitOf(BLEACH))) !== 0 && sheet.water.awake[tile] !== 0;
    const isBrisk = mayMeet || held & (bitOf(BLEACH) | bitOf(SPARK) | (1 << SLOT.dust));
    if (mayMeet || mayWork)
      this.reactIn(first, isBrisk ? ALL_ROWS : this.flatRows, mayMeet, mayWork);
    // A tile that is still making gas loses nothing to the air yet.
    const fleeting = aired > 0 && this.gas.volume === 0 ? context.scratch.holds[tile] : 0;
    for (let k = 0; k < FLEETING.length; k++)
      if (fleeting & bitOf(FLEETING[k])) this.air(first, FLEETING[k], aired);
    const mayAir = aired === 0 ? sheet.dust.awake[tile] !== 0 : this.mayAir;
    sheet.dust.awake[tile] = this.isBusy ? REACTING : mayAir ? WAITING : 0;
    return this.gas.volume > 0;
  }

  /** Fizz and bleach `mayWork` only in a tile that is wet. */
  private reactIn(first: number, rows: number, mayMeet: boolean, mayWork: boolean): void {
    const { palette, sheet } = this.internals;
    const { soluteBits } = palette;
    const { solutes } = sheet;
    const water = sheet.water.data;
    const soaked = sheet.soaked.data;
    const goops = sheet.goopMaterial.data;
    const dusts = sheet.dustMaterial.data;
    const acid = solutes[ACID].data;
    const base = solutes[BASE].data;
    const fizz = solutes[FIZZ].data;
    const bleach = solutes[BLEACH].data;
    for (let rest = rows; rest !== 0; rest &= rest - 1) {
      const start = first + PAGE_WIDTH * lowestBit(rest);
      for (let cell = start; cell < start + TILE; cell++) {
        let hasMet = false;
        if (mayMeet) {
          const loose = (acid[cell] > 0 ? 1 << ACID : 0) | (base[cell] > 0 ? 1 << BASE : 0);
          const lying = (soluteBits[goops[cell]] | soluteBits[dusts[cell]]) & BOTH;
          const mayWeep = lying !== 0 && (lying | loose) === BOTH && water[cell] === 0;
          hasMet = (mayWeep && this.weep(cell)) || loose === BOTH;
        }
        const isWorking =
          mayWork &&
          (water[cell] | soaked[cell]) !== 0 &&
          (bleach[cell] !== 0 || (fizz[cell] !== 0 && this.mayFizz(cell)));
        if (hasMet || isWorking) this.react(cell);
      }
    }
  }

  private mayFizz(cell: number): boolean {
    const { solutes, dust } = this.internals.sheet;
    return this.goesFlat(cell) || (solutes[SPARK].data[cell] | dust.data[cell]) !== 0;
  }

  private goesFlat(cell: number): boolean {
    return ((this.flatRows >> (rowOf(cell) % TILE)) & 1) === 1;
  }

  private air(first: number, solute: number, aired: number): void {
    const { water, soaked, solutes } = this.internals.sheet;
    const { data } = solutes[solute];
    for (let n = 0; n < 256; n++) {
      const cell = cellInTile(first, n);
      if (data[cell] === 0) continue;
      this.mayAir = true;
      if ((water.data[cell] | soaked.data[cell]) === 0)
        this.spend(solute, cell, Math.min(data[cell], Math.max(aired, data[cell] >> CRUST_BITS)));
    }
  }

  private react(cell: number): void {
    const { pace } = this;
    const { palette, sheet } = this.internals;
    const { solutes } = sheet;
    const water = sheet.water.data[cell] + sheet.soaked.data[cell];
    const isMoist = water > 0 || sheet.goop.data[cell] > sheet.set.data[cell];

    const scarcer = Math.min(solutes[ACID].data[cell], solutes[BASE].data[cell]);
    const spent = isMoist ? portion(scarcer, pace.neutralised) : 0;
    this.spend(ACID, cell, spent);
    this.spend(BASE, cell, spent);

    let freed = 0;
    if (water > 0 && solutes[FIZZ].data[cell] > 0) {
      const { sparksFizz = 0 } = palette.at(sheet.dustMaterial.data[cell]);
      const spark = solutes[SPARK].data[cell] + sparksFizz * sheet.dust.data[cell];
      const flat = this.goesFlat(cell) ? pace.flat : 0;
      const share = spark > 0 ? releasedShare(spark, water, GOING_FLAT, pace.seconds) : flat;
      freed = portion(solutes[FIZZ].data[cell], share);
      this.spend(FIZZ, cell, freed);
    }
    if (water > 0 && solutes[BLEACH].data[cell] > 0) this.bleach(cell, water);
    if (spent + freed > 0) this.gather(cell, GAS_PER_ACID * spent + GAS_PER_FIZZ * freed, water);
  }

  /** With no puddle, moist goop and dust release only as much acid and base as can react with each other. */
  private weep(cell: number): boolean {
    const { palette, sheet } = this.internals;
    const unset = sheet.goop.data[cell] - sheet.set.data[cell];
    const dust = sheet.dust.data[cell];
    if (unset <= 0 && sheet.soaked.data[cell] === 0) return false;
    const inGoop = palette.entryAt(unset > 0 ? sheet.goopMaterial.data[cell] : 0).solutes;
    const inDust = palette.entryAt(dust > 0 ? sheet.dustMaterial.data[cell] : 0).solutes;
    if (inGoop[ACID] + inGoop[BASE] + inDust[ACID] + inDust[BASE] === 0) return false;

    const acid = sheet.solutes[ACID].data[cell];
    const base = sheet.solutes[BASE].data[cell];
    const wanted = Math.min(
      Math.min(acid, base) + WEEPING * this.pace.seconds,
      acid + unset * inGoop[ACID] + dust * inDust[ACID],
      base + unset * inGoop[BASE] + dust * inDust[BASE],
    );
    const lacksAcid = Math.floor(wanted - acid);
    const lacksBase = Math.floor(wanted - base);
    if (lacksAcid <= 0 && lacksBase <= 0) return false;
    this.dissolving.goop(
      cell,
      Math.max(needed(lacksAcid, inGoop[ACID]), needed(lacksBase, inGoop[BASE])),
    );
    this.dissolving.dust(
      cell,
      Math.max(needed(lacksAcid, inDust[ACID]), needed(lacksBase, inDust[BASE])),
    );
    this.isBusy = true;
    return true;
  }

  private bleach(cell: number, water: number): void {
    const { cells, glaze, layers, marks, sheet } = this.internals;
    let pigment = marks.pigmentOn(cell);
    for (let home = 0; home < PIGMENT_LAYERS.length; home++) {
      for (let k = 0; k < FADING_PIGMENTS; k++)
        pigment += layers[PIGMENT_LAYERS[home] + k].data[cell];
    }
    if (pigment === 0) return;
    const bleach = sheet.solutes[BLEACH].data[cell];
    const share = fadedShare(bleach, pigment, water, this.pace.seconds);
    for (let home = 0; home < PIGMENT_LAYERS.length; home++) {
      for (let k = 0; k < FADING_PIGMENTS; k++)
        cells.remove(PIGMENT_LAYERS[home] + k, SLOT.wash, cell, share, 'bleaching');
    }
    cells.rub(cell, -portion(sheet.rubbed.data[cell], share));
    marks.eraseCell(cell, share, 'bleaching');
    glaze.trim(cell);
    this.spend(BLEACH, cell, Math.min(bleach, Math.ceil(BLEACH_PER_PIGMENT * share * pigment)));
  }

  private spend(solute: number, cell: number, amount: number): void {
    this.internals.cells.change(SLOT.solutes + solute, cell, -amount);
  }

  /** The tile's gas comes up at one of its cells, chosen at random in proportion to what each made. */
  private gather(cell: number, made: number, water: number): void {
    const { context, sheet } = this.internals;
    const { gas } = this;
    const volume = made / ONE;
    gas.volume += volume;
    const share = volume / gas.volume;
    gas.soap += share * (soapiness(sheet.solutes[SOAP].data[cell], water) - gas.soap);
    if (context.dice.roll() < share) {
      gas.x = columnOf(cell) + 0.5;
      gas.y = rowOf(cell) + 0.5;
    }
    this.isBusy = true;
  }
}

function bitOf(solute: number): number {
  return 1 << (SLOT.solutes + solute);
}

/** How much of a material must dissolve to make up a lack, given what one cell³ of it holds. */
function needed(lack: number, held: number): number {
  return lack > 0 && held > 0 ? Math.ceil(lack / held) : 0;
}
