// The slopes down which goop runs between the halves, as a number for each place.
import { PAGE_HEIGHT } from '@splodge/kernel';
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

function blurLine(
  values: Float32Array,
  reach: number,
  first: number,
  stride: number,
  count: number,
): void {
  const last = first + stride * (count - 1);
  for (let at = first + stride; at <= last; at += stride)
    values[at] += reach * (values[at - stride] - values[at]);
  for (let at = last - stride; at >= first; at -= stride)
    values[at] += reach * (values[at + stride] - values[at]);
}

/** The more `times`, the rounder it is. */
function blur(values: Float32Array, reach: number, times: number): void {
  for (let time = 0; time < times; time++) {
    for (let row = 0; row < PAGE_HEIGHT; row++) blurLine(values, reach, row * CREASE, 1, CREASE);
    for (let column = 0; column < CREASE; column++)
      blurLine(values, reach, column, CREASE, PAGE_HEIGHT);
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
  const inside = inOrder(
    depths.map((depth) => (depth > edge ? 1 : 0)),
    0,
  );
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
  const walk = inside.map((place) => {
    const isEdge = WAYS.some(
      ({ dx, dy }) => beside(place, dx, dy) >= 0 && !isInside(beside(place, dx, dy)),
    );
    if (speckle(place, 0, seed) < (isEdge ? FINGERS : BUBBLES)) fingers[place] = place;
    // Measuring from a little to one side makes the lines wander.
    const x = columnAt(place) + WANDER * (unevennessAt(place, 11, seed) - 0.5);
    const y = rowAt(place) + WANDER * (unevennessAt(place, 11, seed + 1) - 0.5);
    return { place, x, y };
  });
  for (let sweep = 0; sweep < 4; sweep++, walk.reverse()) {
    for (const { place, x, y } of walk) {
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
export function inOrder(field: Float32Array, least: number): number[] {
  const places: number[] = [];
  for (let place = 0; place < PLACES; place++) if (field[place] > least) places.push(place);
  return places.sort((a, b) => field[a] - field[b] || a - b);
}

/** From 0 to 1, with bumps so many cells apart. It is turned so that no rows show. */
export function unevennessAt(place: number, apart: number, seed: number): number {
  const x = columnAt(place) / apart;
  const y = rowAt(place) / apart;
  return noise(0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x, seed);
}
