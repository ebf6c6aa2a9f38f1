import type { Part, SavedLayer, Snapshot } from '@splodge/kernel';
import type { SlicedTask } from '../loop/sliced-task';
import type { PageSnapshot } from './snapshot';

interface LayerChanges {
  readonly awake: Uint8Array;
  /** For each tile: `SAME`, 0 for a blank one, or how many of `bytes` are its new contents. With none, all are the same. */
  readonly sizes?: Int32Array;
}

/** How a snapshot differs from another, with the new tiles in one buffer that can be transferred. */
export interface Changes extends Pick<PageSnapshot, 'bookmark' | 'figures'> {
  readonly parts: Record<string, Omit<Part, 'layers'> & { layers: Record<string, LayerChanges> }>;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** An attachment that has not changed is null. */
  readonly attachments: Record<string, Uint8Array | null>;
}

const SAME = -1;
/** Tiles copied in one slice: about a millisecond's worth. */
const SLICE = 1024;

export function mapLayers<P extends { layers: object }, From, To>(
  parts: Readonly<Record<string, P & { layers: Readonly<Record<string, From>> }>>,
  before: Snapshot | undefined,
  map: (layer: From, old: SavedLayer['tiles'] | undefined) => To,
): Record<string, Omit<P, 'layers'> & { layers: Record<string, To> }> {
  return Object.fromEntries(
    Object.entries(parts).map(([id, part]) => {
      const layers = Object.entries<From>(part.layers).map(
        ([name, layer]) => [name, map(layer, before?.parts[id]?.layers[name]?.tiles)] as const,
      );
      return [id, { ...part, layers: Object.fromEntries(layers) }];
    }),
  );
}

/** The same as `findChanges`, with the new tiles left in a list. */
function listChanges(
  before: PageSnapshot | undefined,
  after: PageSnapshot,
): [Omit<Changes, 'bytes'>, Uint8Array[]] {
  const fresh: Uint8Array[] = [];
  const parts = mapLayers(after.parts, before, ({ tiles, awake }: SavedLayer, old) => {
    if (tiles === old) return { awake };
    const sizes = new Int32Array(tiles.length);
    for (let at = 0; at < tiles.length; at++) {
      const tile = tiles[at];
      if (!tile) continue;
      if (tile === old?.[at]) sizes[at] = SAME;
      else {
        sizes[at] = tile.length;
        fresh.push(tile);
      }
    }
    return { awake, sizes };
  });
  const attachments = Object.entries(after.attachments ?? {}).map(
    ([name, file]) => [name, file === before?.attachments?.[name] ? null : file] as const,
  );
  const { bookmark, figures } = after;
  return [{ parts, attachments: Object.fromEntries(attachments), bookmark, figures }, fresh];
}

export function* findChanges(
  before: PageSnapshot | undefined,
  after: PageSnapshot,
): SlicedTask<Changes> {
  const [changes, fresh] = listChanges(before, after);
  const bytes = new Uint8Array(fresh.reduce((sum, tile) => sum + tile.length, 0));
  for (let at = 0, end = 0; at < fresh.length; end += fresh[at++].length) {
    if (at > 0 && at % SLICE === 0) yield;
    bytes.set(fresh[at], end);
  }
  return { ...changes, bytes };
}

export function applyChanges(before: PageSnapshot | undefined, changes: Changes): PageSnapshot {
  const { parts, bytes, bookmark, figures } = changes;
  const attachments = Object.entries(changes.attachments).map(
    ([name, file]) => [name, file ?? (before?.attachments?.[name] as Uint8Array)] as const,
  );
  let end = 0;
  const take = (size: number): Uint8Array => {
    end += size;
    return bytes.slice(end - size, end);
  };
  return {
    attachments: Object.fromEntries(attachments),
    bookmark,
    figures,
    parts: mapLayers(parts, before, ({ awake, sizes }: LayerChanges, old = []) => {
      if (!sizes) return { awake, tiles: old };
      const tiles = Array.from(sizes, (size, at) => {
        if (size === SAME) return old[at];
        return size === 0 ? null : take(size);
      });
      return { awake, tiles };
    }),
  };
}
