import { cellInTile, DT, TILE_COUNT } from '@splodge/kernel';
import { isTurn, tilesDue } from '../flow/turns';
import type { Internals } from '../internals';
import { MOVING, STIRRED } from '../kernels/constants';
import { AMOUNT_SLOTS, createLoad, ONE, SLOT, tracesIn } from '../loads/load';
import type { Material } from '../materials/material';
import { Mixing } from './mixing';

const PERIOD = 8;
/** The same where goop only creeps. */
const CREEPING_PERIOD = 32;
/** Cells a second of powder that water wets, and of water that goop takes up. Tuned to a child's patience. */
const WETTING = 6;
const STEEPING = 1;
/** In the `steeped` layer: it has had all the water that it needs. */
const SODDEN = 255;

const mixes = (material: Material): unknown => material.mixes;

/** Mixing on the sheet. Each cell that could mix is copied to a load and back, so that cups have the same rule. */
export class SheetMixing {
  private readonly mixing: Mixing;
  private readonly copy = createLoad();

  constructor(private readonly internals: Internals) {
    this.mixing = new Mixing(internals);
  }

  step(beat: number): void {
    const { crowding, sheet } = this.internals;
    const { water, goop, dust } = sheet;
    for (const tile of tilesDue(beat, PERIOD)) {
      const isStill = !water.awake[tile] && !dust.awake[tile] && !(goop.awake[tile] & STIRRED);
      const turns = crowding.turnsDue(beat, tile, PERIOD);
      if (turns > 0 && (!isStill || isTurn(beat, tile, crowding.turnsAt(tile) * CREEPING_PERIOD)))
        this.turn(tile, turns * PERIOD * DT);
    }
  }

  skip(seconds: number): void {
    for (let tile = 0; tile < TILE_COUNT; tile++) this.turn(tile, seconds);
  }

  private turn(tile: number, seconds: number): void {
    const { context, hooks, named, palette, sheet } = this.internals;
    const { water, goop, dust } = sheet;
    const isWashed = (water.awake[tile] & MOVING) !== 0;
    const isAwake = isWashed || goop.awake[tile] & MOVING || dust.awake[tile];
    if (!isAwake) return;
    const { goopMaterial, dustMaterial } = sheet;
    const first = water.tileStart(tile);
    const held = context.scratch.holds[tile];
    const hasPowder = held & (1 << SLOT.dust) && named.dust.mayHave(tile, mixes);
    // Goop mixes only with water.
    const hasWashedGoop = isWashed && held & (1 << SLOT.goop);
    if (!hasPowder && !(hasWashedGoop && named.goop.mayHave(tile, mixes))) return;
    let made: Material | undefined;
    for (let n = 0; n < 256; n++) {
      const cell = cellInTile(first, n);
      const isPowder = palette.mixes[dustMaterial.data[cell]] === 1 && dust.data[cell] > 0;
      const mayMix =
        water.data[cell] > 0
          ? isPowder || (palette.mixes[goopMaterial.data[cell]] === 1 && goop.data[cell] > 0)
          : isPowder && this.takesPowder(cell);
      if (mayMix) made = this.mix(cell, seconds) ?? made;
    }
    if (made) hooks.mixed.call(made);
  }

  /** Most powder only lies on its goop, and that can be told without copying the cell. */
  private takesPowder(cell: number): boolean {
    const { palette, sheet } = this.internals;
    const powder = palette.at(sheet.dustMaterial.data[cell]);
    const goop = palette.at(sheet.goopMaterial.data[cell]);
    const soft = sheet.goop.data[cell] - sheet.set.data[cell];
    return this.mixing.mixtureOf(powder, sheet.dust.data[cell], goop, soft) !== undefined;
  }

  private mix(cell: number, seconds: number): Material | undefined {
    const { cells, layers } = this.internals;
    const { copy } = this;
    for (let slot = 0; slot < copy.length; slot++) copy[slot] = layers[slot].data[cell];
    if (copy[SLOT.goop] === 0) this.noteSteeped(cell, 0);
    const fromDust = this.mixing.dust(copy, 0, Math.ceil(WETTING * ONE * seconds));
    const made = this.steep(cell, seconds) ?? fromDust;
    for (let slot = 0; slot < AMOUNT_SLOTS; slot++)
      cells.change(slot, cell, copy[slot] - cells.amounts[slot][cell]);
    cells.mark(SLOT.goopMaterial, cell, copy[SLOT.goopMaterial]);
    cells.addTraces(cell, tracesIn(copy, 0));
    return made;
  }

  /** Water runs off a heap, so goop takes it up little by little, and the cell keeps count. */
  private steep(cell: number, seconds: number): Material | undefined {
    const { copy, mixing } = this;
    const recipe = mixing.thirstOf(copy, 0);
    if (!recipe) return undefined;
    const steeped = this.internals.context.layers.steeped.data[cell];
    const sip = Math.ceil((recipe.parts * copy[SLOT.goop]) / (SODDEN + recipe.parts * steeped));
    const offered = Math.min(copy[SLOT.water], STEEPING * ONE * seconds);
    const sips = Math.min(SODDEN - steeped, Math.floor(offered / sip));
    if (sips === 0) return undefined;
    this.noteSteeped(cell, (steeped + sips) % SODDEN);
    return mixing.steep(copy, 0, sips * sip, steeped + sips === SODDEN);
  }

  private noteSteeped(cell: number, value: number): void {
    const { steeped } = this.internals.context.layers;
    if (steeped.data[cell] === value) return;
    steeped.data[cell] = value;
    steeped.touch(steeped.tileOf(cell));
  }
}
