// Sums on small grids of flags, which are stored row after row.

export interface Box {
  left: number;
  top: number;
  /** These two are one past the last. */
  right: number;
  bottom: number;
  count: number;
}

const FAR = 1e6;

/** How far each square is from the nearest whose flag is (or is not) set. It is at most 8 % too far. */
export function distanceTo(flags: Uint8Array, columns: number, isSet = true): Float32Array {
  const far = new Float32Array(flags.length);
  const last = flags.length - 1;
  for (let at = 0; at <= last; at++) far[at] = (flags[at] !== 0) === isSet ? 0 : FAR;
  for (const way of [1, -1]) {
    const row = way * columns;
    for (let n = 0, x = 0; n <= last; n++, x = x + 1 === columns ? 0 : x + 1) {
      const at = way > 0 ? n : last - n;
      let least = far[at];
      if (least === 0) continue;
      if (x > 0) least = Math.min(least, far[at - way] + 1);
      if (n >= columns) {
        least = Math.min(least, far[at - row] + 1);
        if (x > 0) least = Math.min(least, far[at - row - way] + Math.SQRT2);
        if (x < columns - 1) least = Math.min(least, far[at - row + way] + Math.SQRT2);
      }
      far[at] = least;
    }
  }
  return far;
}

/** Flags the values from `least` to `most`. */
export function between(values: Float32Array, least: number, most = FAR): Uint8Array {
  const flags = new Uint8Array(values.length);
  for (let at = 0; at < flags.length; at++)
    flags[at] = values[at] >= least && values[at] <= most ? 1 : 0;
  return flags;
}

export function both(one: Uint8Array, other: Uint8Array): Uint8Array {
  const flags = new Uint8Array(one.length);
  for (let at = 0; at < flags.length; at++) flags[at] = one[at] && other[at] ? 1 : 0;
  return flags;
}

/** The square on one of the four sides of another. Off the grid, it is below 0 or past the last. */
function beside(at: number, side: number, columns: number): number {
  if (side === 0) return at % columns > 0 ? at - 1 : -1;
  if (side === 1) return at % columns < columns - 1 ? at + 1 : -1;
  return side === 2 ? at - columns : at + columns;
}

/** The squares of `open` that are joined, side to side, to any of `seeds`. */
export function joinedTo(open: Uint8Array, columns: number, seeds: Uint8Array): Uint8Array {
  const joined = both(open, seeds);
  const queue = new Int32Array(open.length);
  let end = 0;
  for (let at = 0; at < open.length; at++) if (joined[at]) queue[end++] = at;
  for (let next = 0; next < end; next++) {
    const at = queue[next];
    for (let side = 0; side < 4; side++) {
      const to = beside(at, side, columns);
      if (to < 0 || to >= open.length || joined[to] || !open[to]) continue;
      joined[to] = 1;
      queue[end++] = to;
    }
  }
  return joined;
}

/** What is not set, and cannot be reached from the grid's edge without crossing what is. */
export function holesIn(flags: Uint8Array, columns: number): Uint8Array {
  const open = new Uint8Array(flags.length);
  for (let at = 0; at < open.length; at++) open[at] = flags[at] ? 0 : 1;
  const rim = new Uint8Array(flags.length).fill(1, 0, columns).fill(1, -columns);
  for (let at = columns; at < rim.length; at += columns) rim[at] = rim[at - 1] = 1;
  const outside = joinedTo(open, columns, rim);
  for (let at = 0; at < open.length; at++) if (outside[at]) open[at] = 0;
  return open;
}

/** Sets in `flags` all that is set in `more`. */
export function include(flags: Uint8Array, more: Uint8Array): Uint8Array {
  for (let at = 0; at < flags.length; at++) if (more[at]) flags[at] = 1;
  return flags;
}

export function boxOf(flags: Uint8Array, columns: number): Box {
  const box = { left: columns, top: flags.length, right: 0, bottom: 0, count: 0 };
  for (let at = 0; at < flags.length; at++)
    if (flags[at]) widen(box, at % columns, (at / columns) | 0);
  return box;
}

export function widen(box: Box, x: number, y: number): void {
  box.left = Math.min(box.left, x);
  box.top = Math.min(box.top, y);
  box.right = Math.max(box.right, x + 1);
  box.bottom = Math.max(box.bottom, y + 1);
  box.count++;
}

/** For each square, the index of about the nearest one that is set, or −1 if none is. */
export function nearestSet(flags: Uint8Array, columns: number): Int32Array {
  const nearest = new Int32Array(flags.length).fill(-1);
  const queue = new Int32Array(flags.length);
  let end = 0;
  for (let at = 0; at < flags.length; at++) if (flags[at]) queue[end++] = nearest[at] = at;
  for (let next = 0; next < end; next++) {
    const at = queue[next];
    for (let side = 0; side < 4; side++) {
      const to = beside(at, side, columns);
      if (to < 0 || to >= flags.length || nearest[to] >= 0) continue;
      nearest[to] = nearest[at];
      queue[end++] = to;
    }
  }
  return nearest;
}
