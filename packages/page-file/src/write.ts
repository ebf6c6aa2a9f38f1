import type { Snapshot } from '@splodge/kernel';
import { strToU8 } from 'fflate';
import { findAmendment } from './amendment';
import { encodeChunk } from './chunk';
import {
  AMENDED_FORMAT,
  attachmentFile,
  type ChunkFolder,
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

/** Bytes. A file that is smaller than this is quick to write whole. */
const WORTH_AMENDING = 1_000_000;

interface Chunks {
  readonly listing: Manifest['plugins'];
  readonly files: readonly FileToZip[];
}

function chunksOf(folder: ChunkFolder, parts: Snapshot['parts']): Chunks {
  const listing: Manifest['plugins'] = {};
  const files = Object.keys(parts)
    .sort()
    .flatMap((id) => {
      const { json, pieces } = encodeChunk(parts[id]);
      listing[id] = { schema: parts[id].schema, checksum: checksum(json, join(pieces.flat())) };
      const names = chunkFiles(folder, id);
      return [
        { name: names.json, pieces: [[json]] },
        { name: names.binary, pieces, isDense: folder === 'amendment' },
      ];
    });
  return { listing, files };
}

/** Saves one page again and again. It knows tiles and attachments by their arrays, so never change one. */
export class PageWriter {
  /** Whether the last file that it gave was an amended one. */
  hasAmended = false;
  private readonly zipper = new Zipper();
  /** The last page that was written whole, and the bytes that it took without its attachments. */
  private base: { parts: Snapshot['parts']; chunks: Chunks; bytes: number } | undefined;

  /** Gives the same bytes as `writePage`, but compresses only the runs of tiles that have changed. */
  write(contents: PageContents): Uint8Array {
    const { parts } = contents.snapshot;
    const chunks = chunksOf('plugins', parts);
    const file = this.zip(contents, chunks);
    const attached = Object.values(contents.attachments ?? {});
    const bytes = attached.reduce((left, { length }) => left - length, file.length);
    this.base = { parts, chunks, bytes };
    return file;
  }

  /**
   * Many times quicker than `write` for a full page, and up to twice as long: the file has the page that
   * was last written whole, and how this one differs from it. Where that does not pay, it calls `write`.
   */
  amend(contents: PageContents): Uint8Array {
    const { base } = this;
    if (!base || base.bytes < WORTH_AMENDING) return this.write(contents);
    const amendment = findAmendment(base.parts, contents.snapshot.parts, base.bytes);
    if (!amendment) return this.write(contents);
    return this.zip(contents, base.chunks, chunksOf('amendment', amendment));
  }

  private zip(
    { thumbnail, attachments = {} }: PageContents,
    plugins: Chunks,
    amendment?: Chunks,
  ): Uint8Array {
    this.hasAmended = !!amendment;
    const manifest: Manifest = {
      splodge: amendment ? AMENDED_FORMAT : FORMAT_VERSION,
      plugins: plugins.listing,
      amendment: amendment?.listing,
    };
    const files = [...plugins.files, ...(amendment?.files ?? [])];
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
