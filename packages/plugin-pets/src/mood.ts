import { exp } from '@splodge/math';

/** Both run from 0 to 1. */
export interface Mood {
  energy: number;
  boredom: number;
}

/** Energy a second, for play and for running flat out. Tuned so that a chase ends in 50 to 110 s. */
const PLAY_COST = 1 / 130;
const RUNNING_COST = 1 / 110;
/** Seconds in which rest makes up for all but 1/e of either. */
const RECOVERY = 30;
const SPENT = 0.15;

/** `effort` is its speed as a share of its fastest. */
export function play(mood: Mood, effort: number, patience: number, seconds: number): void {
  mood.energy = Math.max(
    0,
    mood.energy - (PLAY_COST + RUNNING_COST * Math.min(1, effort)) * seconds,
  );
  mood.boredom = Math.min(1, mood.boredom + seconds / patience);
}

/** 1 − energy and boredom both fall as exp(−t/τ), so one long rest equals many short ones. */
export function rest(mood: Mood, seconds: number): void {
  const kept = exp(-seconds / RECOVERY);
  mood.energy = 1 - (1 - mood.energy) * kept;
  mood.boredom *= kept;
}

export const hasHadEnough = ({ energy, boredom }: Mood): boolean => energy <= SPENT || boredom >= 1;

/** It takes more to start a game than to go on with one. */
export const isKeen = ({ energy, boredom }: Mood): boolean => energy > 0.55 && boredom < 0.5;
