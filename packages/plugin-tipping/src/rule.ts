// One rule for everything that stands. It rocks about the edge of its foot like a solid cylinder.
import { GRAVITY } from '@splodge/kernel';
import { atan2, cos, hypot, sin } from '@splodge/math';

/** The build of a thing when it is upright, in cells. */
export interface Frame {
  /** The radius of its foot. */
  foot: number;
  height: number;
  /** The height of its centre of mass. */
  centre: number;
}

/** I/M about the edge: r²/4 + H²/12 + r² + z², which is 5r²/4 + H²/3 with the centre at half height. */
export function inertiaOf({ foot, height, centre }: Frame): number {
  return 1.25 * foot * foot + (height * height) / 12 + centre * centre;
}

/** The lean at which its centre is over its edge: tan α = r/z. It is also the tilt that tips it. */
export function balanceOf({ foot, centre }: Frame): number {
  return atan2(foot, centre);
}

/** How far a lean lifts its centre: r·sin θ + z·cos θ − z. */
export function riseAt({ foot, centre }: Frame, lean: number): number {
  return foot * sin(lean) + centre * (cos(lean) - 1);
}

/** The rate, in radians/s, that just lifts its centre over its edge: ω = √(2·g·Δ·M/I), Δ = √(r² + z²) − z. */
export function tippingRate(frame: Frame): number {
  const rise = hypot(frame.foot, frame.centre) - frame.centre;
  return Math.sqrt((2 * GRAVITY * rise) / inertiaOf(frame));
}

/** The impulse that tips it when struck `height` cells up: J·h = I·ω = √(2·I·M·g·Δ). */
export function tippingImpulse(frame: Frame, mass: number, height: number): number {
  return (mass * inertiaOf(frame) * tippingRate(frame)) / height;
}

/** A steady push tips a thing before it slides only when grip × height beats the radius of its foot. */
export function tipsWhenPushed({ foot }: Frame, grip: number, height: number): boolean {
  return grip * height > foot;
}

/** θ″ under gravity and a sideways pull `a` on its centre: (a·(z·cos θ + r·sin θ) − g·(r·cos θ − z·sin θ))·M/I. */
export function swingAt(frame: Frame, lean: number, pull: number): number {
  const up = frame.centre * cos(lean) + frame.foot * sin(lean);
  const back = frame.foot * cos(lean) - frame.centre * sin(lean);
  return (pull * up - GRAVITY * back) / inertiaOf(frame);
}

/** How far a lean carries its middle across the page: r·(1 − cos θ) + (H/2)·sin θ. */
export function reachAt({ foot, height }: Frame, lean: number): number {
  return foot * (1 - cos(lean)) + (height / 2) * sin(lean);
}
