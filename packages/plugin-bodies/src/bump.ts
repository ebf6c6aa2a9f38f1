import { type Body, isFixed } from './body';

/** Cells/s. A slower meeting is a push and does not bounce, so things that lean on each other lie still. */
const SLOWEST_BOUNCE = 4;

/** e = √(e₁·e₂). */
export function pairBounce(first: number, second: number, closing: number): number {
  return closing < SLOWEST_BOUNCE ? 0 : Math.sqrt(first * second);
}

/** J = (1 + e)·closing / (1/m₁ + 1/m₂). `give` is that sum. */
export function bumpImpulse(closing: number, bounce: number, give: number): number {
  return ((1 + bounce) * closing) / give;
}

/** I/m about the vertical: k² if it has been measured, or else r²/2 for the disc and L²/3 for the spine. */
export function inertiaPerKilogram({ radius, halfLength, gyration }: Body): number {
  if (gyration) return gyration * gyration;
  return (radius * radius) / 2 + (halfLength * halfLength) / 3;
}

/** 1/m + arm²/I: how much speed a unit of impulse gives the point that it strikes. A held or fixed thing gives none. */
export function giveOf(body: Body, arm: number): number {
  if (body.holder !== 0 || isFixed(body)) return 0;
  return (1 + (arm * arm) / inertiaPerKilogram(body)) / body.mass;
}

/** The speed along (nx, ny) of the point at that lever arm. */
export function speedAlong(body: Body, nx: number, ny: number, arm: number): number {
  return body.vx * nx + body.vy * ny + body.spin * arm;
}

export function strike(body: Body, nx: number, ny: number, arm: number, impulse: number): void {
  if (body.holder !== 0 || isFixed(body)) return;
  const kick = impulse / body.mass;
  body.vx += kick * nx;
  body.vy += kick * ny;
  body.spin += (kick * arm) / inertiaPerKilogram(body);
  body.awake = true;
}
