import { Hasher } from '@splodge/kernel';
import * as v from 'valibot';

/** The layout of the zip itself. Each plugin's chunk has its own schema version besides. */
export const FORMAT_VERSION = 1;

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

export function chunkFiles(plugin: string): { json: string; binary: string } {
  return { json: `plugins/${plugin}.json`, binary: `plugins/${plugin}.bin` };
}

/** The plugin whose chunk has a file of this name, if any could. */
export function pluginOf(file: string): string | undefined {
  return /^plugins\/([a-z][a-z0-9-]*)\.json$/.exec(file)?.[1];
}

export function checksum(...files: Uint8Array[]): string {
  return files.reduce((hasher, file) => hasher.add(file), new Hasher()).digest();
}

export const count: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const Manifest = v.object({
  splodge: v.literal(FORMAT_VERSION),
  plugins: v.record(
    v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]*$/)),
    v.object({ schema: v.pipe(count, v.minValue(1)), checksum: v.string() }),
  ),
  /** The checksum of each, by name. */
  attachments: v.optional(v.record(v.string(), v.string())),
});
export type Manifest = v.InferOutput<typeof Manifest>;
