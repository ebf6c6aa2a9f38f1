import {
  type Layer,
  PAGE_CELLS,
  type ScratchOf,
  SQUARE_COUNT,
  TILE_COUNT,
  TILES_ACROSS,
} from '@splodge/kernel';
import * as K from './constants';

export const SCRATCH = {
  table: { type: 'u32', length: K.TABLE_SIZE },
  pushX: { type: 'f32', length: SQUARE_COUNT },
  pushY: { type: 'f32', length: SQUARE_COUNT },
  drying: { type: 'f32', length: SQUARE_COUNT },
  shares: { type: 'f32', length: K.SHARES_SIZE },
  /** What each slot of each cell of a row is owed from above, and then what each is owed from the left. */
  owed: { type: 'i32', length: K.GOOP_MATERIAL * 16 * (K.OWED_ACROSS + 1) },
  isOwed: { type: 'u8', length: K.ROW },
  properties: { type: 'f32', length: 256 * K.PROPERTY_COLUMNS },
  /** For each tile, and for one more row of tiles that is never in a pass. */
  active: { type: 'u8', length: TILE_COUNT + TILES_ACROSS },
  /** See `Occupancy`. */
  holds: { type: 'i32', length: TILE_COUNT },
  params: { type: 'f32', length: K.PARAMS_SIZE },
  /** Temporary storage within one call of a kernel. */
  temp: { type: 'f32', length: 16 * K.ROW },
  texels: { type: 'u16', length: (3 * K.PLANE) / 2 },
  /** For each tile, the smallest flux that counts in this pass of creep. See `Settling`. */
  leastCreeps: { type: 'f32', length: TILE_COUNT },
  /** The depths in a row of tiles, as `creep` found them. */
  before: { type: 'i32', length: 16 * K.ROW },
  /** The depths of goop that were last drawn. See `SlightCreep`. */
  drawn: { type: 'u16', length: PAGE_CELLS },
  /** For each cell of a batch: the cell and its place in `parcels`, and its weight and its weight for goop. */
  listed: { type: 'i32', length: 2 * K.BATCH },
  weights: { type: 'f32', length: 2 * K.BATCH },
  parcels: { type: 'i32', length: K.MOST_PARCELS * K.PARCEL },
  changes: { type: 'i32', length: K.CHANGED_TILES + 1 + TILE_COUNT },
  /** For each slot, what has left the sheet and is in no parcel. */
  totals: { type: 'f64', length: K.GOOP_MATERIAL },
} as const;

/** What the kernels work on, as the twins see it. `amounts` and `bytes` go by place in the table. */
export interface Arrays extends ScratchOf<typeof SCRATCH> {
  readonly amounts: readonly Int32Array[];
  readonly bytes: readonly Uint8Array[];
  readonly grain: Float32Array;
}

/** Fills in the table of pointers for WASM, and returns the same arrays for the twins. */
export function createArrays(layers: readonly Layer[], scratch: ScratchOf<typeof SCRATCH>): Arrays {
  const { table, active } = scratch;
  // biome-ignore format: as in the table
  const inOrder = [
    ...layers.map(({ data }) => data),
    scratch.pushX, scratch.pushY, scratch.drying, scratch.shares, scratch.owed, scratch.isOwed,
    scratch.properties, active, scratch.holds, scratch.params, scratch.temp, scratch.texels,
    scratch.leastCreeps, scratch.before, scratch.drawn,
    scratch.listed, scratch.weights, scratch.parcels, scratch.changes, scratch.totals,
  ];
  table.set(inOrder.map(({ byteOffset }) => byteOffset));

  // A stencil reads up to three rows past the page, where the kernel keeps zeroes.
  const length = K.ROW * (K.ROWS + 3);
  const memory = table.buffer;
  const { GRAIN, ACTIVE } = K;
  const amounts = layers.map(
    ({ pointer, spec }) => new Int32Array(memory, pointer, spec.type === 'i32' ? length : 0),
  );
  const bytes: Uint8Array[] = layers.map(({ pointer }) => new Uint8Array(memory, pointer, length));
  bytes[ACTIVE] = active;
  return { ...scratch, amounts, bytes, grain: new Float32Array(memory, table[GRAIN], length) };
}
