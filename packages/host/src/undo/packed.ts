import type { SavedLayer } from '@splodge/kernel';
import { applyDelta, canPackDelta, packDelta } from '@splodge/page-file';
import type { SlicedTask } from '../loop/sliced-task';
import { mapLayers } from '../page/changes';
import type { PageSnapshot } from '../page/snapshot';
import { weigh, weighData } from './weigh';

type Tiles = SavedLayer['tiles'];

/** A snapshot that is kept as its difference from the next newer one. */
export interface Packed {
  /** Each layer that has deltas has an empty list of tiles, which is the key to them. */
  readonly snapshot: PageSnapshot;
  readonly deltas: ReadonlyMap<Tiles, readonly Uint8Array[]>;
  /** About how many it holds that the newer one does not. */
  readonly bytes: number;
}

/** Changed tiles that are packed in one slice: about a millisecond's worth. */
const SLICE = 512;

export function* packAgainst(newer: PageSnapshot, older: PageSnapshot): SlicedTask<Packed> {
  const layers: { before: Tiles; after: Tiles; pieces: Uint8Array[] }[] = [];
  const deltas = new Map<Tiles, Uint8Array[]>();
  const parts = mapLayers(older.parts, newer, ({ tiles, awake }: SavedLayer, before) => {
    // The layers of a plugin that is not loaded may come and go.
    if (!before || !canPackDelta(before, tiles)) return { tiles, awake };
    const [key, pieces]: Uint8Array[][] = [[], []];
    deltas.set(key, pieces);
    if (before !== tiles) layers.push({ before, after: tiles, pieces });
    return { tiles: key, awake };
  });
  let [bytes, count] = [0, SLICE];
  for (const { before, after, pieces } of layers) {
    for (let from = 0, to = 0; from < after.length; from = to) {
      if (count === SLICE) {
        count = 0;
        yield;
      }
      for (; to < after.length && count < SLICE; to++) if (after[to] !== before[to]) count++;
      pieces.push(packDelta(before, after, from, to));
    }
    bytes += weighData(pieces);
  }
  const snapshot = { ...older, parts };
  return { snapshot, deltas, bytes: bytes + weigh(snapshot, newer) };
}

export function unpackAgainst(newer: PageSnapshot, { snapshot, deltas }: Packed): PageSnapshot {
  const parts = mapLayers(snapshot.parts, newer, (layer: SavedLayer, before = []) => {
    const pieces = deltas.get(layer.tiles);
    if (!pieces) return layer;
    if (pieces.length === 0) return { ...layer, tiles: before };
    const tiles = [...before];
    for (const piece of pieces) applyDelta(tiles, piece);
    return { ...layer, tiles };
  });
  return { ...snapshot, parts };
}
