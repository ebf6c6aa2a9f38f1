import type { Snapshot } from '@splodge/kernel';
import { strToU8 } from 'fflate';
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
import { type FileToZip, join, Zipper } from './zipper';

export interface PageContents {
  readonly snapshot: Snapshot;
  /** A PNG. A page saved with no browser at hand has none. */
  readonly thumbnail?: Uint8Array;
  /** What an app keeps with the page, such as its film. Each is stored as it is, uncompressed. */
  readonly attachments?: Readonly<Record<string, Uint8Array>>;
}

/**
 * Saves one page again and again. It gives the same bytes as `writePage`, but compresses only the tiles
 * and attachments that are not the very arrays that it had last time. So never change one of those.
 */
export class PageWriter {
  private readonly zipper = new Zipper();

  write({ snapshot, thumbnail, attachments = {} }: PageContents): Uint8Array {
    const manifest: Manifest = { splodge: FORMAT_VERSION, plugins: {} };
    const files: FileToZip[] = [];
    for (const id of Object.keys(snapshot.parts).sort()) {
      const part = snapshot.parts[id];
      const { json, pieces } = encodeChunk(part);
      manifest.plugins[id] = { schema: part.schema, checksum: checksum(json, join(pieces.flat())) };
      const names = chunkFiles(id);
      files.push({ name: names.json, pieces: [[json]] }, { name: names.binary, pieces });
    }
    for (const name of Object.keys(attachments).sort()) {
      manifest.attachments = { ...manifest.attachments, [name]: checksum(attachments[name]) };
      files.push({ name: attachmentFile(name), pieces: [[attachments[name]]], isDense: true });
    }
    if (thumbnail) files.push({ name: THUMBNAIL, pieces: [[thumbnail]], isDense: true });
    const listing = strToU8(JSON.stringify(manifest, null, 2));
    return this.zipper.zip([{ name: MANIFEST, pieces: [[listing]] }, ...files]);
  }
}

/** The bytes of a `.splodge` file. The same page always gives the same bytes. */
export function writePage(contents: PageContents): Uint8Array {
  return new PageWriter().write(contents);
}
