import { STEPS_PER_SECOND } from './page';
import type { Clock } from './plugin';

/** Steps with no finger after which a lull begins. She pauses for less while she picks the next thing. */
const LULL = 10 * STEPS_PER_SECOND;
const TURNS_IN_A_LULL = 4;

/** How many of its usual turns work that nobody would miss may take as one: 4 in a lull, and otherwise 1. */
export function lullTurns({ step, gestures, liftedAt = step }: Clock): number {
  return gestures.length === 0 && step - liftedAt >= LULL ? TURNS_IN_A_LULL : 1;
}
