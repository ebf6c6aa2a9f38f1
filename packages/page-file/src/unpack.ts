import { InputError } from '@splodge/kernel';
import { Inflate, strFromU8, type UnzipFileInfo, unzipSync } from 'fflate';
import { orDamaged } from './damage';
import { LARGEST_PAGE, MOST_FILES } from './format';

/** Bytes inflated at a time. They expand about a thousandfold at most, so a zip bomb is caught within 16 MB. */
const BITE = 16 * 1024;

/** From the zip specification: what each file's header starts with, its flags, and two methods. */
const HEADER_MARK = 0x04034b50;
const [ENCRYPTED, UTF8_NAME] = [1, 2048];
const [STORED, DEFLATED] = [0, 8];

/** What the zip's directory says of each file, by name. */
function readDirectory(zip: Uint8Array, most: number): Map<string, UnzipFileInfo> {
  const entries = new Map<string, UnzipFileInfo>();
  let [bytes, files] = [0, 0];
  unzipSync(zip, {
    filter(entry) {
      bytes += entry.originalSize;
      if (bytes > most)
        throw new InputError(`this page is too big: it unpacks to over ${most >> 20} MB`);
      if (++files > MOST_FILES)
        throw new InputError(`this page is too big: it has over ${MOST_FILES} files`);
      entries.set(entry.name, entry);
      return false;
    },
  });
  return entries;
}

/** The directory's sizes may be false, so a file is inflated in pieces and stopped once it exceeds its size. */
function inflate(packed: Uint8Array, { compression, originalSize }: UnzipFileInfo): Uint8Array {
  const bytes = new Uint8Array(originalSize);
  let filled = 0;
  const keep = (piece: Uint8Array): void => {
    bytes.set(piece, filled);
    filled += piece.length;
  };
  if (compression === STORED) keep(packed);
  else if (compression === DEFLATED) {
    const inflater = new Inflate(keep);
    for (let at = 0; at < packed.length; at += BITE) {
      inflater.push(packed.subarray(at, at + BITE), at + BITE >= packed.length);
    }
  } else {
    throw new InputError(
      'this zip is compressed in a way that Splodge cannot read; zip it again with the usual settings',
    );
  }
  if (filled < originalSize) throw new RangeError('a short file');
  return bytes;
}

/**
 * Finder and others leave a file's size out of its header, so the directory says where it ends.
 * fflate's `Unzip` would search for the end instead, and be misled by a zip inside the zip.
 */
function readFiles(
  zip: Uint8Array,
  entries: ReadonlyMap<string, UnzipFileInfo>,
): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  for (let at = 0; files.size < entries.size; ) {
    while (view.getUint32(at, true) !== HEADER_MARK) at++;
    const [flags, nameLength, extraLength] = [6, 26, 28].map((to) => view.getUint16(at + to, true));
    if (flags & ENCRYPTED) throw new InputError('this zip is locked with a password');
    const name = strFromU8(zip.subarray(at + 30, at + 30 + nameLength), !(flags & UTF8_NAME));
    const entry = entries.get(name);
    if (!entry || files.has(name)) throw new RangeError('an unlisted file');
    const start = at + 30 + nameLength + extraLength;
    at = start + entry.size;
    files.set(name, inflate(zip.subarray(start, at), entry));
  }
  return files;
}

/** The files in a zip, by name. It never takes more than `most` bytes, whatever the zip claims. */
export function unpack(zip: Uint8Array, most: number = LARGEST_PAGE): Map<string, Uint8Array> {
  if (zip[0] !== 0x50 || zip[1] !== 0x4b) throw new InputError('this is not a .splodge page');
  if (zip.length > most) throw new InputError(`this page is too big: it is over ${most >> 20} MB`);
  return orDamaged('it is cut short or cannot be unpacked', () =>
    readFiles(zip, readDirectory(zip, most)),
  );
}
