// Which squares belong to the drawing that was tapped.
import { between, both, boxOf, distanceTo, holesIn, include, joinedTo } from '../grid';
import { COLUMNS, ROWS } from './survey';

/** In squares. Lines are thickened by `closes`, so that small gaps close, and a part within `joins` is its own. */
export interface Reach {
  readonly closes: number;
  readonly joins: number;
}

/** Marks that are 20 cells apart are in squares that are at least 8.6 apart. */
export const LOOSE: Reach = { closes: 3.3, joins: 8.5 };
/** For a crowded page: only what touches. */
export const TIGHT: Reach = { closes: 1, joins: 0 };
/** Squares from a drawing within which a tap has only just missed it. */
export const NEAR_MISS = 8;
/** Of eight ways out from a part, so many must meet another for it to be inside that. */
const SURROUNDED = 6;
/** Squares within which a part looks for what surrounds it. */
const SIGHT = 40;

/** Squares: half the width of the slimmest part that is more than a line, and how near to an edge a line has reached it. */
const [SLIMMEST, RIM] = [4.5, 10];

/** It would be most of the picture. */
function isTooBig(flags: Uint8Array): boolean {
  const { left, top, right, bottom, count } = boxOf(flags, COLUMNS);
  return (
    count > 0.55 * flags.length || (right - left > 0.86 * COLUMNS && bottom - top > 0.8 * ROWS)
  );
}

/** The marked squares of the drawing at a square, if there is one there and it is not too big. */
export function gather(marked: Uint8Array, tap: number, reach: Reach): Uint8Array | undefined {
  if (!marked.includes(1)) return undefined;
  const solid = between(distanceTo(marked, COLUMNS), 0, reach.closes);
  include(solid, holesIn(solid, COLUMNS));
  const seeds = new Uint8Array(marked.length);
  if (solid[tap]) seeds[tap] = 1;
  else seedNear(seeds, marked, tap);
  let own = joinedTo(solid, COLUMNS, seeds);
  if (!own.includes(1) || isTooBig(own)) return undefined;
  while (reach.joins > 0) {
    const drawing = both(own, marked);
    const near = both(between(distanceTo(drawing, COLUMNS), 0, reach.joins), marked);
    seedAround(near, marked, drawing);
    if (boxOf(both(near, own), COLUMNS).count === boxOf(near, COLUMNS).count) break;
    const grown = joinedTo(solid, COLUMNS, near);
    if (isTooBig(grown)) break;
    own = grown;
  }
  return both(own, marked);
}

/** The closed figure at a square, cut loose from the lines that run from it to the page's edge, such as the ground. */
export function cutLoose(marked: Uint8Array, tap: number): Uint8Array | undefined {
  const thick = between(distanceTo(marked, COLUMNS), 0, TIGHT.closes);
  const solid = include(holesIn(thick, COLUMNS), thick);
  const inner = between(distanceTo(solid, COLUMNS, false), SLIMMEST);
  const bulk = between(distanceTo(inner, COLUMNS), 0, SLIMMEST);
  const near = between(
    distanceTo(new Uint8Array(marked.length).fill(1, tap, tap + 1), COLUMNS),
    0,
    2,
  );
  const figure = joinedTo(bulk, COLUMNS, near);
  if (!figure.includes(1)) return undefined;
  const rest = both(solid, between(distanceTo(figure, COLUMNS), 2));
  const rim = new Uint8Array(marked.length).fill(1);
  for (let y = RIM; y < ROWS - RIM; y++) rim.fill(0, y * COLUMNS + RIM, (y + 1) * COLUMNS - RIM);
  const moorings = joinedTo(rest, COLUMNS, rim);
  const own = joinedTo(
    solid.map((flag, at) => (moorings[at] ? 0 : flag)),
    COLUMNS,
    figure,
  );
  return isTooBig(own) ? undefined : both(own, marked);
}

/** Seeds the nearest mark to a tap that has missed, or those all round a tap inside an open outline. */
function seedNear(seeds: Uint8Array, marked: Uint8Array, tap: number): void {
  const [x, y] = [tap % COLUMNS, Math.floor(tap / COLUMNS)];
  let [nearest, least] = [-1, NEAR_MISS * NEAR_MISS];
  for (let at = marked.indexOf(1); at >= 0; at = marked.indexOf(1, at + 1)) {
    const [dx, dy] = [(at % COLUMNS) - x, Math.floor(at / COLUMNS) - y];
    if (dx * dx + dy * dy < least) [nearest, least] = [at, dx * dx + dy * dy];
  }
  if (nearest < 0) [nearest = -1] = surrounding(marked, x, y, () => false);
  if (nearest >= 0) seeds[nearest] = 1;
}

/** A small part, such as an eye, belongs to an outline that is all round it even if that has a wide gap. */
function seedAround(seeds: Uint8Array, marked: Uint8Array, drawing: Uint8Array): void {
  const { left, top, right, bottom } = boxOf(drawing, COLUMNS);
  if (Math.max(right - left, bottom - top) > SIGHT / 2) return;
  const hits = surrounding(
    marked,
    (left + right) >> 1,
    (top + bottom) >> 1,
    (at) => drawing[at] === 1,
  );
  if (hits.length > 0) seeds[hits[0]] = 1;
}

/** Where the ways out from a point meet one and the same drawing, if enough of them do. */
function surrounding(
  marked: Uint8Array,
  x: number,
  y: number,
  isOwn: (at: number) => boolean,
): number[] {
  const hits: number[] = [];
  for (let way = 0; way < 9; way++) {
    const [dx, dy] = [(way % 3) - 1, Math.floor(way / 3) - 1];
    for (let far = 1; way !== 4 && far < SIGHT; far++) {
      const [toX, toY] = [x + far * dx, y + far * dy];
      if (toX < 1 || toX >= COLUMNS || toY < 0 || toY >= ROWS) break;
      // A slanting way could slip between the squares of a thin line.
      const hit = [toY * COLUMNS + toX, toY * COLUMNS + toX - 1].find(
        (at) => marked[at] && !isOwn(at),
      );
      if (hit === undefined) continue;
      hits.push(hit);
      break;
    }
  }
  if (hits.length < SURROUNDED) return [];
  const thick = between(distanceTo(marked, COLUMNS), 0, LOOSE.closes);
  for (const hit of hits.slice(0, 9 - SURROUNDED)) {
    const joined = joinedTo(thick, COLUMNS, new Uint8Array(marked.length).fill(1, hit, hit + 1));
    const own = hits.filter((at) => joined[at]);
    if (own.length >= SURROUNDED) return own;
  }
  return [];
}
