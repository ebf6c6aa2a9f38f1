import type { Context } from '@splodge/kernel';
import type { Air } from '@splodge/plugin-air';
import type { Creatures } from '@splodge/plugin-creatures';
import type { Heat } from '@splodge/plugin-heat';
import type { Paper } from '@splodge/plugin-paper';
import type { Tilt } from '@splodge/plugin-tilt';
import type { BitsEvent } from './events';

/** A scrap of paper, too light and flat to bump anything. */
export interface Bit {
  readonly id: string;
  readonly kind: keyof typeof BUILDS;
  readonly radius: number;
  /** From 0 to 1. It picks its picture and the way it flutters. */
  readonly luck: number;
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
  angle: number;
  /** Radians that it has tumbled end over end. */
  tumble: number;
  /** From 1 for fresh glue to 0 for none. */
  glue: number;
  /** The `owner` of the gesture that holds it, or 0. */
  holder: number;
  /** A sticker's name on the sheet, if it was chosen, and a letter's `#rrggbb`. */
  readonly picture?: string;
  readonly colour?: string;
  /** While it is held: where it is from the finger, and the cells that the finger must slide before it follows. */
  grip?: { x: number; y: number; slack: number };
  /** An animal wears this sticker. Its plugin moves it and shows it, and nothing on the page touches it. */
  isWorn?: boolean;
  /** Where a sticker last came to rest. */
  laid?: { x: number; y: number };
}

/** `lift` is the wind that picks one up, in cells/s; `most` is how many a page keeps. Tuned, but for the grip. */
export const BUILDS = {
  confetti: { radius: 2.6, grip: 0.12, lift: 16, glue: 0, most: 500 },
  sticker: { radius: 15, grip: 0.3, lift: 60, glue: 1, most: 500 },
} as const;

export interface BitsState {
  bits: Bit[];
  /** For each tile, whether a sticker has lain there and how lately it was pressed. It is empty until one has. */
  presses: Uint8Array;
}

export type BitsContext = Context<BitsState>;

/** Whichever of these are loaded. */
export interface Surroundings {
  readonly air?: Air;
  readonly tilt?: Tilt;
  readonly paper?: Paper;
  readonly heat?: Heat;
  readonly creatures?: Creatures;
}

/**
 * Every bit is made here, restored ones too: with one layout for all, the engine reads them far faster.
 * Its place has no default, so that a damaged page is still refused.
 */
export function createBit(fields: Partial<Bit>): Bit {
  // biome-ignore format: one row for each part of the record
  const bit: Bit = {
    id: '', kind: 'confetti', radius: 0, luck: 0,
    x: Number.NaN, y: Number.NaN, z: 0, vx: 0, vy: 0, vz: 0, angle: 0, tumble: 0, glue: 0, holder: 0,
    picture: undefined, colour: undefined, grip: undefined, isWorn: undefined, laid: undefined,
  };
  return Object.assign(bit, fields);
}

export function addBit(context: BitsContext, kind: Bit['kind'], fields: Partial<Bit>): Bit {
  const { radius, glue } = BUILDS[kind];
  const id = fields.id ?? context.newName(kind);
  const bit = createBit({ id, kind, radius, luck: context.dice.roll(), glue, ...fields });
  context.state.bits.push(bit);
  return bit;
}

export function removeBit(context: BitsContext, bit: Bit, event: BitsEvent): void {
  const { bits } = context.state;
  bits.splice(bits.indexOf(bit), 1);
  context.emit(event, bit.id, bit.kind);
}

/** How many more of a kind the page can take. */
export function roomFor({ state }: BitsContext, kind: Bit['kind']): number {
  return state.bits.reduce(
    (room: number, bit) => room - Number(bit.kind === kind),
    BUILDS[kind].most,
  );
}
