import { exp } from '@splodge/math';

/** A seed, or what has come of it. It keeps only the times of what befell it, so growing costs nothing. */
export interface Plant {
  readonly x: number;
  readonly y: number;
  /** From 0 to 1. It makes each a little different. */
  readonly quirk: number;
  /** When it took in water, or NEVER. */
  wokeAt: number;
  /** When it was last pressed, and the way that it was bent: 1 long is flat. */
  bentAt: number;
  bendX: number;
  bendY: number;
  /** When heat withered it, or NEVER. */
  witheredAt: number;
}

export const NEVER = -1;

/** Real cress takes a day to show. This hurries its first part, for a child, and leaves the rest to skips. */
const SPURTS = [
  { share: 0.45, seconds: 4.5 },
  { share: 0.17, seconds: 1500 },
  { share: 0.38, seconds: 110_000 },
] as const;
/** Seconds that a seed swells before it sprouts: the least, and how much longer the slowest takes. */
const SWELLING = 0.8;
const SLOWEST = 2;
/** The time constant of standing up again, in seconds. */
const RECOVERY = 1.6;
/** Seconds in which a withered plant shrivels away. */
export const WITHERING = 2;

/** Seconds since it sprouted; negative until then. */
export function sproutAge({ wokeAt, quirk }: Plant, now: number): number {
  return wokeAt === NEVER ? -1 : now - wokeAt - SWELLING - SLOWEST * quirk;
}

/** From 0 for a seed to 1 when full grown: Σ share·(1 − exp(−age/seconds)). */
export function growthOf(plant: Plant, now: number): number {
  const age = Math.max(0, sproutAge(plant, now));
  let growth = 0;
  for (const { share, seconds } of SPURTS) growth += share * (1 - exp(-age / seconds));
  return growth;
}

/** The share of its last bend that is left. */
export function bendLeft({ bentAt }: Plant, now: number): number {
  return exp(-(now - bentAt) / RECOVERY);
}

/** From 0 to 1: pressure/(pressure + 0.08), so that a fly barely bends it and a hand lays it flat. */
export function bendUnder(pressure: number): number {
  return pressure / (pressure + 0.08);
}
