// A played page takes minutes to make, so each is made once and kept in a folder for all the rows.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { World } from '@splodge/kernel';
import { readPage, writePage } from '@splodge/page-file';
import { plugins } from '@splodge/preset';
import { ScenePlayer, startScene } from '@splodge/scene';
import type { Options } from '../row';
import { partOf, playOf, USUAL_AGE } from './plays';

export function ageOf({ minutes = USUAL_AGE }: Options): number {
  return minutes;
}

/** The minutes of play that are timed, each as the page's ages at its start and its end. */
export function timedMinutes(options: Options): [number, number][] {
  const age = ageOf(options);
  return [...new Set([Math.min(age, USUAL_AGE), age])].map((end) => [Math.max(0, end - 1), end]);
}

function fileOf({ pages }: Options, seed: number, age: number): string {
  return join(pages, `seed-${seed}-minute-${age}.splodge`);
}

/** Plays a seed's play and saves the pages that the rows need, unless the folder has them all. */
export function makePages(options: Options, seed: number): void {
  const ages = timedMinutes(options)
    .flat()
    .sort((a, b) => a - b);
  if (ages.every((age) => existsSync(fileOf(options, seed, age)))) return;
  const player = startScene(playOf(seed, ageOf(options)), { plugins });
  for (const age of ages) {
    const file = fileOf(options, seed, age);
    writeFileSync(
      `${file}.part`,
      writePage({ snapshot: player.playTo(60 * age).world.snapshot() }),
    );
    renameSync(`${file}.part`, file);
  }
}

export function playedFile(options: Options, seed: number, age = ageOf(options)): Uint8Array {
  return new Uint8Array(readFileSync(fileOf(options, seed, age)));
}

/** Puts a played page in the world, with no finger on it. */
export function openPlayed(world: World, options: Options, seed: number, age?: number): void {
  world.restore(readPage(playedFile(options, seed, age)).snapshot);
  world.send({ do: 'vouch', fingers: [] });
}

/** Puts a page in the world as it was at one age, and returns the play that takes it to another. */
export function replay(
  world: World,
  options: Options,
  seed: number,
  [from, to]: [number, number],
): ScenePlayer {
  openPlayed(world, options, seed, from);
  return new ScenePlayer(partOf(seed, from, to), world, { keepsEvents: false });
}
