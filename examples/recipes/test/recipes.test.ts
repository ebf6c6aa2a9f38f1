import { cellAt, definePlugin, NewerPageError } from '@splodge/kernel';
import { readPage, writePage } from '@splodge/page-file';
import { air } from '@splodge/plugin-air';
import { paper } from '@splodge/plugin-paper';
import { plugins } from '@splodge/preset';
import { views } from '@splodge/preset/view';
import { conformance, fingerCases, openPage } from '@splodge/testkit';
import { recipeOf } from '@splodge/view';
import { describe, expect, test } from 'vitest';
import { drum, drumView } from '../src/card';
import { perfume, perfumeView } from '../src/gas';
import { afterglow } from '../src/kernel';
import { squeak } from '../src/listener';
import { marmalade, marmaladeView } from '../src/material';
import { pins } from '../src/migration';
import { licker } from '../src/query';
import { dotter } from '../src/tool';
import { spotter, spotterView } from '../src/tray';
import { WASM } from '../src/wasm.generated';

const among = (plugin) => openPage([...plugins, plugin]);

describe('a tool', () => {
  test('lays dots with bare paper between', () => {
    const page = among(dotter).down('a', 'dotter', 100, 100);
    for (let x = 101; x <= 160; x++) page.move('a', x, 100);
    const isPainted = (x) => page.look([x - 1, 99, 2, 2]).paper.goop > 0;
    expect([100, 112, 124, 136, 148, 160].filter(isPainted)).toEqual([100, 124, 148]);
  });
  fingerCases([paper, dotter]);
});

test('a choice from a tray picks the pattern, and an unknown one is refused', () => {
  const hasTopSpot = (name) =>
    among(spotter)
      .use('spotter', [[100, 100]], 0.1, { with: name })
      .look([99, 90, 2, 2]).paper.goop > 0;
  expect(spotterView.shelf[0].tray.map((choice) => hasTopSpot(choice.with))).toEqual([false, true]);
  expect(() => hasTopSpot('tiro')).toThrow("no pattern called 'tiro'");
});

test('a material comes out of its jar, and smells as its row says', () => {
  const [jar] = marmaladeView.shelf;
  const page = among(marmalade)
    .use(jar.tool, [[256, 192]], 1, { with: jar.with })
    .wait(2);
  const { paper: lying, smells } = page.look([236, 172, 40, 40]);
  expect(lying.goop).toBeGreaterThan(0);
  expect(smells.sweet).toBeGreaterThan(smells.sour);
  expect(smells.sour).toBeGreaterThan(0);
});

test('reading the paper: a lick takes honey, and leaves paint and chocolate', () => {
  const page = among(licker);
  const places = { honey: 100, paint: 140, chocolate: 180 };
  for (const [material, x] of Object.entries(places)) {
    page.send({ do: 'spread', material, from: [x, 100], radius: 3, depth: 1 });
    // Chocolate comes set, and what has set could not be lifted anyway.
    for (let n = 0; n < 100; n++) page.api(paper).melt(cellAt(x - 5 + (n % 10), 95 + n / 10), 9);
  }
  page.down('a', 'licker', 80, 100).move('a', 200, 100).up('a');
  const isLeft = (x) => page.look([x - 10, 90, 20, 20]).paper.goop > 0;
  expect(Object.values(places).map(isLeft)).toEqual([false, true, true]);
});

test('a gas goes downwind, and the glass shows it there', () => {
  const page = openPage([air, perfume]).send({ do: 'breeze', x: 60, y: 0 });
  const mist = page.use('perfume', [[260, 196]], 2).api(perfume);
  const read = (layer, x, y) => (layer === mist.layer.id ? mist.at(x, y) : 0);
  const scatter = (_, visit) => [220, 300].map((x) => visit(x, 196));
  const drawn = [];
  perfumeView.overlays[0].draw({ sprite: (_, { x }) => drawn.push(x) }, { read, scatter });
  expect(drawn).toEqual([300]);
});

test.each([
  ['hammer', 256, 1],
  ['iron', 256, 1],
  ['sponge', 256, 0],
  ['hammer', 100, 0],
])('a contact listener: the %s at x = %i squeaks %i times', (tool, x, times) => {
  const { sounds } = among(squeak)
    .use(
      tool,
      [
        [x, 192],
        [x + 5, 192],
      ],
      0.2,
    )
    .wait(0.5);
  expect(sounds.filter(({ voice }) => voice === 'squeak')).toHaveLength(times);
});

describe('a WASM kernel', () => {
  test('fades by the same share in every step, and then sleeps', () => {
    expect(WebAssembly.validate(WASM)).toBe(true);
    const page = openPage([afterglow]).press({ x: 500, y: 380 }).wait(1);
    expect(page.api(afterglow).at(500, 380)).toBeCloseTo(0.97 ** 60, 5);
    const version = page.wait(3).world.mark();
    expect(page.wait(1).api(afterglow).at(500, 380)).toBe(0);
    expect(page.world.layers[0].newest).toBeLessThanOrEqual(version);
  });
  conformance(afterglow, {
    with: plugins.filter(({ id }) => id === 'presses'),
    scene: { seconds: 1, steps: [{ do: 'use', tool: 'hammer', path: [[99, 99]], seconds: 0.1 }] },
  });
});

test('a migration opens an old page, and the old plugin refuses a new one', () => {
  const state = () => ({ spots: [[10, 20]] });
  const old = openPage([definePlugin({ id: 'pins', version: '1.0.0', state, setup() {} })]);
  const page = openPage([pins]);
  page.world.restore(readPage(writePage({ snapshot: old.world.snapshot() })).snapshot);
  expect(page.api(pins).all()).toEqual([{ x: 10, y: 20, angle: 0 }]);
  expect(() => old.world.restore(page.world.snapshot())).toThrow(NewerPageError);
});

test('a discovery card is earned by its own hint, and not by slow bangs', () => {
  const [{ id, scene }] = drumView.cards;
  expect(recipeOf(scene, views)).toBeDefined();
  expect(among(drum).play(scene.seconds, scene.steps).happened('discovered', id)).toHaveLength(1);
  const slow = scene.steps.map((step) => ({ ...step, at: 3 * step.at }));
  expect(among(drum).play(4, slow).happened('discovered', id)).toEqual([]);
});
