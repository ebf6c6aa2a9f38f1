import { InputError } from '@splodge/kernel';
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { orDamaged } from './damage';
import { LARGEST_PAGE, MOST_FILES } from './format';

/** Bytes inflated at a time. They swell about a thousandfold at most, so a bomb is caught within 16 MB. */
const BITE = 16 * 1024;

/** The size that the zip's directory gives for each file. */
function readDirectory(zip: Uint8Array, most: number): Map<string, number> {
  const sizes = new Map<string, number>();
  let [bytes, files] = [0, 0];
  unzipSync(zip, {
    filter({ name, originalSize }) {
      bytes += originalSize;
      if (bytes > most)
        throw new InputError(`this page is too big: it unpacks to over ${most >> 20} MB`);
      if (++files > MOST_FILES)
        throw new InputError(`this page is too big: it has over ${MOST_FILES} files`);
      sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** A directory can lie, so each file is inflated in bites, and stopped as soon as it outgrows its size. */
function inflate(zip: Uint8Array, sizes: ReadonlyMap<string, number>): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const begun = new Set<string>();
  const reader = new Unzip((file) => {
    const size = sizes.get(file.name);
    if (size === undefined || begun.has(file.name)) throw new RangeError('an unlisted file');
    begun.add(file.name);
    const bytes = new Uint8Array(size);
    let filled = 0;
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      bytes.set(piece, filled);
      filled += piece.length;
      if (isLast && filled === size) files.set(file.name, bytes);
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += BITE) {
    reader.push(zip.subarray(at, at + BITE), at + BITE >= zip.length);
  }
  if (files.size < sizes.size) throw new RangeError('a missing file');
  return files;
}

/** The files in a zip, by name. It never takes more than `most` bytes, whatever the zip claims. */
export function unpack(zip: Uint8Array, most: number = LARGEST_PAGE): Map<string, Uint8Array> {
  if (zip[0] !== 0x50 || zip[1] !== 0x4b) throw new InputError('this is not a .splodge page');
  if (zip.length > most) throw new InputError(`this page is too big: it is over ${most >> 20} MB`);
  return orDamaged('it is cut short or cannot be unpacked', () =>
    inflate(zip, readDirectory(zip, most)),
  );
}
