import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@splodge/kernel';
import { readFile } from '../files';

/** The fields of a package.json that the command reads. */
export interface Manifest {
  readonly name: string;
  readonly version?: string;
  readonly private?: boolean;
  readonly exports?: Record<string, string>;
  readonly module?: string;
  readonly main?: string;
  readonly files?: readonly string[];
  readonly scripts?: Record<string, string>;
  readonly dependencies?: Record<string, string>;
  readonly peerDependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
}

export function readManifest(path: string): Manifest {
  const file = join(path, 'package.json');
  if (!existsSync(file)) throw new InputError('is a folder with no package.json', path);
  const text = new TextDecoder().decode(readFile(file));
  try {
    return { ...JSON.parse(text) };
  } catch (error) {
    throw new InputError(`is not JSON: ${(error as Error).message.split('\n')[0]}`, file);
  }
}
