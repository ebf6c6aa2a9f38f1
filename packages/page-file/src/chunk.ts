import {
  ARRAY_TYPES,
  type ArrayType,
  arrayTypeOf,
  type Part,
  type SavedLayer,
} from '@splodge/kernel';
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { count } from './format';
import type { Piece } from './zipper';

/** One plugin's part as two files: JSON, and the typed arrays that the JSON points into. */
export interface Chunk {
  readonly json: Uint8Array;
  readonly binary: Uint8Array;
}

const ArrayMark = v.object({
  $array: v.picklist(Object.keys(ARRAY_TYPES) as ArrayType[]),
  at: count,
  bytes: count,
});
const Body = v.object({
  state: v.record(v.string(), v.unknown()),
  dice: v.pipe(
    v.instance(Uint32Array),
    v.check((words) => words.length === 4),
  ),
  layers: v.record(
    v.string(),
    v.object({ tiles: v.array(v.nullable(v.instance(Uint8Array))), awake: v.instance(Uint8Array) }),
  ),
});

/** Neighbouring tiles that are compressed together. Fewer would compress worse, and more would change more often. */
const TILES_IN_A_PIECE = 16;

/** The binary file comes in pieces. One that holds tiles is the same from save to save until one of them changes. */
export function encodeChunk({ state, dice, layers }: Part): { json: Uint8Array; pieces: Piece[] } {
  const pieces: Uint8Array[][] = [];
  let size = 0;
  const mark = (array: ArrayBufferView, type: ArrayType = 'u8'): object => {
    const { buffer, byteOffset, byteLength } = array;
    const bytes =
      array instanceof Uint8Array ? array : new Uint8Array(buffer, byteOffset, byteLength);
    pieces[pieces.length - 1].push(bytes);
    size += byteLength;
    return { $array: type, at: size - byteLength, bytes: byteLength };
  };
  const tiles = Object.values(layers).map((layer) =>
    layer.tiles.map((tile, at) => {
      if (at % TILES_IN_A_PIECE === 0) pieces.push([]);
      return tile && mark(tile);
    }),
  );

  pieces.push([]);
  const marked = Object.entries(layers).map(([name, { awake }], at) => [
    name,
    { tiles: tiles[at], awake: mark(awake) },
  ]);
  const head = JSON.stringify({ state, dice }, (_key, value: unknown) => {
    // JSON cannot hold −0, NaN or an infinity.
    if (Object.is(value, -0)) return { $number: '-0' };
    if (typeof value === 'number' && !Number.isFinite(value)) return { $number: String(value) };
    const type = arrayTypeOf(value);
    return type ? mark(value as ArrayBufferView, type) : value;
  });
  // The layers are most of it, and are written several times faster with no replacer.
  const json = `${head.slice(0, -1)},"layers":${JSON.stringify(Object.fromEntries(marked))}}`;
  return { json: strToU8(json), pieces };
}

/** Throws if the chunk is not well formed. */
export function decodeChunk({ json, binary }: Chunk, schema: number): Part {
  // Arrays lie end to end, so a small file cannot ask for the same bytes a million times.
  let unread = binary.length;
  const data: unknown = JSON.parse(strFromU8(json), (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null) return value;
    if ('$number' in value) return Number(value.$number);
    if (!('$array' in value)) return value;
    const { $array, at, bytes } = v.parse(ArrayMark, value);
    unread -= bytes;
    if (unread < 0 || at + bytes > binary.length)
      throw new RangeError('an array lies outside its file');
    return new ARRAY_TYPES[$array](new Uint8Array(binary.subarray(at, at + bytes)).buffer);
  });
  const { state, dice, layers } = v.parse(Body, data);
  return { schema, state, dice, layers: layers as Record<string, SavedLayer> };
}
