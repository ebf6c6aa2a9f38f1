import { InputError, NewerPageError, type Part } from '@splodge/kernel';
import { strFromU8, type Unzipped, unzipSync } from 'fflate';
import * as v from 'valibot';
import { decodeChunk } from './chunk';
import {
  checksum,
  chunkFiles,
  FORMAT_VERSION,
  LARGEST_PAGE,
  MANIFEST,
  Manifest,
  pluginOf,
  THUMBNAIL,
} from './format';
import type { Page } from './write';

function orDamaged<T>(what: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`this page is damaged: ${what}`);
  }
}

function unzip(bytes: Uint8Array): Unzipped {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) throw new InputError('this is not a .splodge page');
  let total = 0;
  const filter = ({ originalSize, size }: { originalSize: number; size: number }): boolean => {
    total += Math.max(originalSize, size);
    if (total <= LARGEST_PAGE) return true;
    throw new InputError(`this page is too big: it unpacks to over ${LARGEST_PAGE >> 20} MB`);
  };
  return orDamaged('it is cut short or cannot be unpacked', () => unzipSync(bytes, { filter }));
}

function readManifest(file: Uint8Array | undefined): Manifest {
  if (!file) throw new InputError(`this is not a .splodge page: it has no ${MANIFEST}`);
  return orDamaged(`its ${MANIFEST} cannot be read`, () => {
    const data = JSON.parse(strFromU8(file)) as { splodge?: unknown };
    if (typeof data.splodge === 'number' && data.splodge > FORMAT_VERSION) {
      throw new NewerPageError(
        `this page is format ${data.splodge}, and this Splodge reads up to ${FORMAT_VERSION}; update Splodge`,
      );
    }
    return v.parse(Manifest, data);
  });
}

/** Reads a `.splodge` file, or throws an `InputError` that says why not. Migrations run on restore. */
export function readPage(bytes: Uint8Array): Page {
  const files = unzip(bytes);
  const parts: Record<string, Part> = {};
  for (const [id, entry] of Object.entries(readManifest(files[MANIFEST]).plugins)) {
    const names = chunkFiles(id);
    const [json, binary] = [files[names.json], files[names.binary]];
    if (!json || !binary)
      throw new InputError(`this page is damaged: the '${id}' chunk is missing`);
    if (checksum(json, binary) !== entry.checksum) {
      throw new InputError(`this page is damaged: the '${id}' chunk fails its checksum`);
    }
    parts[id] = orDamaged(`the '${id}' chunk cannot be read`, () =>
      decodeChunk({ json, binary }, entry.schema),
    );
  }
  // Opening without it would lose that plugin's part of the page at the next save.
  const stray = Object.keys(files)
    .map(pluginOf)
    .find((id) => id !== undefined && !Object.hasOwn(parts, id));
  if (stray)
    throw new InputError(`this page is damaged: the '${stray}' chunk is not in its manifest`);
  return { snapshot: { parts }, thumbnail: files[THUMBNAIL] };
}
