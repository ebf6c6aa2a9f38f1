import { type Context, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { cos, sin, TAU, type Vec2, wrapAngle } from '@splodge/math';
import type { TiltVoice } from './events';

/** A bump of the table: a quick run of jolts, each roughly back the way that the last one came. */
export interface Shake {
  /** 0 when the table is still. */
  stepsLeft: number;
  /** The direction of the jolt that is under way. */
  angle: number;
}

const JOLTS = 5;
const JOLT_STEPS = 8;
/** g. Above the grip of a ball, a car and confetti, and below that of string and a mug. */
const JOLT = 0.3;
/** Radians by which a jolt may stray from straight back. Tuned so that things end up somewhere new. */
const STRAY = 1.3;
/** kg·cells²/s². A dozen hammer blows, so that even an animal that sits out a hammer feels it. */
const ENERGY = 2e6;
/** The table's rattle is soft: it is the vibration that animals mind. */
const LOUDNESS = 0.25;

export function startShake(context: Context, shake: Shake): void {
  shake.stepsLeft = JOLTS * JOLT_STEPS + 1;
  shake.angle = TAU * context.dice.roll();
  context.jolt(PAGE_WIDTH / 2, PAGE_HEIGHT / 2, ENERGY, PAGE_WIDTH);
}

export function isNewJolt({ stepsLeft }: Shake): boolean {
  return stepsLeft > 0 && stepsLeft % JOLT_STEPS === 0;
}

export function stepShake(context: Context, shake: Shake): void {
  if (shake.stepsLeft === 0) return;
  shake.stepsLeft--;
  if (!isNewJolt(shake)) return;
  const { dice } = context;
  shake.angle = wrapAngle(shake.angle + Math.PI + dice.between(-STRAY, STRAY));
  context.sound<TiltVoice>(
    'shake',
    PAGE_WIDTH / 2,
    PAGE_HEIGHT / 2,
    LOUDNESS,
    0,
    dice.between(0.85, 1.2),
  );
}

/** Things lag behind a jolt just as if the page sloped. */
export function addJolt({ stepsLeft, angle }: Shake, slope: Vec2): void {
  if (stepsLeft === 0) return;
  slope.x += JOLT * cos(angle);
  slope.y += JOLT * sin(angle);
}
