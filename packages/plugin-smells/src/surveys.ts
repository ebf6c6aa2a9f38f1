// What an animal that is not on the page yet can tell about it.
import { PAGE_HEIGHT, PAGE_WIDTH, SQUARE, SQUARES_ACROSS, SQUARES_DOWN } from '@splodge/kernel';
import { clamp, type Vec2 } from '@splodge/math';
import type { Nose, Smells } from './api';
import { SMELLS } from './layers';

type Gases = Smells['gases'];

const EDGE_SQUARES = 2 * (SQUARES_ACROSS + SQUARES_DOWN);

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

export function alongEdge(gases: Gases, nose: Nose, roll: number, out: Vec2): number {
  const { layer } = gases.sweet;
  let sum = 0;
  for (let place = 0; place < EDGE_SQUARES; place++) {
    sum += likedIn(gases, nose, layer.indexAt(edgePoint(place, out).x, out.y));
  }
  let left = roll * (sum > 0 ? sum : EDGE_SQUARES);
  for (let place = 0; place < EDGE_SQUARES && left >= 0; place++) {
    edgePoint(place, out);
    left -= sum > 0 ? likedIn(gases, nose, layer.indexAt(out.x, out.y)) : 1;
  }
  return sum / EDGE_SQUARES;
}
