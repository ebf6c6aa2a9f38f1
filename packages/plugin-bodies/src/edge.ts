import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { approach, clamp, cos, sin } from '@splodge/math';
import type { Body } from './body';
import { reachOf, type Touch } from './touch';

/** Cells/s straight at the edge. Tuned so that play stays on the page, and a child's hardest flick does not. */
export const FLUNG_SPEED = 1000;
export const EDGE_BOUNCE = 0.5;
/** Cells a step, for a thing that was left hanging over the edge. */
const RETURN_STEP = 6;

function halfWidth({ radius, halfLength, angle }: Body): number {
  return halfLength > 0 ? radius + Math.abs(halfLength * cos(angle)) : radius;
}

function halfDepth({ radius, halfLength, angle }: Body): number {
  return halfLength > 0 ? radius + Math.abs(halfLength * sin(angle)) : radius;
}

function shareToWall(at: number, move: number, half: number, length: number): number {
  if (move === 0) return Number.POSITIVE_INFINITY;
  return Math.max(0, ((move > 0 ? length - half : half) - at) / move);
}

/** The share of the move after which it meets the page's edge; over 1 if it does not. */
export function shareToEdge(body: Body, dx: number, dy: number, out: Touch): number {
  const across = shareToWall(body.x, dx, halfWidth(body), PAGE_WIDTH);
  const down = shareToWall(body.y, dy, halfDepth(body), PAGE_HEIGHT);
  out.nx = across <= down ? -Math.sign(dx) : 0;
  out.ny = across <= down ? 0 : -Math.sign(dy);
  return Math.min(across, down);
}

/** Slides a thing that hangs over the edge a little way back. Says whether it had to. */
export function easeOntoPage(body: Body): boolean {
  const x = clamp(body.x, halfWidth(body), PAGE_WIDTH - halfWidth(body));
  const y = clamp(body.y, halfDepth(body), PAGE_HEIGHT - halfDepth(body));
  if (x === body.x && y === body.y) return false;
  body.x = Math.abs(x - body.x) < RETURN_STEP ? x : approach(body.x, x, RETURN_STEP);
  body.y = Math.abs(y - body.y) < RETURN_STEP ? y : approach(body.y, y, RETURN_STEP);
  return true;
}

export function isOutOfSight(body: Body): boolean {
  const reach = reachOf(body);
  const { x, y } = body;
  return x < -reach || y < -reach || x > PAGE_WIDTH + reach || y > PAGE_HEIGHT + reach;
}
