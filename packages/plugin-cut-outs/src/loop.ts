// Turns the path of a wobbly hand into the closed loop that she meant. Paths are x, y pairs on the page.
import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { hypot } from '@splodge/math';

/** Ends that are this many cells apart, or this share of the path's length, nearly meet. */
const NEARLY = { cells: 14, share: 0.3 };
/** Cells from the page's edge within which a cut has reached it. */
const AT_EDGE = 10;
/** A path that crosses itself round less than this share of its box has only wobbled. */
const REAL_LOOP = 0.35;
const ROUND = 2 * (PAGE_WIDTH + PAGE_HEIGHT);
// biome-ignore format: a table
const CORNERS = [
  [0, 0, 0], [PAGE_WIDTH, PAGE_WIDTH, 0],
  [PAGE_WIDTH + PAGE_HEIGHT, PAGE_WIDTH, PAGE_HEIGHT], [ROUND - PAGE_HEIGHT, 0, PAGE_HEIGHT],
];

/** The loop that a path makes, if it makes one. */
export function closeLoop(path: readonly number[]): number[] | undefined {
  if (path.length < 6) return undefined;
  const crossed = widestCrossing(path);
  if (crossed && boxOf(crossed) >= REAL_LOOP * boxOf(path)) return crossed;
  const [x, y, toX, toY] = [path[0], path[1], path[path.length - 2], path[path.length - 1]];
  if (toEdge(x, y) < AT_EDGE && toEdge(toX, toY) < AT_EDGE) return closeAlongEdge(path);
  let length = 0;
  for (let at = 2; at < path.length; at += 2)
    length += hypot(path[at] - path[at - 2], path[at + 1] - path[at - 1]);
  const isNearlyClosed = hypot(toX - x, toY - y) <= Math.max(NEARLY.cells, NEARLY.share * length);
  return isNearlyClosed ? [...path] : undefined;
}

function toEdge(x: number, y: number): number {
  return Math.min(x, y, PAGE_WIDTH - x, PAGE_HEIGHT - y);
}

/** The area of the box round a path. */
function boxOf(path: readonly number[]): number {
  const [xs, ys] = [0, 1].map((axis) => path.filter((_, at) => at % 2 === axis));
  return (Math.max(...xs) - Math.min(...xs)) * (Math.max(...ys) - Math.min(...ys));
}

/** The longest part of a path that starts and ends where it crosses itself. The tails are left off. */
function widestCrossing(path: readonly number[]): number[] | undefined {
  const side = (a: number, b: number): number =>
    (path[a + 2] - path[a]) * (path[b + 1] - path[a + 1]) -
    (path[a + 3] - path[a + 1]) * (path[b] - path[a]);
  for (let span = path.length - 4; span >= 4; span -= 2) {
    for (let a = 0, b = span; b + 3 < path.length; a += 2, b += 2)
      if (side(a, b) * side(a, b + 2) < 0 && side(b, a) * side(b, a + 2) < 0)
        return path.slice(a + 2, b + 2);
  }
  return undefined;
}

/** The nearest point of the edge: how far it is clockwise from the top left corner, its x and its y. */
function onEdge(x: number, y: number): number[] {
  const gap = toEdge(x, y);
  if (gap === y) return [x, x, 0];
  if (gap === PAGE_WIDTH - x) return [PAGE_WIDTH + y, PAGE_WIDTH, y];
  return gap === x ? [ROUND - y, 0, y] : [ROUND - PAGE_HEIGHT - x, x, PAGE_HEIGHT];
}

/** A cut from edge to edge parts the page in two, and the smaller part comes away. */
function closeAlongEdge(path: readonly number[]): number[] {
  const [start, end] = [
    onEdge(path[0], path[1]),
    onEdge(path[path.length - 2], path[path.length - 1]),
  ];
  const [one, other] = [1, -1].map((way) => {
    const ahead = ([along]: number[]): number => (way * (along - end[0]) + 2 * ROUND) % ROUND;
    const corners = CORNERS.filter((corner) => ahead(corner) < ahead(start));
    corners.sort((a, b) => ahead(a) - ahead(b));
    return [...path, ...[end, ...corners, start].flatMap(([, x, y]) => [x, y])];
  });
  return shoelace(one) < shoelace(other) ? one : other;
}

function shoelace(loop: readonly number[]): number {
  let twice = 0;
  for (let to = 0, from = loop.length - 2; to < loop.length; from = to, to += 2)
    twice += loop[from] * loop[to + 1] - loop[to] * loop[from + 1];
  return Math.abs(twice) / 2;
}
