// What an animal that is not on the page yet can tell about it.
import { PAGE_HEIGHT, PAGE_WIDTH, SQUARE, SQUARES_ACROSS, SQUARES_DOWN } from '@splodge/kernel';
import { clamp, type Vec2 } from '@splodge/math';
import type { Air } from '@splodge/plugin-air';
import type { Nose, Smells } from './api';
import { SMELLS } from './layers';

type Gases = Smells['gases'];

const EDGE_SQUARES = 2 * (SQUARES_ACROSS + SQUARES_DOWN);
/** Cells/s at which a smell seeps off the page in still air. None leaves against a faster wind. */
const SEEPING = 4;
/** A level that stands in for none, so that with no smell at the edge the wind alone picks the point. */
const TRACE = 1e-12;

const wind: Vec2 = { x: 0, y: 0 };

function likedIn(gases: Gases, { likes }: Nose, square: number): number {
  let liked = 0;
  for (let at = 0; at < SMELLS.length; at++) {
    liked += Math.max(0, likes[SMELLS[at]] ?? 0) * gases[SMELLS[at]].layer.data[square];
  }
  return liked;
}

export function total(gases: Gases, { likes }: Nose): number {
  let sum = 0;
  for (let at = 0; at < SMELLS.length; at++) {
    const { isAwake, layer } = gases[SMELLS[at]];
    const liking = likes[SMELLS[at]] ?? 0;
    if (!isAwake || liking <= 0) continue;
    for (let square = 0; square < layer.data.length; square++) sum += liking * layer.data[square];
  }
  return sum * SQUARE * SQUARE;
}

/** The middle of the page's edge in one square, counting clockwise from the top left corner. */
function edgePoint(place: number, out: Vec2): Vec2 {
  const half = PAGE_WIDTH + PAGE_HEIGHT;
  const along = (place + 0.5) * SQUARE;
  out.x = clamp(along, 0, PAGE_WIDTH) - clamp(along - half, 0, PAGE_WIDTH);
  out.y =
    clamp(along - PAGE_WIDTH, 0, PAGE_HEIGHT) - clamp(along - half - PAGE_WIDTH, 0, PAGE_HEIGHT);
  return out;
}

/** Cells/s at which the air goes off the page at a point of its edge. */
function outflowAt(air: Air, { x, y }: Readonly<Vec2>): number {
  air.windAt(x, y, wind);
  if (x === 0 || x === PAGE_WIDTH) return x === 0 ? -wind.x : wind.x;
  return y === 0 ? -wind.y : wind.y;
}

/** A point counts by the smell that leaves the page there: level·max(0, 4 + outflow). */
export function alongEdge(air: Air, gases: Gases, nose: Nose, roll: number, out: Vec2): number {
  const levelAt = (place: number): number =>
    likedIn(gases, nose, gases.sweet.layer.indexAt(edgePoint(place, out).x, out.y));
  const leavingAt = (place: number): number =>
    (levelAt(place) + TRACE) * Math.max(0, SEEPING + outflowAt(air, out));
  let levels = 0;
  let left = 0;
  for (let place = 0; place < EDGE_SQUARES; place++) {
    levels += levelAt(place);
    left += roll * leavingAt(place);
  }
  for (let place = 0; place < EDGE_SQUARES && left >= 0; place++) left -= leavingAt(place);
  return levels / EDGE_SQUARES;
}
