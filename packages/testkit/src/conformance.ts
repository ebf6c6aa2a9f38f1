import { choosePlugins, type LogEntry, type Plugin, type Snapshot, World } from '@splodge/kernel';
import { readPage, writePage } from '@splodge/page-file';
import { type Scene, startScene } from '@splodge/scene';
import { beforeAll, describe, expect, test } from 'vitest';
import { expectLedgerToClose } from './checks';
import { findNaN } from './find-nan';

export interface ConformanceOptions {
  /** The plugins that it requires, and any that it uses and the scene needs. */
  readonly with?: readonly Plugin[];
  /** A few busy seconds that use all that the plugin does, with plenty still going on midway. */
  readonly scene: Omit<Scene, 'splodge'>;
}

interface Moment {
  readonly step: number;
  readonly hash: string;
  readonly snapshot: Snapshot;
  /** How many commands had been sent. */
  readonly sent: number;
}

const MOMENTS = 6;

/** Brings `world` from one moment to a later one by the commands that were sent between them. */
function replay(world: World, log: readonly LogEntry[], from: number, to: Moment): void {
  for (const { step, command } of log.slice(from, to.sent)) {
    while (world.steps < step) world.step();
    world.send(command);
  }
  while (world.steps < to.step) world.step();
}

/** Declares the tests that hold a plugin to the laws that every plugin keeps. */
export function conformance(plugin: Plugin, options: ConformanceOptions): void {
  const plugins = [...(options.with ?? []), plugin];
  const scene: Scene = { splodge: 1, ...options.scene };
  const fresh = (wasm = true): World => new World({ plugins, seed: scene.seed, wasm });

  describe(`the '${plugin.id}' plugin conforms`, () => {
    const moments: Moment[] = [];
    let log: readonly LogEntry[] = [];

    /** Plays on from moment `first`, and expects the uninterrupted world's hash at every later one. */
    const expectToContinue = (world: World, first: number, between?: () => void): void => {
      for (let at = first; at < moments.length; at++) {
        if (at > first || first === 0) replay(world, log, moments[at - 1]?.sent ?? 0, moments[at]);
        between?.();
        expect(world.hash(), `the hash at step ${moments[at].step}`).toBe(moments[at].hash);
      }
    };

    beforeAll(() => {
      const player = startScene(scene, { plugins });
      const { world } = player;
      for (let at = 0; at <= MOMENTS; at++) {
        player.playTo((scene.seconds * at) / MOMENTS);
        moments.push({
          step: world.steps,
          hash: world.hash(),
          snapshot: world.snapshot(),
          sent: world.log.end,
        });
      }
      log = world.log.entries();
    });

    test('it starts with only what it requires', () => {
      const world = new World({ plugins: choosePlugins(plugins, [plugin.id]) });
      for (let step = 0; step < 60; step++) world.step();
      expectLedgerToClose(world);
      expect(world.plugins).toContain(plugin);
    });

    test('its scene does something', () => {
      const idle = fresh();
      replay(idle, [], 0, moments[MOMENTS]);
      expect(idle.hash()).not.toBe(moments[MOMENTS].hash);
    });

    test('saved to a file midway and opened in a new world, it continues bit for bit', () => {
      for (const at of [1, MOMENTS / 2]) {
        const world = new World({ plugins, seed: 99 });
        world.restore(readPage(writePage(moments[at])).snapshot);
        expectToContinue(world, at);
      }
    });

    test('undone in the same world, it continues bit for bit', () => {
      const world = fresh();
      replay(world, log, 0, moments[2]);
      const before = world.snapshot();
      replay(world, log, moments[2].sent, moments[MOMENTS]);
      world.restore(before);
      expectToContinue(world, 2);
    });

    test('load order does not change the hash', () => {
      expectToContinue(new World({ plugins: [...plugins].reverse(), seed: scene.seed }), 0);
    });

    test('WASM kernels and their twins agree', () => {
      expectToContinue(fresh(false), 0);
    });

    test('looking, drawing and a second world in the same process change nothing', () => {
      const world = fresh();
      const other = startScene({ ...scene, seed: 12345 }, { plugins });
      world.hooks.step.tap('other', () => {
        if (!other.isOver) other.step();
      });
      expectToContinue(world, 0, () => {
        world.look();
        world.hooks.show.call({ add: () => undefined });
        for (const picture of world.pictures.list()) picture.pack(0);
      });
    });

    test('the ledger closes, and no number is NaN', () => {
      const world = fresh();
      for (const { snapshot } of moments) {
        world.restore(snapshot);
        expectLedgerToClose(world);
        expect(findNaN(snapshot.parts[plugin.id].state, plugin.id)).toBeUndefined();
        for (const { id, data } of world.layers) expect(findNaN(data, id)).toBeUndefined();
      }
    });
  });
}
