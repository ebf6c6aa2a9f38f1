import { type Layer, NO_CELL } from '@splodge/kernel';
import { clamp } from '@splodge/math';
import type { Ledger } from '../loads/ledger';
import { ONE, SLOT } from '../loads/load';
import type { PaperContext } from '../state';
import type { Medium, MediumProperty } from './api';
import { Media } from './media';
import { cellOfSpot, SPOTS_ACROSS, spotInCell } from './spots';
import {
  byteOf,
  COAT_UNIT,
  coatOf,
  colourOfCoat,
  coverOf,
  DYE_UNIT,
  dyeIn,
  recipeOfCoat,
  wordOf,
} from './words';

/** Bits of a tile's `awake` byte in the layer `coat`. They say what may be there, and stay set. */
export const HOLDS = {
  coat: 1,
  ink: 2,
  washable: 4,
  smudgy: 8,
  waxy: 16,
  powdery: 32,
  meltable: 64,
} as const;
/** A cell begins to hold water back when so much of it is wax, and does so fully at so much. Pencil has too little. */
const WAXED = { from: 0.3, fully: 0.55 };

/** Reads and writes single spots, and keeps the ledger and their tiles' stamps right. */
export class MarkStore {
  readonly coats: Layer<'u32'>;
  readonly inks: Layer<'u32'>;
  readonly places: Layer<'u8'>;
  readonly media: Media;
  private readonly wax: Layer<'u8'>;

  constructor(
    context: PaperContext,
    private readonly ledger: Ledger,
  ) {
    ({ coat: this.coats, ink: this.inks, medium: this.places, wax: this.wax } = context.layers);
    this.media = new Media(context);
  }

  /** The `HOLDS` of the tile that has this spot. */
  holds(spot: number): number {
    return this.coats.awake[this.coats.tileOf(spot)];
  }

  setCoat(spot: number, word: number, door: string): void {
    const { coats } = this;
    const was = coats.data[spot];
    if (word === was) return;
    coats.data[spot] = word;
    coats.touch(coats.tileOf(spot));
    if (word === 0) this.setPlace(spot, 0);
    this.noteWax(spot);
    this.count(door, COAT_UNIT * (coverOf(word) - coverOf(was)));
  }

  setInk(spot: number, word: number, door: string): void {
    const { inks } = this;
    const was = inks.data[spot];
    if (word === was) return;
    const tile = inks.tileOf(spot);
    inks.data[spot] = word;
    inks.touch(tile);
    this.coats.awake[tile] |= HOLDS.ink;
    this.count(door, DYE_UNIT * (dyeIn(word) - dyeIn(was)));
  }

  /** Says what a spot's coat is made of. */
  setPlace(spot: number, place: number): void {
    const { places } = this;
    if (places.data[spot] === place) return;
    places.data[spot] = place;
    this.notePlace(spot, place);
  }

  /** Gives all four spots of a cell this coat, and no ink. */
  fill(cell: number, word: number, place: number, door: string): void {
    const { coats, inks, places } = this;
    const first = spotInCell(cell, 0);
    let lost = 0;
    for (let n = 0; n < 4; n++) {
      const spot = first + (n >> 1) * SPOTS_ACROSS + (n & 1);
      if (inks.data[spot] !== 0) this.setInk(spot, 0, door);
      lost += coverOf(coats.data[spot]);
      coats.data[spot] = word;
      places.data[spot] = place;
    }
    coats.touch(coats.tileOf(first));
    this.notePlace(first, place);
    this.count(door, COAT_UNIT * (4 * coverOf(word) - lost));
  }

  private notePlace(spot: number, place: number): void {
    const { places } = this;
    const tile = places.tileOf(spot);
    places.touch(tile);
    const { washes, softens, smudges, waxiness, powdery, meltsAt } = this.media.at(place);
    this.coats.awake[tile] |=
      HOLDS.coat |
      (washes || softens ? HOLDS.washable : 0) |
      (powdery ? HOLDS.powdery : 0) |
      (meltsAt === undefined ? 0 : HOLDS.meltable) |
      (smudges ? HOLDS.smudgy : 0) |
      (waxiness ? HOLDS.waxy : 0);
    this.noteWax(spot);
  }

  recolour(spot: number, colour: number): void {
    this.setCoat(spot, coatOf(colour, coverOf(this.coats.data[spot])), '');
  }

  /** Leaves so much of a coat's cover, from 0 to 255. */
  thinCoat(spot: number, cover: number, door: string): void {
    const colour = this.coats.data[spot] & 0xffffff;
    this.setCoat(spot, cover > 0 ? (colour | (cover << 24)) >>> 0 : 0, door);
  }

  thinInk(spot: number, share: number, door: string): void {
    const word = this.inks.data[spot];
    if (word === 0) return;
    const left = (at: number): number => Math.floor(byteOf(word, at) * (1 - share));
    this.setInk(spot, wordOf(left(0), left(1), left(2), left(3)), door);
  }

  isMarked(spot: number): boolean {
    return (this.coats.data[spot] | this.inks.data[spot]) !== 0;
  }

  hasMarksOn(cell: number): boolean {
    const coats = this.coats.data;
    const inks = this.inks.data;
    const spot = spotInCell(cell, 0);
    const below = spot + SPOTS_ACROSS;
    const coat = coats[spot] | coats[spot + 1] | coats[below] | coats[below + 1];
    return (coat | inks[spot] | inks[spot + 1] | inks[below] | inks[below + 1]) !== 0;
  }

  erase(spot: number, share: number, door: string): void {
    if (!(share > 0) || !this.isMarked(spot)) return;
    const taken = Math.min(1, share);
    this.thinCoat(spot, Math.floor(coverOf(this.coats.data[spot]) * (1 - taken)), door);
    this.thinInk(spot, taken, door);
  }

  mediumAt(spot: number): Medium | undefined {
    return this.coats.data[spot] ? this.media.at(this.places.data[spot]) : undefined;
  }

  /** Powder on paint has joined it, since a spot has one coat. */
  powderAt(spot: number): number {
    return coverOf(this.coats.data[spot]) < 255 ? (this.mediumAt(spot)?.powdery ?? 0) : 0;
  }

  amountAt(cell: number, property?: MediumProperty): number {
    if (cell === NO_CELL || this.holds(spotInCell(cell, 0)) === 0) return 0;
    let sum = 0;
    for (let n = 0; n < 4; n++) {
      const spot = spotInCell(cell, n);
      const cover = coverOf(this.coats.data[spot]);
      if (!property) sum += Math.max(cover, coverOf(this.inks.data[spot]));
      else if (cover > 0) sum += cover * (this.mediumAt(spot)?.[property] ?? 0);
    }
    return sum / (4 * 255);
  }

  /** Units of one of the `PIGMENTS` in a cell's marks. A coat counts as the mix that makes its colour. */
  mixOn(cell: number, pigment: number): number {
    let sum = 0;
    for (let n = 0; n < 4; n++) {
      const spot = spotInCell(cell, n);
      const coat = this.coats.data[spot];
      if (coat) sum += COAT_UNIT * coverOf(coat) * recipeOfCoat(colourOfCoat(coat))[pigment];
      if (pigment < 3) sum += DYE_UNIT * byteOf(this.inks.data[spot], pigment);
    }
    return sum / ONE;
  }

  eraseCell(cell: number, share: number, door: string): void {
    const first = spotInCell(cell, 0);
    if (this.holds(first) === 0 || !this.hasMarksOn(cell)) return;
    if (share >= 1 && this.coats.data[first]) this.fill(cell, 0, 0, door);
    else for (let n = 0; n < 4; n++) this.erase(spotInCell(cell, n), share, door);
  }

  /** All that a cell's marks count for in the ledger. */
  pigmentOn(cell: number): number {
    if (this.holds(spotInCell(cell, 0)) === 0) return 0;
    let sum = 0;
    for (let n = 0; n < 4; n++) {
      const spot = spotInCell(cell, n);
      sum += COAT_UNIT * coverOf(this.coats.data[spot]) + DYE_UNIT * dyeIn(this.inks.data[spot]);
    }
    return sum;
  }

  /** The kernels read wax by the cell. */
  private noteWax(spot: number): void {
    if (!(this.holds(spot) & HOLDS.waxy)) return;
    const { wax } = this;
    const cell = cellOfSpot(spot);
    const share = (this.amountAt(cell, 'waxiness') - WAXED.from) / (WAXED.fully - WAXED.from);
    const level = Math.round(255 * clamp(share, 0, 1));
    if (wax.data[cell] === level) return;
    wax.data[cell] = level;
    wax.touch(wax.tileOf(cell));
  }

  private count(door: string, amount: number): void {
    if (amount > 0) this.ledger.enter(door, SLOT.wash, amount);
    else this.ledger.leave(door, SLOT.wash, -amount);
  }
}
