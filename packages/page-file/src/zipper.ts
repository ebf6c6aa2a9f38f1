import { Deflate, Zip, type ZipInputFile } from 'fflate';
import { type Crc, crcOf, joinCrcs } from './crc';

/** Arrays that lie end to end in a file, and are compressed together. */
export type Piece = readonly Uint8Array[];

export interface FileToZip {
  readonly name: string;
  readonly pieces: readonly Piece[];
  /** It is compressed already, as a JPEG is. */
  readonly isDense?: boolean;
}

interface Deflated extends Crc {
  readonly piece: Piece;
  readonly size: number;
  readonly blocks: readonly Uint8Array<ArrayBuffer>[];
}

/** From the zip and Deflate specifications: the method's number, a limit in bytes, and an empty last block. */
const DEFLATED = 8;
const LONGEST_STORED = 0xffff;
const LAST_BLOCK = Uint8Array.of(3, 0);

export function join(arrays: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(arrays.reduce((sum, { length }) => sum + length, 0));
  for (let at = 0, end = 0; at < arrays.length; end += arrays[at++].length)
    whole.set(arrays[at], end);
  return whole;
}

/** Deflate's blocks of bytes that are kept as they are. Each has its length, and that length's complement. */
function storedBlocks(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer>[] {
  const blocks: Uint8Array<ArrayBuffer>[] = [];
  for (let at = 0; at < bytes.length; at += LONGEST_STORED) {
    const block = bytes.subarray(at, at + LONGEST_STORED);
    const { length } = block;
    blocks.push(Uint8Array.of(0, length, length >> 8, ~length, ~length >> 8), block);
  }
  return blocks;
}

function compressedBlocks(bytes: Uint8Array): Uint8Array<ArrayBuffer>[] {
  const blocks: Uint8Array<ArrayBuffer>[] = [];
  // The app saves every few seconds, so speed matters more than size.
  const deflater = new Deflate({ level: 1, mem: 3 }, (block) => blocks.push(block));
  deflater.push(bytes);
  deflater.flush(true);
  return blocks;
}

/** The blocks refer to nothing outside the piece and end on a whole byte, so any others may follow them. */
function deflate(piece: Piece, isDense = false): Deflated {
  const bytes = join(piece);
  const blocks = isDense ? storedBlocks(bytes) : compressedBlocks(bytes);
  return { piece, size: bytes.length, blocks, ...crcOf(bytes) };
}

function isSame(piece: Piece, other: Piece): boolean {
  return piece.length === other.length && piece.every((array, at) => array === other[at]);
}

/** Makes ordinary zips, and compresses only the pieces whose arrays were not in the last one. */
export class Zipper {
  /** By the first array of each. */
  private known = new Map<Uint8Array, Deflated>();

  zip(files: readonly FileToZip[]): Uint8Array {
    const before = this.known;
    this.known = new Map();
    const output: Uint8Array[] = [];
    const zip = new Zip((error, bytes) => {
      if (error) throw error;
      output.push(bytes);
    });
    for (const { name, pieces, isDense } of files) {
      const parts = pieces
        .filter((piece) => piece.some(({ length }) => length > 0))
        .map((piece) => {
          const old = before.get(piece[0]);
          const part = old && isSame(piece, old.piece) ? old : deflate(piece, isDense);
          this.known.set(piece[0], part);
          return part;
        });
      const file: ZipInputFile = {
        filename: name,
        size: parts.reduce((sum, { size }) => sum + size, 0),
        crc: joinCrcs(parts),
        compression: DEFLATED,
        mtime: new Date(2000, 0, 1),
      };
      zip.add(file);
      for (const block of parts.flatMap(({ blocks }) => blocks)) file.ondata?.(null, block, false);
      file.ondata?.(null, LAST_BLOCK, true);
    }
    zip.end();
    return join(output);
  }
}
