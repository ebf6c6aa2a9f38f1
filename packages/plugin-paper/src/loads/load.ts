import { clamp, lerp } from '@splodge/math';
import { SPECK, TRACES_SHIFT } from '../kernels/constants';

/** Amounts are integers, so that the books close exactly. This is one cell³, or one unit of pigment. */
export const ONE = 65_536;

export const PIGMENTS = ['blue', 'magenta', 'yellow', 'black', 'white'] as const;
export type Pigment = (typeof PIGMENTS)[number];
/** `fizz` is dissolved gas, and `spark` is whatever brings it out. */
export const SOLUTES = ['soap', 'acid', 'base', 'bleach', 'sugar', 'fizz', 'spark'] as const;
export type Solute = (typeof SOLUTES)[number];

/**
 * A parcel of matter that is off the paper: on a paw, a patch of a ball, in a drop or a cup. It is
 * `LOAD_SIZE` integers, so it can be declared state, and many can share one array. Functions take
 * the array and, last, the offset `at` of the parcel in it.
 */
export type Load = Int32Array;

/** Where each amount is in a load. */
export const SLOT = {
  water: 0,
  /** Five pigments in the water. With no water they are dry colour. */
  wash: 1,
  /** The `SOLUTES` in the water. */
  solutes: 6,
  goop: 13,
  /** Five pigments in the goop. */
  tint: 14,
  /** How much of the goop has set. */
  set: 19,
  film: 20,
  dust: 21,
  /** Not amounts, but places in the page's palette of materials. Read them with `Materials.at`. */
  goopMaterial: 22,
  filmMaterial: 23,
  dustMaterial: 24,
} as const;
/** The slots before this hold amounts. */
export const AMOUNT_SLOTS = 22;
export const LOAD_SIZE = 25;

/** A place in the palette takes one byte of its slot. The next byte of the film's holds the load's traces. */
export const PLACE_BITS = 0xff;
/** The next two bytes of the dust's hold the place of the load's liquid, and its whole °C above the room. */
const LIQUID_SHIFT = 8;
const WARMTH_SHIFT = 16;
/** °C. */
export const ROOM_TEMPERATURE = 20;

export function createLoad(count = 1): Load {
  return new Int32Array(count * LOAD_SIZE);
}

export function isEmpty(load: Load, at = 0): boolean {
  for (let slot = 0; slot < AMOUNT_SLOTS; slot++) if (load[at + slot] !== 0) return false;
  return true;
}

/** Water, goop, film and dust together, in cells³. */
export function volumeOf(load: Load, at = 0): number {
  return (
    (load[at + SLOT.water] + load[at + SLOT.goop] + load[at + SLOT.film] + load[at + SLOT.dust]) /
    ONE
  );
}

export function pigmentOf(load: Load, at = 0): number {
  let sum = 0;
  for (let k = 0; k < PIGMENTS.length; k++)
    sum += load[at + SLOT.wash + k] + load[at + SLOT.tint + k];
  return sum / ONE;
}

/** A share of an amount, rounded up so that a load which keeps giving does run out. */
export function portion(amount: number, share: number): number {
  return share >= 1 ? amount : share > 0 ? Math.ceil(amount * share) | 0 : 0;
}

/** How much more one slot can take. It is full at just under 32 768 cells³. */
export function roomIn(load: Load, index: number): number {
  return 0x7fffffff - load[index];
}

export function tracesIn(load: Load, at: number): number {
  const traces = load[at + SLOT.filmMaterial] >> TRACES_SHIFT;
  for (let slot = 0; traces !== 0 && slot < AMOUNT_SLOTS; slot++)
    if (load[at + slot] >= SPECK) return traces;
  return 0;
}

/** Call it before the matter that has them goes in, so that an empty load forgets what it once held. */
export function addTraces(load: Load, at: number, traces: number): void {
  const all = tracesIn(load, at) | traces;
  load[at + SLOT.filmMaterial] =
    (load[at + SLOT.filmMaterial] & PLACE_BITS) | (all << TRACES_SHIFT);
}

/** As `addTraces`, for a load that has already forgotten. */
export function joinTraces(load: Load, at: number, traces: number): void {
  load[at + SLOT.filmMaterial] |= traces << TRACES_SHIFT;
}

/** Names a load's goop, film or dust, and keeps its traces. */
export function setPlace(load: Load, index: number, place: number): void {
  load[index] = (load[index] & ~PLACE_BITS) | (place & PLACE_BITS);
}

function setByte(load: Load, at: number, shift: number, byte: number): void {
  const index = at + SLOT.dustMaterial;
  load[index] = (load[index] & ~(0xff << shift)) | ((byte & 0xff) << shift);
}

/** The place in the palette of what a load's water is, or 0 for plain water. */
export function liquidOf(load: Load, at: number): number {
  return (load[at + SLOT.dustMaterial] >> LIQUID_SHIFT) & PLACE_BITS;
}

/** Where two liquids meet, the larger share names them. Any liquid names plain water. */
export function namesLiquid(
  name: number,
  amount: number,
  otherName: number,
  other: number,
): boolean {
  return name !== otherName && amount > 0 && (otherName === 0 || amount > other);
}

/** Call it before so much water of this name goes in. */
export function addLiquid(load: Load, at: number, name: number, amount: number): void {
  if (namesLiquid(name, amount, liquidOf(load, at), load[at + SLOT.water]))
    setByte(load, at, LIQUID_SHIFT, name);
}

/** °C, to the nearest degree. A load does not cool by itself. */
export function temperatureOf(load: Load, at = 0): number {
  return ROOM_TEMPERATURE + ((load[at + SLOT.dustMaterial] << (24 - WARMTH_SHIFT)) >> 24);
}

export function setTemperature(load: Load, celsius: number, at = 0): void {
  setByte(load, at, WARMTH_SHIFT, clamp(Math.round(celsius - ROOM_TEMPERATURE), -128, 127));
}

/** Call it before so many cells³ at this temperature go in. */
export function addWarmth(load: Load, at: number, celsius: number, volume: number): void {
  const own = temperatureOf(load, at);
  if (celsius !== own && volume > 0)
    setTemperature(load, lerp(own, celsius, volume / (volume + volumeOf(load, at))), at);
}

function nameMixture(
  from: Load,
  fromAt: number,
  to: Load,
  toAt: number,
  share: number,
  slot: number,
  material: number,
): void {
  // Where two materials meet, the larger share names the mixture.
  if (portion(from[fromAt + slot], share) > to[toAt + slot])
    setPlace(to, toAt + material, from[fromAt + material]);
}

/** Moves a share of everything in one load into another. What will not fit stays where it was. */
export function transfer(from: Load, to: Load, share: number, fromAt = 0, toAt = 0): void {
  if (share > 0) addTraces(to, toAt, tracesIn(from, fromAt));
  addLiquid(to, toAt, liquidOf(from, fromAt), portion(from[fromAt + SLOT.water], share));
  addWarmth(to, toAt, temperatureOf(from, fromAt), Math.min(1, share) * volumeOf(from, fromAt));
  nameMixture(from, fromAt, to, toAt, share, SLOT.goop, SLOT.goopMaterial);
  nameMixture(from, fromAt, to, toAt, share, SLOT.film, SLOT.filmMaterial);
  nameMixture(from, fromAt, to, toAt, share, SLOT.dust, SLOT.dustMaterial);
  for (let slot = 0; slot < AMOUNT_SLOTS; slot++) {
    if (from[fromAt + slot] === 0) continue;
    const moved = Math.min(portion(from[fromAt + slot], share), roomIn(to, toAt + slot));
    from[fromAt + slot] -= moved;
    to[toAt + slot] += moved;
  }
}
