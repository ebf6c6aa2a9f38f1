// The slopes down which goop runs between the halves, as a number for each place.
import { hypot, noise, speckle } from '@splodge/math';
import { beside, CREASE, columnAt, PLACES, rowAt, WAYS } from './half';

// All tuned by eye.
/** The share of a cell's pressure that reaches the next, so that blobs close together press as one; and the same for a vein's pull. */
const REACH = 0.74;
const VEIN_REACH = 0.47;
/** The chance that air comes in at a cell on the goop's edge, and at one within it. */
const FINGERS = 0.13;
const BUBBLES = 0.0012;
/** Cells by which a vein strays from straight. */
const WANDER = 7;
/** Less pressure than this moves nothing. */
export const LEAST_PRESSURE = 2e-3;

/** Draws each of so many values towards the one that is `back` before it. */
function drag(
  values: Float32Array,
  reach: number,
  first: number,
  count: number,
  back: number,
): void {
  for (let n = 0, at = first; n < count; n++, at += back > 0 ? 1 : -1)
    values[at] += reach * (values[at - back] - values[at]);
}

/** It goes right, left, down and up. The more `times`, the rounder it is. */
function blur(values: Float32Array, reach: number, times: number): void {
  for (let time = 0; time < times; time++) {
    for (let first = 0; first < PLACES; first += CREASE) {
      drag(values, reach, first + 1, CREASE - 1, 1);
      drag(values, reach, first + CREASE - 2, CREASE - 1, -1);
    }
    drag(values, reach, CREASE, PLACES - CREASE, CREASE);
    drag(values, reach, PLACES - CREASE - 1, PLACES - CREASE, -CREASE);
  }
}

/**
 * Turns depths of goop into the pressure in it between the two halves, in place. That is highest in the
 * middle of each blob and fades beyond it. The paper does not lie quite flat, which gives lobes.
 */
export function toPressure(depths: Float32Array, seed: number): void {
  blur(depths, REACH, 3);
  for (let place = 0; place < PLACES; place++)
    if (depths[place] > LEAST_PRESSURE) depths[place] *= 1 + 0.4 * unevennessAt(place, 13, seed);
}

/**
 * As the halves part, fingers of air creep in from the goop's edge, and the goop ends up where two of them
 * meet. Those lines join like the branches of a tree. This gives each place that is deeper than `edge`
 * a nearness to them.
 */
export function veinsIn(depths: Float32Array, edge: number, seed: number): Float32Array {
  const inside: number[] = [];
  for (let place = 0; place < PLACES; place++) if (depths[place] > edge) inside.push(place);
  const fingers = fingersAt(inside, (place) => depths[place] > edge, seed);
  const veins = new Float32Array(PLACES);
  const isOther = (place: number, next: number): boolean =>
    next >= 0 && fingers[next] >= 0 && fingers[next] !== fingers[place];
  for (const place of inside)
    if (isOther(place, beside(place, 1, 0)) || isOther(place, beside(place, 0, 1)))
      veins[place] = 1;
  blur(veins, VEIN_REACH, 2);
  return veins.map((nearness, place) => (depths[place] > edge ? nearness : 0));
}

/** For each place inside the goop, where the finger of air that reaches it came in; for any other, −1. */
function fingersAt(
  inside: number[],
  isInside: (place: number) => boolean,
  seed: number,
): Int32Array {
  const fingers = new Int32Array(PLACES).fill(-1);
  const xs = new Float64Array(PLACES);
  const ys = new Float64Array(PLACES);
  for (const place of inside) {
    let isEdge = false;
    for (const { dx, dy } of WAYS) {
      const next = beside(place, dx, dy);
      isEdge ||= next >= 0 && !isInside(next);
    }
    if (speckle(place, 0, seed) < (isEdge ? FINGERS : BUBBLES)) fingers[place] = place;
    // Measuring from a little to one side makes the lines wander.
    xs[place] = columnAt(place) + WANDER * (unevennessAt(place, 11, seed) - 0.5);
    ys[place] = rowAt(place) + WANDER * (unevennessAt(place, 11, seed + 1) - 0.5);
  }
  for (let sweep = 0; sweep < 4; sweep++) {
    for (let n = 0; n < inside.length; n++) {
      const place = inside[sweep % 2 === 0 ? n : inside.length - 1 - n];
      const x = xs[place];
      const y = ys[place];
      let nearest =
        fingers[place] < 0
          ? Number.POSITIVE_INFINITY
          : hypot(columnAt(fingers[place]) - x, rowAt(fingers[place]) - y);
      for (const { dx, dy } of WAYS) {
        const next = beside(place, dx, dy);
        if (next < 0 || fingers[next] < 0 || fingers[next] === fingers[place]) continue;
        const distance = hypot(columnAt(fingers[next]) - x, rowAt(fingers[next]) - y);
        if (distance >= nearest) continue;
        nearest = distance;
        fingers[place] = fingers[next];
      }
    }
  }
  return fingers;
}

/** The places at which a field is above `least`, lowest first. In this order, or its reverse, each is passed all that comes to it before its own turn. */
export function inOrder(field: Float32Array, least: number): Int32Array {
  // The bits of a positive float sort as it does, so one whole number can hold both a value and its place.
  const bits = new Int32Array(field.buffer);
  const keys = new Float64Array(PLACES);
  let count = 0;
  for (let place = 0; place < PLACES; place++)
    if (field[place] > least) keys[count++] = bits[place] * PLACES + place;
  keys.subarray(0, count).sort();
  const places = new Int32Array(count);
  for (let n = 0; n < count; n++) places[n] = keys[n] - PLACES * Math.floor(keys[n] / PLACES);
  return places;
}

/** From 0 to 1, with bumps so many cells apart. It is turned so that no rows show. */
export function unevennessAt(place: number, apart: number, seed: number): number {
  const x = columnAt(place) / apart;
  const y = rowAt(place) / apart;
  return noise(0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x, seed);
}
