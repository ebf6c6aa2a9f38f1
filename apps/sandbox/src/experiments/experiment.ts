import type { Holding } from '@splodge/host';
import { type Command, DT, type Rect, STEPS_PER_SECOND, type ThingReport } from '@splodge/kernel';
import { lerp, type Vec2 } from '@splodge/math';
import type { SceneStep } from '@splodge/scene';
import type { Planned, Session } from '../engine/session';
import type { MarkPainter } from '../viewport/mark-painter';

export type Settings = Record<string, string | number | boolean>;

/** A list if it has `options`, a slider if it has a `range`, and otherwise a tick. */
export interface Control<S extends Settings> {
  readonly label: string;
  readonly options?: readonly string[];
  readonly range?: readonly [least: number, most: number, step: number];
  /** What a change sends to the running world. Without this, a change starts the scene again. */
  sends?(settings: S): Command[];
  isOff?(settings: S): boolean;
}

export interface Reading {
  readonly label: string;
  readonly text: string;
  /** A bar from 0 to `most`, which changes colour when it passes the notch. */
  readonly bar?: { readonly value: number; readonly most: number; readonly notch?: number };
  /** A word to show on the page, beside the thing whose id is the label. */
  readonly tag?: string;
}

/** A committed scene, with controls that vary it and read-outs that measure it. */
export interface Experiment<S extends Settings = Settings> {
  readonly scene: string;
  readonly title: string;
  readonly lookFor: string;
  /** As in the committed scene. */
  readonly settings: S;
  readonly controls: { readonly [K in keyof S]: Control<S> };
  /** The scene's steps for other settings. */
  vary?(steps: readonly SceneStep[], settings: S): SceneStep[];
  /** Buttons, by label. */
  readonly actions?: Record<string, { plan(session: Session, settings: S): Planned[] }>;
  /** What the pointer holds. */
  holds?(settings: S): Holding;
  /** The layers to show, each with its colour. */
  readonly layers?: Readonly<Record<string, string>>;
  /** The part of the page to show. */
  readonly frame?: Rect;
  /** Seconds to hurry through first. */
  readonly lead?: number;
  /** Taps the world to take notes. Like `read` and `draw`, it changes nothing. */
  watch?(session: Session): void;
  read(session: Session, settings: S): Reading[];
  draw?(pen: MarkPainter, session: Session): void;
}

export function thingCalled({ world }: Session, id: string): ThingReport | undefined {
  return world.things().find((thing) => thing.id === id);
}

/** The highest value that has been noted, or 0. */
export function highest(session: Session, event: string, id?: string): number {
  return session.notes(event, id).reduce((most, { value = 0 }) => Math.max(most, value), 0);
}

export function afterEachStep({ world }: Session, listener: () => void): void {
  world.hooks.step.tap({ name: 'sandbox', stage: Number.MAX_SAFE_INTEGER }, listener);
}

/** One finger's touches along a straight line, or at one point. */
export function stroke(
  finger: string,
  holding: Holding,
  [from, to = from]: readonly Vec2[],
  seconds: number,
): Planned[] {
  const steps = Math.round(seconds * STEPS_PER_SECOND);
  const touch = (phase: string, step: number, more?: Holding): Planned => {
    const [x, y] = [lerp(from.x, to.x, step / steps), lerp(from.y, to.y, step / steps)];
    return [step, { do: 'touch', phase, finger, x, y, time: step * DT, ...more }];
  };
  const moves = Array.from({ length: from === to ? 0 : steps }, (_, at) => touch('move', at + 1));
  return [touch('down', 0, holding), ...moves, touch('up', steps)];
}
