/// <reference types="vite/client" />
import { InputError, noSuch, type Snapshot } from '@splodge/kernel';
import { LARGEST_PAGE, readPage } from '@splodge/page-file';
import { readScene, SCENE_VERSION, type Scene } from '@splodge/scene';
import { offered } from './offered';

/** Something to open: a scene, and the saved page that it starts from, if any. */
export interface Source {
  readonly name: string;
  /** It is one of `scenes/`, so its name can go in the URL. */
  readonly isCommitted?: boolean;
  readonly scene: Scene;
  readonly page?: Snapshot;
}

const NOTHING: Scene = { splodge: SCENE_VERSION, seconds: 0, steps: [] };
export const BLANK: Source = { name: 'Blank page', scene: NOTHING };

const files = import.meta.glob<string>('../../../scenes/**/*.json', {
  query: '?raw',
  import: 'default',
});
const committed = new Map(
  Object.entries(files).map(([path, load]) => [path.replace(/^.*?scenes\/|\.json$/g, ''), load]),
);

/** Paths within `scenes/`, less `.json`. */
export const SCENE_NAMES: readonly string[] = [...committed.keys()].sort();

export async function committedSource(name: string): Promise<Source> {
  const load = committed.get(name);
  if (!load) throw new InputError(noSuch('scene', name, SCENE_NAMES));
  return { name, isCommitted: true, scene: readScene(await load()) };
}

/** A page loads the plugins that saved it, so far as they are on offer. The rest lie dormant. */
export async function fileSource(file: File): Promise<Source> {
  const { name, size } = file;
  if (size > LARGEST_PAGE) throw new InputError(`this file is over ${LARGEST_PAGE >> 20} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  if (!isZip && !/\.splodge$/i.test(name)) return { name, scene: readScene(bytes) };
  const page = readPage(bytes).snapshot;
  const plugins = offered.map(({ id }) => id).filter((id) => Object.hasOwn(page.parts, id));
  return { name, page, scene: { ...NOTHING, plugins } };
}
