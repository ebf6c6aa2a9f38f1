export const TAU: number = 2 * Math.PI;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 3t² − 2t³, with t held between 0 and 1. */
export function smoothstep(t: number): number {
  const held = clamp(t, 0, 1);
  return held * held * (3 - 2 * held);
}

/** Moves `from` towards `to` by at most `most`. */
export function approach(from: number, to: number, most: number): number {
  return from + clamp(to - from, -most, most);
}

/** The same direction, between −π and π. */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}

/**
 * For a crowd that shares a fixed amount of work: the least power of two, up to `most`, that cuts `count`
 * into groups of no more than `each`. The groups can then take turns.
 */
export function turnsFor(count: number, each: number, most: number): number {
  let turns = 1;
  while (turns < most && count > each * turns) turns *= 2;
  return turns;
}
