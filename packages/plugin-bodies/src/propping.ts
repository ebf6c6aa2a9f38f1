import { distance, type Vec2 } from '@splodge/math';
import type { Body } from './body';

// On a slope, things in a heap would hand their speed to one another for ever, and go nowhere.
// So one that keeps running into things and stays where it is counts as propped, and sleeps.

/** It is propped once it has been held up for so many steps within so many cells. */
const PROPPED = 20;
export const LEEWAY = 1.5;
/** After so many, its speed is only the weight of the heap above it. */
const LEANING = 3;
/** Cells/s. A slower knock does not wake a propped thing. */
const NUDGE = 12;
/** A change of slope, or a wind that is as strong, gives propped things another try. */
export const UNSETTLING = 0.04;

export function isPropped({ awake, stalled }: Body): boolean {
  return !awake && stalled >= PROPPED;
}

/** It is going nowhere, whatever its speed says. */
export function isLeaning({ stalled }: Body): boolean {
  return stalled >= LEANING;
}

/** Whether `other` stands as firm as the page's edge when `body` meets it at this speed. */
export function leansOn(body: Body, other: Body, closing: number): boolean {
  return isPropped(other) && body.holder === 0 && (isLeaning(body) || closing < NUDGE);
}

/** Call it as a thing's turn begins. One that was propped and has been woken starts afresh. */
export function unprop(body: Body): void {
  if (body.stalled >= PROPPED) body.stalled = 0;
}

/** Counts a step in which it was held up, and says whether it is now propped. */
export function stall(body: Body): boolean {
  return ++body.stalled >= PROPPED;
}

/** The place that it has just got away from, if it has. */
export function placeLeft(body: Body): Vec2 | undefined {
  const place = { x: body.stallX, y: body.stallY };
  if (distance(body, place) <= LEEWAY) return undefined;
  body.stallX = body.x;
  body.stallY = body.y;
  body.stalled = 0;
  return place;
}
