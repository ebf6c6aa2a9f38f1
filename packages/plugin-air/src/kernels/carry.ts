import * as K from './constants';

const f = Math.fround;
const { COLUMNS, ROWS, ACROSS, DOWN, LEFT, PADDED_ROW, PADDED_START, RIGHT_SIDE, BOTTOM_SIDE } = K;
const LEAST = f(K.LEAST);

/** The mean of four values at the corners of a box, which may be flat. */
function mean(heap: Float32Array, at: number, across: number, down: number): number {
  const top = f(heap[at] + heap[at + across]);
  return f(f(top + f(heap[at + down] + heap[at + down + across])) * 0.25);
}

function mix(from: number, to: number, share: number): number {
  return f(from + f(f(to - from) * share));
}

/** Air that came from off the page, or from above it, brings nothing with it. */
// biome-ignore format: the arrays, then the numbers
export function trace(
  heap: Float32Array, trail: number, windX: number, windY: number, inflow: number,
  place: number, steadyX: number, steadyY: number, steps: number,
): void {
  const travel = f(f(K.TRAVEL) * steps);
  const xAcross = place === RIGHT_SIDE ? 0 : -1;
  const xDown = place === BOTTOM_SIDE ? COLUMNS : 0;
  const yAcross = place === RIGHT_SIDE ? 1 : 0;
  const yDown = place === BOTTOM_SIDE ? 0 : -COLUMNS;
  for (let row = 0, at = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++, at++) {
      const fromX = f(column - f(f(mean(heap, windX + at, xAcross, xDown) + f(steadyX)) * travel));
      const fromY = f(row - f(f(mean(heap, windY + at, yAcross, yDown) + f(steadyY)) * travel));
      const x = Math.min(COLUMNS - 1, Math.max(0, fromX));
      const y = Math.min(ROWS - 1, Math.max(0, fromY));
      const outside = f(Math.abs(f(x - fromX)) + Math.abs(f(y - fromY)));
      const fresh = f(outside + f(Math.abs(mean(heap, inflow + at, yAcross, xDown)) * travel));
      heap[trail + at] = Math.floor(y) * COLUMNS + Math.floor(x);
      heap[trail + ACROSS + at] = x - Math.floor(x);
      heap[trail + DOWN + at] = y - Math.floor(y);
      heap[trail + LEFT + at] = Math.max(0, 1 - fresh);
    }
  }
}

/** Each value is fetched from upwind. */
function fetch(heap: Float32Array, field: number, trail: number, padded: number): void {
  for (let row = 0, at = trail; row < ROWS; row++) {
    const start = padded + PADDED_START + row * PADDED_ROW;
    for (let to = start; to < start + COLUMNS; to++, at++) {
      const from = field + heap[at];
      const top = mix(heap[from], heap[from + 1], heap[at + ACROSS]);
      const bottom = mix(heap[from + COLUMNS], heap[from + COLUMNS + 1], heap[at + ACROSS]);
      heap[to] = mix(top, bottom, heap[at + DOWN]) * heap[at + LEFT];
    }
  }
}

/** Each value becomes kept·(itself + spread·(its four neighbours − 4·itself)). */
// biome-ignore format: the arrays, then the numbers
function diffuse(
  heap: Float32Array, field: number, padded: number,
  spread: number, kept: number,
): number {
  const ofOthers = f(f(spread) * f(kept));
  const ofItself = f(f(kept) - f(4 * ofOthers));
  let peak = 0;
  for (let row = 0, to = field; row < ROWS; row++) {
    const start = padded + PADDED_START + row * PADDED_ROW;
    for (let at = start; at < start + COLUMNS; at++, to++) {
      const others = f(f(heap[at - 1] + heap[at + 1]) + f(heap[at - PADDED_ROW] + heap[at + PADDED_ROW]));
      const value = f(f(heap[at] * ofItself) + f(others * ofOthers));
      heap[to] = Math.abs(value) < LEAST ? 0 : value;
      peak = Math.max(peak, Math.abs(value));
    }
  }
  return peak;
}

// biome-ignore format: the arrays, then the numbers
export function carry(
  heap: Float32Array, field: number, trail: number, padded: number,
  spread: number, kept: number, passes: number,
): number {
  fetch(heap, field, trail, padded);
  for (let pass = 1; pass < passes; pass++) {
    diffuse(heap, field, padded, spread, 1);
    for (let row = 0, from = field; row < ROWS; row++, from += COLUMNS)
      heap.copyWithin(padded + PADDED_START + row * PADDED_ROW, from, from + COLUMNS);
  }
  return diffuse(heap, field, padded, spread, kept);
}

export function fill(heap: Float32Array, field: number, source: number, share: number): number {
  let any = 0;
  for (let at = 0; at < ROWS * COLUMNS; at++) {
    const level = heap[source + at];
    if (level === 0) continue;
    heap[field + at] += f(Math.max(0, f(level - heap[field + at])) * f(share));
    any = 1;
  }
  return any;
}
