// Zips are read and written a file at a time, so that the largest need never be in memory.
import {
  BlobReader,
  BlobWriter,
  configure,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';

// The document's security policy forbids its workers, and the browser's own streams do the work.
configure({ useWebWorkers: false });

export interface ZipEntry {
  readonly path: string;
  /** Bytes, unpacked. */
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** Rejects if it is not a zip. */
export async function entriesOf(zip: Blob): Promise<ZipEntry[]> {
  // No path is ever written to, so an odd one does no harm.
  const entries = await new ZipReader(new BlobReader(zip), { strictness: 'tolerant' }).getEntries();
  return entries.flatMap((entry) =>
    entry.directory
      ? []
      : {
          path: entry.filename,
          size: entry.uncompressedSize,
          read: () => entry.getData(new Uint8ArrayWriter()),
        },
  );
}

export interface NewZip {
  add(path: string, contents: Blob | Uint8Array | string): Promise<unknown>;
  close(): Promise<Blob>;
}

/** Pages and PNGs are compressed already, so they are stored as they are. */
export function newZip(): NewZip {
  const writer = new ZipWriter(new BlobWriter('application/zip'), {
    level: 0,
    dataDescriptor: false,
  });
  return {
    add: (path, contents) => writer.add(path, new BlobReader(new Blob([contents as BlobPart]))),
    close: () => writer.close(),
  };
}
