import type { PageSnapshot } from '../page/snapshot';

/** Bytes that an engine spends on a reference or a number, and on a typed array besides its data. */
const SLOT = 8;
const ARRAY_OVERHEAD = 160;

export function weighData(value: unknown): number {
  if (ArrayBuffer.isView(value)) return ARRAY_OVERHEAD + value.byteLength;
  if (typeof value !== 'object' || value === null) return SLOT;
  return Object.values(value).reduce<number>((sum, item) => sum + weighData(item), SLOT);
}

/** About how many bytes a snapshot holds that `neighbour` does not hold too. */
export function weigh(snapshot: PageSnapshot, neighbour?: PageSnapshot): number {
  let bytes = 0;
  for (const [name, file] of Object.entries(snapshot.attachments ?? {})) {
    bytes += file === neighbour?.attachments?.[name] ? SLOT : weighData(file);
  }
  for (const [id, part] of Object.entries(snapshot.parts)) {
    bytes += weighData(part.state);
    for (const [name, { tiles, awake }] of Object.entries(part.layers)) {
      const shared = neighbour?.parts[id]?.layers[name]?.tiles;
      bytes += weighData(awake);
      if (tiles === shared) continue;
      let own = 0;
      for (let at = 0; at < tiles.length; at++) if (tiles[at] && tiles[at] !== shared?.[at]) own++;
      // A layer's tiles are all of one size, and reading each one's would be slow.
      bytes += SLOT * tiles.length + own * weighData(tiles.find(Boolean));
    }
  }
  return bytes;
}
