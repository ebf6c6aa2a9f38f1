import { readdirSync, readFileSync } from 'node:fs';
import { readScene } from '@splodge/scene';

const FOLDER = new URL('../../../scenes/', import.meta.url);

/** Every scene by its path within `scenes/`, less `.json`. */
export const sceneNames = readdirSync(FOLDER, { recursive: true })
  .filter((path) => path.endsWith('.json'))
  .map((path) => path.replaceAll('\\', '/').replace(/\.json$/, ''));

export const sceneCalled = (name) => readScene(readFileSync(new URL(`${name}.json`, FOLDER)));
