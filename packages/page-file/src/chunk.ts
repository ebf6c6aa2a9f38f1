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

export function encodeChunk({ state, dice, layers }: Part): Chunk {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const json = JSON.stringify({ state, dice, layers }, (_key, value: unknown) => {
    // JSON cannot hold −0, NaN or an infinity.
    if (Object.is(value, -0)) return { $number: '-0' };
    if (typeof value === 'number' && !Number.isFinite(value)) return { $number: String(value) };
    const type = arrayTypeOf(value);
    if (!type) return value;
    const { buffer, byteOffset, byteLength } = value as ArrayBufferView;
    pieces.push(new Uint8Array(buffer, byteOffset, byteLength));
    size += byteLength;
    return { $array: type, at: size - byteLength, bytes: byteLength };
  });

  const binary = new Uint8Array(size);
  let at = 0;
  for (const piece of pieces) {
    binary.set(piece, at);
    at += piece.length;
  }
  return { json: strToU8(json), binary };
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
