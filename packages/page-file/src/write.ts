import type { Snapshot } from '@splodge/kernel';
import { strToU8, type Zippable, zipSync } from 'fflate';
import { encodeChunk } from './chunk';
import {
  attachmentFile,
  checksum,
  chunkFiles,
  FORMAT_VERSION,
  MANIFEST,
  type Manifest,
  THUMBNAIL,
} from './format';

export interface PageContents {
  readonly snapshot: Snapshot;
  /** A PNG. A page saved with no browser at hand has none. */
  readonly thumbnail?: Uint8Array;
  /** What an app keeps with the page, such as its film. Each is stored as it is, unpacked. */
  readonly attachments?: Readonly<Record<string, Uint8Array>>;
}

/** The bytes of a `.splodge` file. The same page always gives the same bytes. */
export function writePage({ snapshot, thumbnail, attachments = {} }: PageContents): Uint8Array {
  const manifest: Manifest = { splodge: FORMAT_VERSION, plugins: {} };
  const files: Zippable = {};
  for (const id of Object.keys(snapshot.parts).sort()) {
    const part = snapshot.parts[id];
    const { json, binary } = encodeChunk(part);
    manifest.plugins[id] = { schema: part.schema, checksum: checksum(json, binary) };
    files[chunkFiles(id).json] = json;
    files[chunkFiles(id).binary] = binary;
  }
  for (const name of Object.keys(attachments).sort()) {
    manifest.attachments = { ...manifest.attachments, [name]: checksum(attachments[name]) };
    files[attachmentFile(name)] = [attachments[name], { level: 0 }];
  }
  if (thumbnail) files[THUMBNAIL] = [thumbnail, { level: 0 }];
  return zipSync(
    { [MANIFEST]: strToU8(JSON.stringify(manifest, null, 2)), ...files },
    // The app saves every few seconds, so speed matters more than size.
    { level: 1, mtime: new Date(2000, 0, 1) },
  );
}
