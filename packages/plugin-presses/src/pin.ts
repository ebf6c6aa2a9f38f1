import { type Contact, defineFigure } from '@splodge/kernel';
import type { Outline, Vec2 } from '@splodge/math';
import { type Striker, SWING_FIELDS } from './striker';

/** Cells. Its barrel's radius, and how far the barrel reaches each way from its middle. */
export const PIN_RADIUS = 8;
export const PIN_REACH = 36;
/** Radians: the way that it faces until it has been rolled. */
export const PIN_HEADING = 1.35;
/** Cells/s. With its weight and its foot, this gives a peak pressure of 5.05. */
const SLAM_SPEED = 683;

/** Fills in how a pin that faces `heading` presses. */
export function shapePin(press: Contact, heading: number): void {
  press.radius = PIN_RADIUS;
  press.halfLength = PIN_REACH - PIN_RADIUS;
  press.angle = heading - Math.PI / 2;
  press.height = 2 * PIN_RADIUS;
  press.pressure = 2.5;
  press.firmness = 1;
  press.mass = 0.6;
  // It rides on goop, and so leaves a sheet about 1.3 cells deep.
  press.plough = 0.3;
}

/** Covers its barrel and handles, which look larger while it is raised. */
export function outlinePin(
  out: Outline,
  at: Readonly<Vec2>,
  heading: number,
  isRaised: boolean,
): Outline {
  return out.at(at.x, at.y, heading, isRaised ? 1.13 : 1).add(PIN_RADIUS + 1, 0, -53, 0, 53);
}

/** The pin when a tap brings it down. */
export const slammedPin: Striker = {
  id: 'rolling-pin',
  figure: defineFigure('presses.slammed-pin', SWING_FIELDS),
  top: 28,
  fallSteps: 5,
  restSteps: 8,
  riseSteps: 12,
  voice: 'pin-thump',
  loudness: 0.7,
  outline(out, at) {
    // The sparks of its thump fly from both ends.
    outlinePin(out, at, PIN_HEADING, true).add(28, 0, -22, 0, 22);
  },
  shape(blow) {
    shapePin(blow, PIN_HEADING);
    blow.vz = -SLAM_SPEED;
  },
};
