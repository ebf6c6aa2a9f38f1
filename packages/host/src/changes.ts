import type { Part, SavedLayer, Snapshot } from '@splodge/kernel';

interface LayerChanges {
  readonly awake: Uint8Array;
  /** For each tile: `SAME`, 0 for a blank one, or how many of `bytes` are its new contents. */
  readonly sizes: Int32Array;
}

/** A snapshot as it differs from the one before, with the new tiles in one buffer that can be transferred. */
export interface Changes {
  readonly parts: Record<string, Omit<Part, 'layers'> & { layers: Record<string, LayerChanges> }>;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

const SAME = -1;

function mapLayers<P extends { layers: object }, From, To>(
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

export function changesBetween(before: Snapshot | undefined, after: Snapshot): Changes {
  const fresh: Uint8Array[] = [];
  const parts = mapLayers(after.parts, before, ({ tiles, awake }: SavedLayer, old) => {
    const sizes = new Int32Array(tiles.length);
    tiles.forEach((tile, at) => {
      if (!tile) return;
      if (tile === old?.[at]) sizes[at] = SAME;
      else {
        sizes[at] = tile.length;
        fresh.push(tile);
      }
    });
    return { awake, sizes };
  });

  const bytes = new Uint8Array(fresh.reduce((sum, tile) => sum + tile.length, 0));
  let end = 0;
  for (const tile of fresh) {
    bytes.set(tile, end);
    end += tile.length;
  }
  return { parts, bytes };
}

export function applyChanges(before: Snapshot | undefined, { parts, bytes }: Changes): Snapshot {
  let end = 0;
  const take = (size: number): Uint8Array => {
    end += size;
    return bytes.slice(end - size, end);
  };
  return {
    parts: mapLayers(parts, before, ({ awake, sizes }: LayerChanges, old) => ({
      awake,
      tiles: Array.from(sizes, (size, at) => {
        if (size === SAME) return old?.[at] ?? null;
        return size === 0 ? null : take(size);
      }),
    })),
  };
}
