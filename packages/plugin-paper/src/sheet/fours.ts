import type { Layer } from '@splodge/kernel';

/** A layer of materials, to be read four cells at a time. */
export function foursOf({ data }: Layer<'u8'>): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, data.length / 4);
}
