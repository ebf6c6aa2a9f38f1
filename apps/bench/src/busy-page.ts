import { World } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { paper } from '@splodge/plugin-paper';
import { plugins } from '@splodge/preset';
import { checkScene, type Scene, ScenePlayer, startScene } from '@splodge/scene';
import file from '../../../scenes/busy-page.json';
import { insist } from './row';

export const BUSY_SCENE: Scene = checkScene(file);
/** Seconds. By then the fire has caught. */
export const BUSY_FROM = 2;
export const BUSY_SECONDS = BUSY_SCENE.seconds - BUSY_FROM;

const SPECIES = { pigeon: 1, fly: 1, snail: 1, cat: 1, dog: 1, ant: 60 };

export function startBusyPage(): ScenePlayer {
  return startScene(BUSY_SCENE, { plugins }).playTo(BUSY_FROM);
}

/** On a new page of the same world. The app has one world, and the engine optimises best for one. */
export function restartBusyPage(world: World, seed = 1): ScenePlayer {
  world.restore(new World({ plugins, seed }).snapshot());
  return new ScenePlayer(BUSY_SCENE, world).playTo(BUSY_FROM);
}

/** The share of the page that has standing water or goop on it. */
export function wetShare(world: World): number {
  const { water, goop } = world.api(paper).sheet;
  let wet = 0;
  for (let i = 0; i < water.data.length; i++) if (water.data[i] > 0 || goop.data[i] > 0) wet++;
  return wet / water.data.length;
}

/** Puts back any single animal that has been frightened off, which any change of rule can bring about. */
export function bringBackAnimals(world: World): void {
  const kinds = new Set(world.things().map(({ kind }) => kind));
  for (const [kind, least] of Object.entries(SPECIES))
    if (least === 1 && !kinds.has(kind)) world.send({ do: 'place', kind, x: 380, y: 280 });
}

export function insistOnBusy(world: World): void {
  const when = `at ${world.seconds.toFixed(1)} s`;
  const { things, readings } = world.look();
  const wet = wetShare(world);
  insist(wet >= 1 / 3, `only ${(wet * 100).toFixed(1)} % of the page is wet or goopy ${when}`);
  insist((readings.heat as { burning: number }).burning > 0, `nothing burns ${when}`);
  const loose = world.api(bodies).all().length;
  insist(loose >= 35, `${loose} loose things ${when}`);
  for (const [species, least] of Object.entries(SPECIES)) {
    const count = things.filter(({ kind }) => kind === species).length;
    insist(count >= least, `${count} of '${species}' ${when}`);
  }
  const moving = world.gestures.filter(({ vx, vy }) => vx !== 0 || vy !== 0);
  insist(moving.length >= 5, `${moving.length} fingers move ${when}`);
  insist(
    moving.some(({ tool }) => tool === 'fan'),
    `no fan ${when}`,
  );
}
