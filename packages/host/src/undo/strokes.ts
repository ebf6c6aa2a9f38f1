import type { Command } from '@splodge/kernel';
import type { TouchInput } from '../protocol/messages';

/** A place in the order of all touches, and the step at it. Neither goes back with an undo. */
export interface StrokeTime {
  readonly order: number;
  readonly step: number;
}

export interface TimedTouch extends StrokeTime {
  readonly touch: TouchInput;
}

/** All that one finger has done since it came down. */
export interface Stroke {
  readonly finger: string;
  /** The first is its `down`. */
  readonly touches: TimedTouch[];
  x: number;
  y: number;
  isOver: boolean;
  /** It met a cap, and did nothing. */
  isRefused?: boolean;
}

/** A moment, with the strokes that were under way at it. */
export interface StrokeMark extends StrokeTime {
  readonly underWay: readonly Stroke[];
}

/** Leaves out the fields that only the host reads. */
export function touchCommand({ wholePage, isTurned, ...touch }: TouchInput): Command {
  return { do: 'touch', ...touch };
}

/** Records what the fingers on the glass do, so that an undo can replay those that it is not undoing. */
export class StrokeLog {
  step = 0;
  private order = 0;
  private readonly byFinger = new Map<string, Stroke>();

  get underWay(): Stroke[] {
    return [...this.byFinger.values()];
  }

  mark(): StrokeMark {
    return { order: this.order, step: this.step, underWay: this.underWay };
  }

  find(finger: string): Stroke | undefined {
    return this.byFinger.get(finger);
  }

  /** Returns the touch's stroke, unless its finger is unknown. */
  add(touch: TouchInput): Stroke | undefined {
    const { finger, phase } = touch;
    if (phase === 'down') {
      this.add({ phase: 'cancel', finger });
      this.byFinger.set(finger, { finger, touches: [], x: 0, y: 0, isOver: false });
    }
    const stroke = this.byFinger.get(finger);
    if (!stroke) return undefined;
    stroke.touches.push({ order: this.order++, step: this.step, touch });
    stroke.x = touch.x ?? stroke.x;
    stroke.y = touch.y ?? stroke.y;
    stroke.isOver = phase === 'up' || phase === 'cancel';
    if (stroke.isOver) this.byFinger.delete(finger);
    return stroke;
  }
}
