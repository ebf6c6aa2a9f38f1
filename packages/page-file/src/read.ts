import { InputError, NewerPageError, type Part, type Snapshot } from '@splodge/kernel';
import { strFromU8, unzipSync } from 'fflate';
import * as v from 'valibot';
import { applyAmendment } from './amendment';
import { decodeChunk } from './chunk';
import { damaged, orDamaged } from './damage';
import {
  AMENDED_FORMAT,
  attachmentFile,
  type ChunkFolder,
  checksum,
  chunkFiles,
  MANIFEST,
  Manifest,
  MOST_JSON,
  pluginOf,
  THUMBNAIL,
} from './format';
import { type Files, locatePage } from './locate';
import type { PageContents } from './write';

function refuseTooMuchJson(files: Files): void {
  let bytes = 0;
  for (const [name, file] of files)
    if (name === MANIFEST || pluginOf('plugins', name) || pluginOf('amendment', name))
      bytes += file.length;
  if (bytes > MOST_JSON)
    throw new InputError(`this page is too big: it has over ${MOST_JSON >> 20} MB of JSON`);
}

function readManifest(file: Uint8Array | undefined): Manifest {
  if (!file) throw new InputError(`this is not a .splodge page: it has no ${MANIFEST}`);
  return orDamaged(`its ${MANIFEST} cannot be read`, () => {
    const data = JSON.parse(strFromU8(file)) as { splodge?: unknown };
    if (typeof data.splodge === 'number' && data.splodge > AMENDED_FORMAT) {
      throw new NewerPageError(
        `this page is format ${data.splodge}, and this Splodge reads up to ${AMENDED_FORMAT}; update Splodge`,
      );
    }
    return v.parse(Manifest, data);
  });
}

function readChunks(files: Files, manifest: Manifest, folder: ChunkFolder): Record<string, Part> {
  const parts: Record<string, Part> = {};
  for (const [id, entry] of Object.entries(manifest[folder] ?? {})) {
    const names = chunkFiles(folder, id);
    const [json, binary] = [files.get(names.json), files.get(names.binary)];
    if (!json || !binary) throw damaged(`the '${id}' chunk is missing`);
    if (checksum(json, binary) !== entry.checksum)
      throw damaged(`the '${id}' chunk fails its checksum`);
    parts[id] = orDamaged(`the '${id}' chunk cannot be read`, () =>
      decodeChunk({ json, binary }, entry.schema),
    );
  }
  // Opening without it would lose that plugin's part of the page at the next save.
  const stray = [...files.keys()]
    .map((name) => pluginOf(folder, name))
    .find((id) => id && !Object.hasOwn(parts, id));
  if (stray) throw damaged(`the '${stray}' chunk is not in its manifest`);
  return parts;
}

function readParts(files: Files, manifest: Manifest): Snapshot['parts'] {
  const parts = readChunks(files, manifest, 'plugins');
  const amendment = readChunks(files, manifest, 'amendment');
  if (!manifest.amendment) return parts;
  return orDamaged('its amendment does not fit it', () => applyAmendment(parts, amendment));
}

function readAttachments(
  files: Files,
  { attachments = {} }: Manifest,
): PageContents['attachments'] {
  const read = Object.entries(attachments).map(([name, sum]) => {
    const file = files.get(attachmentFile(name));
    if (file && checksum(file) === sum) return [name, file] as const;
    throw damaged(
      `its attachment '${name.slice(0, 60)}' ${file ? 'fails its checksum' : 'is missing'}`,
    );
  });
  return Object.fromEntries(read);
}

/** Reads a `.splodge` file, or throws an `InputError` that says why not. Migrations run on restore. */
export function readPage(bytes: Uint8Array): PageContents {
  const files = locatePage(bytes);
  refuseTooMuchJson(files);
  const manifest = readManifest(files.get(MANIFEST));
  return {
    snapshot: { parts: readParts(files, manifest) },
    thumbnail: files.get(THUMBNAIL),
    attachments: readAttachments(files, manifest),
  };
}

/** Whether a file came from `PageWriter.amend`. Read it and write it again before it leaves the app. */
export function isAmended(bytes: Uint8Array): boolean {
  let found = false;
  orDamaged('it is cut short or cannot be unpacked', () =>
    unzipSync(bytes, {
      filter({ name }) {
        found ||= !!pluginOf('amendment', name);
        return false;
      },
    }),
  );
  return found;
}
