import { columnOf, DT, type Layer, NO_CELL, rowOf } from '@splodge/kernel';
import { clamp } from '@splodge/math';
import type { Doors } from '../loads/doors';
import type { Load } from '../loads/load';
import type { Medium } from './api';
import { SPOTS_ACROSS, spotInCell } from './spots';
import { HOLDS, type MarkStore } from './store';
import { colourOfCoat, coverOf, roundedText, stirred } from './words';

/** A spot's wetness counts down by one in this many steps. */
export const DRYING_PERIOD = 16;
const TICK = DRYING_PERIOD * DT;
/** The depth in cells of paint that a fresh coat has to give, and the share of its cover that goes with it. */
const SPARE = { depth: 0.3, cover: 0.2 };
/** The strength of colour that a cell of powder has to give, and the share of its cover that goes with it. */
const POWDER = { strength: 0.7, cover: 0.35 };
/** The shares of its drying time that are left when paint stops wiping off wholly, and at all. */
const WIPES = { wholly: 0.6, atAll: 0.5 };
/** Colours whose channels are all this close are shades of one, and do not mix. */
const SAME_COLOUR = 48;
/** A smaller share of a coat than this is only its edge, which is never more than tacky. */
const WHOLE = 0.9;

function isAlike(a: number, b: number): boolean {
  for (let shift = 0; shift <= 16; shift += 8)
    if (Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) > SAME_COLOUR) return false;
  return true;
}

/** Coats that have not dried yet. A tile of the layer is awake while it has any. */
export class WetCoats {
  constructor(
    private readonly wetness: Layer<'u8'>,
    private readonly marks: MarkStore,
    private readonly doors: Doors,
  ) {}

  /** From 1 for a fresh coat to 0 for one that is only tacky, or dry. */
  at(spot: number): number {
    const left = this.wetness.data[spot];
    const medium = left ? this.marks.mediumAt(spot) : undefined;
    return medium?.wetFor ? clamp((left * TICK - (medium.tackyFor ?? 0)) / medium.wetFor, 0, 1) : 0;
  }

  /** Dries a coat that is still tacky, and says whether there was one. */
  peel(spot: number): boolean {
    if (this.wetness.data[spot] === 0 || !this.marks.mediumAt(spot)?.tackyFor) return false;
    this.set(spot, 0);
    return true;
  }

  /**
   * Call it before a share of a coat goes on. Returns that coat's colour, with what it has stirred up,
   * or nothing if it must wait: a brush that mixed at each touch would leave rings.
   */
  meet(
    spot: number,
    colour: number,
    medium: Medium,
    share: number,
    stirs: number,
  ): number | undefined {
    const { wetFor = 0, tackyFor = 0 } = medium;
    if (wetFor === 0) {
      this.set(spot, Math.floor(this.wetness.data[spot] * (1 - share)));
      return colour;
    }
    const beneath = colourOfCoat(this.marks.coats.data[spot]);
    const mixed = isAlike(beneath, colour) ? 0 : stirs * this.at(spot);
    if (share < WHOLE && mixed > 0) return undefined;
    const left = Math.ceil((share < WHOLE ? tackyFor - TICK : wetFor + tackyFor) / TICK);
    this.set(spot, clamp(left, share < WHOLE ? this.wetness.data[spot] : 0, 255));
    return mixed > 0 ? stirred(colour, beneath, mixed) : colour;
  }

  /** All of a cell has a fresh coat. */
  fill(cell: number, { wetFor, tackyFor = 0 }: Medium): void {
    const left = wetFor ? Math.min(255, Math.ceil((wetFor + tackyFor) / TICK)) : 0;
    const { data } = this.wetness;
    const spot = spotInCell(cell, 0);
    const below = spot + SPOTS_ACROSS;
    data[spot] = data[spot + 1] = data[below] = data[below + 1] = left;
    this.markChanged(spot);
  }

  /** A touch lifts a share of what is still wet on a cell, as paint. */
  lift(cell: number, load: Load, share: number, at: number): void {
    const { marks, wetness } = this;
    if (!wetness.awake[wetness.tileOf(spotInCell(cell, 0))]) return;
    for (let n = 0; n < 4; n++) {
      const spot = spotInCell(cell, n);
      const lifted = Math.min(1, share) * this.at(spot);
      if (!(lifted > 0)) continue;
      const word = marks.coats.data[spot];
      const colour = roundedText(colourOfCoat(word));
      this.doors.make(load, 'wet-coat', 'paint', (SPARE.depth * lifted) / 4, colour, at);
      const seconds = lifted * (marks.mediumAt(spot)?.wetFor ?? 0);
      this.set(spot, Math.max(0, wetness.data[spot] - Math.ceil(seconds / TICK)));
      marks.thinCoat(spot, Math.round(coverOf(word) * (1 - SPARE.cover * lifted)), 'wet-coat');
    }
  }

  /** A touch lifts a share of the powder on a cell, as dry colour. */
  liftPowder(cell: number, load: Load, share: number, at: number): void {
    const { marks } = this;
    if (!(marks.holds(spotInCell(cell, 0)) & HOLDS.powdery)) return;
    for (let n = 0; n < 4; n++) {
      const spot = spotInCell(cell, n);
      const word = marks.coats.data[spot];
      const lifted = Math.min(1, share) * marks.powderAt(spot) * coverOf(word);
      const thinned = Math.round(POWDER.cover * lifted);
      if (thinned === 0) continue;
      const strength = (POWDER.strength * lifted) / (4 * 255);
      this.doors.makeColour(load, 'powder', roundedText(colourOfCoat(word)), strength, at);
      marks.thinCoat(spot, coverOf(word) - thinned, 'powder');
    }
  }

  /** The share of it that a wipe would take. */
  looseAt(spot: number): number {
    const left = this.wetness.data[spot] * TICK;
    const medium = left ? this.marks.mediumAt(spot) : undefined;
    if (!medium?.wetFor) return 0;
    const { wetFor, tackyFor = 0 } = medium;
    return clamp((left / (wetFor + tackyFor) - WIPES.atAll) / (WIPES.wholly - WIPES.atAll), 0, 1);
  }

  /** False if no coat near a cell is wet or powdery. */
  mayGive(cell: number): boolean {
    const { wetness, marks } = this;
    const tile = (rowOf(cell) >> 3) * wetness.tilesAcross + (columnOf(cell) >> 3);
    return (wetness.awake[tile] | (marks.coats.awake[tile] & HOLDS.powdery)) !== 0;
  }

  isWetOn(cell: number): boolean {
    const { wetness } = this;
    if (cell === NO_CELL || !wetness.awake[wetness.tileOf(spotInCell(cell, 0))]) return false;
    for (let n = 0; n < 4; n++) if (wetness.data[spotInCell(cell, n)] > 0) return true;
    return false;
  }

  dryCell(cell: number, seconds: number): void {
    for (let n = 0; n < 4; n++) {
      const spot = spotInCell(cell, n);
      this.set(spot, Math.max(0, this.wetness.data[spot] - Math.ceil(seconds / TICK)));
    }
  }

  dryAll(seconds: number): void {
    const { wetness } = this;
    const { awake, data } = wetness;
    const ticks = Math.round(seconds / TICK);
    for (let tile = awake.indexOf(1); tile >= 0; tile = awake.indexOf(1, tile + 1)) {
      let any = 0;
      for (let n = 0, first = wetness.tileStart(tile); n < 256; n++) {
        const spot = wetness.indexInTile(first, n);
        data[spot] = Math.max(0, data[spot] - ticks);
        any |= data[spot];
      }
      wetness.touch(tile);
      if (any === 0) awake[tile] = 0;
    }
  }

  private set(spot: number, left: number): void {
    const { wetness } = this;
    if (wetness.data[spot] === left) return;
    wetness.data[spot] = left;
    this.markChanged(spot);
  }

  private markChanged(spot: number): void {
    const { wetness } = this;
    const tile = wetness.tileOf(spot);
    wetness.touch(tile);
    wetness.awake[tile] = 1;
  }
}
