// Most things lie still, so a frame's list can leave out what the one before it had.
import type { Frame } from './frame';

type ListChanges = Pick<Frame, 'list' | 'kept'>;

/** Numbers. A shorter run is cheaper to send than to describe. */
const SHORTEST_RUN = 4;
/** Numbers. A list is sent whole if it would be no more than this much shorter. */
const LEAST_SAVING = 512;

/** For each figure, where its things start in the list, last first. */
function startsIn(list: Float32Array): number[][] {
  const starts: number[][] = [];
  for (let at = 0; at < list.length; at += 2 + list[at + 1]) {
    starts[list[at]] ??= [];
    starts[list[at]].push(at);
  }
  return starts.map((ofOne) => ofOne.reverse());
}

function bitsOf({ buffer, byteOffset, length }: Float32Array): Int32Array {
  return new Int32Array(buffer, byteOffset, length);
}

/** Compares the n-th thing of each figure with the n-th before, so one that comes or goes upsets no other figure. */
function findRuns(before: Float32Array, after: Float32Array): number[] {
  const [starts, old, now] = [startsIn(before), bitsOf(before), bitsOf(after)];
  const runs: number[] = [];
  for (let at = 0, next = 0, shift = 0, length = 0; at <= after.length; at++) {
    const lastShift = shift;
    if (at === next && at < after.length) {
      shift = (starts[after[at]]?.pop() ?? at + shift) - at;
      next += 2 + after[at + 1];
    }
    const isSame = at < now.length && at + shift < old.length && now[at] === old[at + shift];
    if (!isSame || shift !== lastShift) {
      if (length >= SHORTEST_RUN) runs.push(at - length, at - length + lastShift, length);
      length = 0;
    }
    if (isSame) length++;
  }
  return runs;
}

/** The `list` and `kept` of a frame, from its whole list and that of the frame before. The arrays are new. */
export function findListChanges(before: Float32Array, after: Float32Array): ListChanges {
  const kept = findRuns(before, after);
  const saved = countKept(kept);
  if (saved - kept.length <= LEAST_SAVING) return { list: after.slice() };
  const list = new Float32Array(after.length - saved);
  for (let run = 0, at = 0, end = 0; run <= kept.length; run += 3) {
    for (const to = kept[run] ?? after.length; at < to; ) list[end++] = after[at++];
    at += kept[run + 2] ?? 0;
  }
  return { list, kept: Uint32Array.from(kept) };
}

/** A frame's whole list, given that of the frame before. */
export function applyListChanges(before: Float32Array, { list, kept }: ListChanges): Float32Array {
  if (!kept) return list;
  const whole = new Float32Array(list.length + countKept(kept));
  for (let run = 0, at = 0, next = 0; run <= kept.length; run += 3) {
    for (const to = kept[run] ?? whole.length; at < to; ) whole[at++] = list[next++];
    if (run === kept.length) break;
    whole.set(before.subarray(kept[run + 1], kept[run + 1] + kept[run + 2]), at);
    at += kept[run + 2];
  }
  return whole;
}

function countKept(kept: ArrayLike<number>): number {
  let count = 0;
  for (let run = 0; run < kept.length; run += 3) count += kept[run + 2];
  return count;
}
