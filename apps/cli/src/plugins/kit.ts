import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** What `build-kit.ts` has put beside the command. */
export interface Contents {
  /** By package name. */
  readonly versions: Readonly<Record<string, string>>;
  /** The module for each entry of ours, and for each library that an app imports. */
  readonly ours: Readonly<Record<string, string>>;
  readonly libraries: Readonly<Record<string, string>>;
}

/** A path beside the built command. */
export function shipped(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

export function kitContents(): Contents {
  return JSON.parse(readFileSync(shipped('kit/contents.json'), 'utf8'));
}

/** From each specifier to the path of its module. */
export function kitModules(part: 'ours' | 'libraries'): Map<string, string> {
  const files = Object.entries(kitContents()[part]);
  return new Map(files.map(([specifier, file]) => [specifier, shipped(`kit/modules/${file}`)]));
}
