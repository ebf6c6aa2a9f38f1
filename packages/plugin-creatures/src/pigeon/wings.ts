import { type Context, DT } from '@splodge/kernel';
import { approach } from '@splodge/math';
import type { Pigeon } from './mind';
import { FLIGHT, LOUDNESS } from './numbers';

/** Moves the wings on, easing to an `effort` from 0 for a glide to 1. Each real beat is heard. */
export function beatWings(context: Context, { x, y, owner, mind }: Pigeon, effort: number): void {
  mind.effort = approach(mind.effort, effort, 0.1);
  mind.beat += FLIGHT.beats * DT;
  if (mind.beat < 1) return;
  mind.beat -= 1;
  if (mind.effort > 0.4) context.sound('pigeon-flap', x, y, LOUDNESS.flap * mind.effort, owner);
}
