// A zip has the CRC-32 of each whole file. This works it out from the CRCs of the file's pieces.
import { ZipPassThrough } from 'fflate';

/** CRC-32's polynomial, and the polynomials 1 and x⁸. The highest bit is the lowest power. */
const [MODULUS, ONE, ONE_BYTE] = [0xedb88320, 1 << 31, 1 << 23];

export interface Crc {
  readonly value: number;
  /** x to the power of the number of bits that it covers. */
  readonly shift: number;
}

function multiply(a: number, b: number): number {
  let product = 0;
  for (; a !== 0; a <<= 1, b = (b >>> 1) ^ (b & 1 ? MODULUS : 0)) if (a & ONE) product ^= b;
  return product;
}

export function crcOf(bytes: Uint8Array): Crc {
  // fflate exports its CRC in no other way.
  const file = new ZipPassThrough('');
  file.ondata = () => {};
  file.push(bytes, true);
  let shift = ONE;
  for (let left = bytes.length, power = ONE_BYTE; left > 0; left >>>= 1) {
    if (left & 1) shift = multiply(shift, power);
    power = multiply(power, power);
  }
  return { value: file.crc, shift };
}

/** crc(A then B) = crc(A) · x^(bits of B) + crc(B), modulo the polynomial. */
export function joinCrcs(pieces: readonly Crc[]): number {
  return pieces.reduce((before, { value, shift }) => multiply(before, shift) ^ value, 0);
}
