// The tiles that one snapshot adds to a layer share one buffer, a slab. With a buffer for each tile, a played
// page has a hundred thousand, and collecting the garbage stalls the world for several frames.

export type Tile = Uint8Array | null;

export function wordsOf(tile: Uint8Array): Int32Array {
  return new Int32Array(tile.buffer, tile.byteOffset, tile.length / 4);
}

function isBlank(words: Int32Array, start: number, length: number): boolean {
  for (let at = start; at < start + length; at += 4)
    if (words[at] | words[at + 1] | words[at + 2] | words[at + 3]) return false;
  return true;
}

function isSame(words: Int32Array, start: number, old: Int32Array): boolean {
  for (let at = 0; at < old.length; at++) if (words[start + at] !== old[at]) return false;
  return true;
}

/** A tile keeps the whole of its slab alive. These are the ones whose slab is over half unused. */
function findStragglers(tiles: readonly Tile[]): number[] {
  const users = new Map<ArrayBufferLike, number[]>();
  for (let at = 0; at < tiles.length; at++) {
    const slab = tiles[at]?.buffer;
    if (slab && !users.get(slab)?.push(at)) users.set(slab, [at]);
  }
  const stragglers: number[] = [];
  for (const [{ byteLength }, used] of users)
    if (2 * used.length * (tiles[used[0]]?.length ?? 0) < byteLength) stragglers.push(...used);
  return stragglers;
}

/** `copy` holds the tiles that are listed in `stamped`, end to end. A blank one becomes null, and an unchanged one is shared. */
export function withChanges(
  before: readonly Tile[],
  stamped: readonly number[],
  copy: Int32Array,
): readonly Tile[] {
  const length = copy.length / stamped.length;
  const tiles = before.slice();
  const fresh: number[] = [];
  for (let n = 0; n < stamped.length; n++) {
    const old = before[stamped[n]];
    if (old && isSame(copy, n * length, wordsOf(old))) continue;
    tiles[stamped[n]] = null;
    if (!isBlank(copy, n * length, length)) fresh.push(n);
  }
  const stragglers = findStragglers(tiles);
  const slab = new Int32Array((fresh.length + stragglers.length) * length);
  const { buffer } = slab;
  let end = 0;
  const place = (at: number, words: Int32Array): void => {
    slab.set(words, end);
    tiles[at] = new Uint8Array(buffer, 4 * end, 4 * length);
    end += length;
  };
  for (const n of fresh) place(stamped[n], copy.subarray(n * length, (n + 1) * length));
  for (const at of stragglers) place(at, wordsOf(tiles[at] as Uint8Array));
  return tiles;
}
