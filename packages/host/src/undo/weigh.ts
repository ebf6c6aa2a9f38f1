import type { Part, SavedLayer } from '@splodge/kernel';
import type { PageSnapshot } from '../page/snapshot';

type Tiles = SavedLayer['tiles'];

/** Bytes that an engine spends on a reference or a number, and on a typed array besides its data. */
const SLOT = 8;
const ARRAY_OVERHEAD = 160;

export function weighData(value: unknown): number {
  if (typeof value !== 'object' || value === null) return SLOT;
  if (ArrayBuffer.isView(value)) return ARRAY_OVERHEAD + value.byteLength;
  let bytes = SLOT;
  if (Array.isArray(value)) for (const item of value) bytes += weighData(item);
  else for (const key in value) bytes += weighData(value[key as keyof object]);
  return bytes;
}

/** A snapshot is weighed against each of its neighbours in turn, and its state never changes. */
const stateWeights = new WeakMap<Part, number>();

/** Like the state, a list of tiles is weighed against each neighbour, and never changes. */
const knownBuffers = new WeakMap<Tiles, ReadonlySet<ArrayBufferLike>>();

function buffersOf(tiles: Tiles): ReadonlySet<ArrayBufferLike> {
  const known = knownBuffers.get(tiles);
  if (known) return known;
  const buffers = new Set<ArrayBufferLike>();
  for (const tile of tiles) if (tile) buffers.add(tile.buffer);
  knownBuffers.set(tiles, buffers);
  return buffers;
}

/** Tiles may share a buffer, all of which lives as long as any of them does. */
function weighTiles(tiles: Tiles, shared: Tiles = []): number {
  let bytes = SLOT * tiles.length;
  for (let at = 0; at < tiles.length; at++)
    if (tiles[at] && tiles[at] !== shared[at]) bytes += ARRAY_OVERHEAD;
  const others = buffersOf(shared);
  for (const buffer of buffersOf(tiles)) if (!others.has(buffer)) bytes += buffer.byteLength;
  return bytes;
}

/** About how many bytes a snapshot holds that `neighbour` does not hold too. */
export function weigh(snapshot: PageSnapshot, neighbour?: PageSnapshot): number {
  let bytes = 0;
  for (const [name, file] of Object.entries(snapshot.attachments ?? {})) {
    bytes += file === neighbour?.attachments?.[name] ? SLOT : weighData(file);
  }
  for (const [id, part] of Object.entries(snapshot.parts)) {
    const state = stateWeights.get(part) ?? weighData(part.state);
    stateWeights.set(part, state);
    bytes += state;
    for (const [name, { tiles, awake }] of Object.entries(part.layers)) {
      const shared = neighbour?.parts[id]?.layers[name]?.tiles;
      bytes += weighData(awake);
      if (tiles !== shared) bytes += weighTiles(tiles, shared);
    }
  }
  return bytes;
}
