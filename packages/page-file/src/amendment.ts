// An amendment is a page's parts with each layer's tiles replaced by one delta from an earlier save.
import type { Part, SavedLayer, Snapshot } from '@splodge/kernel';
import { applyDelta, canPackDelta, packDelta } from './delta';
import { LARGEST_PAGE } from './format';

type Parts = Snapshot['parts'];
type Tiles = SavedLayer['tiles'];

/** Throws a `RangeError` for a layer that `base` lacks. */
function mapTiles(base: Parts, parts: Parts, map: (old: Tiles, tiles: Tiles) => Tiles): Parts {
  const mapPart = ([id, part]: [string, Part]): [string, Part] => {
    const layers = Object.entries(part.layers).map(([name, { tiles, awake }]) => {
      const old = base[id]?.layers[name]?.tiles;
      if (!old) throw new RangeError('a layer with nothing to amend');
      return [name, { tiles: map(old, tiles), awake }];
    });
    return [id, { ...part, layers: Object.fromEntries(layers) }];
  };
  return Object.fromEntries(Object.entries(parts).map(mapPart));
}

function canAmend(base: Parts, parts: Parts): boolean {
  return Object.entries(parts).every(([id, { layers }]) =>
    Object.entries(layers).every(([name, { tiles }]) => {
      const old = base[id]?.layers[name]?.tiles;
      return old && canPackDelta(old, tiles);
    }),
  );
}

/** Returns nothing if the two have different layers, or the deltas would take over `most` bytes. */
export function findAmendment(base: Parts, parts: Parts, most: number): Parts | undefined {
  if (!canAmend(base, parts)) return undefined;
  let bytes = 0;
  const amendment = mapTiles(base, parts, (old, tiles) => {
    const delta = packDelta(old, tiles);
    bytes += delta.length;
    return [delta];
  });
  return bytes <= most ? amendment : undefined;
}

/** Throws if the amendment is not well formed. */
export function applyAmendment(base: Parts, amendment: Parts): Parts {
  let room = LARGEST_PAGE;
  return mapTiles(base, amendment, (old, [delta]) => {
    if (!delta) throw new RangeError('a layer with no delta');
    const tiles = [...old];
    room -= applyDelta(tiles, delta, room);
    return tiles;
  });
}
