import { Hasher } from '@splodge/kernel';
import * as v from 'valibot';

/** The layout of the zip itself. Each plugin's chunk has its own schema version besides. */
export const FORMAT_VERSION = 1;

/** The format of a file from `PageWriter.amend`, which a reader of format 1 alone would open out of date. */
export const AMENDED_FORMAT = 1.1;

export const MANIFEST = 'manifest.json';
export const THUMBNAIL = 'thumbnail.png';

/** Bytes, unpacked. A page with every layer full is a fifth of this. */
export const LARGEST_PAGE: number = 160 * 1024 * 1024;

/** Bytes of JSON, which takes many times its size to parse. A page with every layer full has 2 MB. */
export const MOST_JSON: number = 16 * 1024 * 1024;
export const MOST_FILES = 4096;

export function attachmentFile(name: string): string {
  return `attachments/${name}`;
}

/** A folder of chunks, and the manifest's list of them. */
export type ChunkFolder = 'plugins' | 'amendment';

export function chunkFiles(folder: ChunkFolder, plugin: string): { json: string; binary: string } {
  return { json: `${folder}/${plugin}.json`, binary: `${folder}/${plugin}.bin` };
}

/** The plugin whose chunk has a file of this name, if any could. */
export function pluginOf(folder: ChunkFolder, file: string): string | undefined {
  const [, found, plugin] = /^(\w+)\/([a-z][a-z0-9-]*)\.json$/.exec(file) ?? [];
  return found === folder ? plugin : undefined;
}

export function checksum(...files: Uint8Array[]): string {
  return files.reduce((hasher, file) => hasher.add(file), new Hasher()).digest();
}

export const count: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const Chunks = v.record(
  v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]*$/)),
  v.object({ schema: v.pipe(count, v.minValue(1)), checksum: v.string() }),
);

export const Manifest = v.object({
  splodge: v.picklist([FORMAT_VERSION, AMENDED_FORMAT]),
  plugins: Chunks,
  amendment: v.optional(Chunks),
  /** The checksum of each, by name. */
  attachments: v.optional(v.record(v.string(), v.string())),
});
export type Manifest = v.InferOutput<typeof Manifest>;
