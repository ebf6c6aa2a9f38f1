import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { approach, clamp, cos, hypot, sin, type Vec2 } from '@splodge/math';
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

/** Whether it hangs over the page's edge, or might in this move. It is quick, and errs towards yes. */
export function mayMeetEdge(body: Body, move: Readonly<Vec2>): boolean {
  const across = Math.abs(body.x - PAGE_WIDTH / 2) + Math.abs(move.x) + reachOf(body);
  const down = Math.abs(body.y - PAGE_HEIGHT / 2) + Math.abs(move.y) + reachOf(body);
  return across >= PAGE_WIDTH / 2 || down >= PAGE_HEIGHT / 2;
}

/** Where it meets the page's edge, if it does in this move. */
export function touchEdge(body: Body, move: Readonly<Vec2>): Touch | undefined {
  if (!mayMeetEdge(body, move)) return undefined;
  const across = shareToWall(body.x, move.x, halfWidth(body), PAGE_WIDTH);
  const down = shareToWall(body.y, move.y, halfDepth(body), PAGE_HEIGHT);
  const share = Math.min(across, down);
  if (share > 1) return undefined;
  const nx = across <= down ? -Math.sign(move.x) : 0;
  const ny = across <= down ? 0 : -Math.sign(move.y);
  return { nx, ny, gap: 0, armA: 0, armB: 0, share };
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

/** Moves a thing, but not its middle over the edge: a heavy one would squeeze a light one off the page. */
export function nudge(body: Body, dx: number, dy: number): void {
  body.x = clamp(body.x + dx, Math.min(0, body.x), Math.max(PAGE_WIDTH, body.x));
  body.y = clamp(body.y + dy, Math.min(0, body.y), Math.max(PAGE_HEIGHT, body.y));
}

/** A knock can stop a flung thing on its way out. Nothing else slows it, so it would drift there. */
export function isStillFlung({ vx, vy }: Body): boolean {
  return hypot(vx, vy) > FLUNG_SPEED / 2;
}

export function isOutOfSight(body: Body): boolean {
  const reach = reachOf(body);
  const { x, y } = body;
  return x < -reach || y < -reach || x > PAGE_WIDTH + reach || y > PAGE_HEIGHT + reach;
}
