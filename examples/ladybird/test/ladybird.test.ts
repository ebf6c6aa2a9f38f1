import { readPage, writePage } from '@splodge/page-file';
import { creatures } from '@splodge/plugin-creatures';
import { presses } from '@splodge/plugin-presses';
import { senses } from '@splodge/plugin-senses';
import { plugins } from '@splodge/preset';
import { views } from '@splodge/preset/view';
import { conformance, fingerCases, HarmMatrix, noHarm, openPage } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import scene from '../scene.json';
import { ladybird } from '../src';
import { ladybirdView } from '../src/view';

const OTHERS = [senses, creatures, presses];
const FEW = [...OTHERS, ladybird];

conformance(ladybird, { with: OTHERS, views: [...views, ladybirdView], scene });
fingerCases([senses, creatures, ladybird]);
noHarm(FEW, false);

test('the no-harm matrix finds it without being told, and nothing in the whole app hurts it', () => {
  const matrix = new HarmMatrix([...plugins, ladybird]);
  const alone = matrix.setUps.find(({ name }) => name === 'a ladybird alone');
  expect(matrix.troubles.flatMap((trouble) => matrix.run(alone, trouble))).toEqual([]);
});

test('a hammer beside it sends it whirring away, and one far off does not', () => {
  const page = openPage(FEW).place('ladybird', 250, 190).tap('hammer', 20, 20).wait(0.5);
  expect(page.happened('startled')).toEqual([]);

  page.tap('hammer', 205, 190).until(() => page.thing('ladybird').z > 10, 1);
  expect(page.happened('startled')).toHaveLength(1);
  const voices = page.sounds.map(({ voice }) => voice);
  expect(voices).toEqual(expect.arrayContaining(Object.keys(ladybirdView.voices)));
  page.until(() => page.thing('ladybird').z === 0, 2);
  expect(page.thing('ladybird').x).toBeGreaterThan(320);
});

test('left alone, it wanders about and stays on the page', () => {
  const page = openPage(FEW).place('ladybird', 30, 30, { angle: 4 });
  page.wait(60, () => expect(page.look([0, 0, 512, 384]).things).toHaveLength(1));
  const { x, y } = page.thing('ladybird');
  expect(Math.hypot(x - 30, y - 30)).toBeGreaterThan(20);
});

test('its shelf item brings one, which follows the finger, and flies off when let go beyond the page', () => {
  const page = openPage(FEW).down('a', ladybirdView.shelf[0].tool, 100, 100);
  const { x, y } = page.move('a', 200, 150).wait(1.5).thing('ladybird');
  expect(Math.hypot(x - 200, y - 150)).toBeLessThan(20);
  page.move('a', 200, -30).up('a').wait(3);
  expect(page.things).toEqual([]);
});

describe('a page with a ladybird in mid-flight', () => {
  const save = (page) => writePage({ snapshot: page.world.snapshot() });
  const open = (bytes, loaded) => {
    const page = openPage(loaded);
    page.world.restore(readPage(bytes).snapshot);
    return page;
  };
  const start = () => {
    const page = openPage(FEW).place('ladybird', 250, 190).tap('hammer', 205, 190);
    return page.until(() => page.thing('ladybird').z > 10, 1);
  };

  test('saved without the plugin, is the same file, and goes on as if nothing had happened', () => {
    const page = start();
    const without = open(save(page), OTHERS);
    expect(without.thing('ladybird').inert).toBe(true);
    expect(save(without)).toEqual(save(page));
    expect(open(save(without), FEW).wait(3).world.hash()).toBe(page.wait(3).world.hash());
  });

  test('played on without the plugin, keeps the ladybird and what was added meanwhile', () => {
    const page = start();
    const { x, y } = page.thing('ladybird');
    const without = open(save(page), plugins).place('snail', 60, 60).tap('hammer', x, y);
    without.send({ do: 'oven' }).wait(1).send({ do: 'skip', seconds: 3600 }).wait(4);

    const again = open(save(without), [...plugins, ladybird]);
    expect(again.api(creatures).animals[0]).toEqual(page.api(creatures).animals[0]);
    expect(again.world.snapshot().parts.ladybird).toEqual(page.world.snapshot().parts.ladybird);
    expect(again.thing('snail')).toEqual(without.thing('snail'));
    const landed = again.wait(1.5).thing('ladybird');
    expect(Math.hypot(landed.x - x, landed.y - y)).toBeGreaterThan(40);
    expect(again.place('ladybird', 400, 300).thing('ladybird-2').spots).toBe(5);
  });
});
