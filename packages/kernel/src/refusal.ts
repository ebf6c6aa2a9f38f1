import type { Gesture } from './gesture';
import type { Signals } from './signals';

/** The voice and the event of a touch that found the page full. The event names its finger and its tool. */
export const RAN_OUT = 'ran-out';

/** The answer alone, for a stroke that has reached a cap on its way. That one keeps its undo. */
export function sayRanOut(signals: Signals, { x, y, owner }: Gesture): void {
  signals.sound(RAN_OUT, x, y, 0.12, owner);
}

/** Answers a touch that brings nothing because of a cap. An app makes no undo for it, so it must have changed nothing. */
export function refuse(signals: Signals, gesture: Gesture): void {
  sayRanOut(signals, gesture);
  signals.emit(RAN_OUT, gesture.finger, gesture.tool);
}
