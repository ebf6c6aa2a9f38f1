import { createHash } from 'node:crypto';
import { World } from '@splodge/kernel';
import { readPage, writePage } from '@splodge/page-file';
import { plugins } from '@splodge/preset';
import { startScene } from '@splodge/scene';
import { unzipSync } from 'fflate';
import { eventually } from './app';

/** Tests poll the store, and a world is slow to build. */
const hashes = new Map();
let world: World | undefined;

/** The hash of the world in a `.splodge` file, worked out here and not by the app. */
export function hashOfSave(bytes) {
  const key = createHash('sha256').update(bytes).digest('hex');
  if (!hashes.has(key)) {
    world ??= new World({ plugins });
    world.restore(readPage(bytes).snapshot);
    hashes.set(key, world.hash());
  }
  return hashes.get(key);
}

/** Waits until the store holds the page in hand as it is now, and returns its hash. */
export async function isSaved(app) {
  const hash = await app.hash();
  await eventually(async () => (await app.stored('open')).map(hashOfSave)).toEqual([hash]);
  return hash;
}

/** Of the latest filed pages, oldest first. */
export const filedHashes = async (app, count = 10) =>
  (await app.stored('filed', undefined, count)).map(hashOfSave);

/** For each page in a zip of pages, or in one of its folders, which of these cells have pigment near them. */
export function marksInZip(zip, cells, folder = '') {
  const filter = ({ name }) => name.startsWith(folder) && name.endsWith('.splodge');
  return Object.values(unzipSync(zip, { filter })).map((bytes) => {
    world ??= new World({ plugins });
    world.restore(readPage(bytes).snapshot);
    const pigmentAt = ([x, y]) => world.look([x - 12, y - 12, 24, 24]).readings.paper.pigment;
    return cells.filter((cell) => pigmentAt(cell) > 0);
  });
}

export const crayonAt = ([x, y]) => ({
  do: 'use',
  tool: 'crayon',
  seconds: 0.2,
  path: [
    [x - 5, y],
    [x + 5, y],
  ],
});

export function pageWithCrayonAt(cell) {
  const steps = [crayonAt(cell)];
  const { world } = startScene({ splodge: 1, seconds: 0.5, steps }, { plugins }).playTo();
  return writePage({ snapshot: world.snapshot() });
}
