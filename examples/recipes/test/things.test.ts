import { bodies } from '@splodge/plugin-bodies';
import { lumps } from '@splodge/plugin-lumps';
import { plugins } from '@splodge/preset';
import { conformance, noHarm, openPage } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { hedgehog } from '../src/animal';
import { pear, pearView } from '../src/fruit';
import { balloon } from '../src/thing';

const among = (plugin) => openPage([...plugins, plugin]);
const only = (...ids) => plugins.filter(({ id }) => ids.includes(id));
const puddle = (x, y) => ({ do: 'spread', material: 'paint', from: [x, y], radius: 12, depth: 1 });
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function expectBalanced(page) {
  for (const { added, removed, present } of Object.values(page.world.look().ledger))
    expect(present).toBe(added - removed);
}

describe('a fruit', () => {
  const withPear = () => among(pear).tap(pearView.shelf[0].tool, 300, 150).wait(0.3);

  test('bears a slap, and bursts under the hammer, which earns the card', () => {
    const page = withPear().tap('hand', 300, 150).wait(0.5);
    expect(page.happened('burst')).toEqual([]);
    const { x, y } = page.thing('pear');
    expect(page.tap('hammer', x, y).wait(0.5).happened('burst')).toHaveLength(1);
    expect(page.happened('discovered', 'hammer-fruit')).toHaveLength(1);
    expect(page.look([x - 30, y - 30, 60, 60]).paper.goop).toBeGreaterThan(1000);
    expectBalanced(page);
  });

  test('is eaten by the puppy', () => {
    const page = withPear();
    const whole = page.thing('pear').volume;
    page.place('dog', 200, 150).wait(6);
    expect(page.things.find(({ kind }) => kind === 'pear')?.volume ?? 0).toBeLessThan(0.9 * whole);
    expectBalanced(page);
  });

  test('splits open in the oven', () => {
    const page = withPear().send({ do: 'oven' }).wait(4);
    expect(page.happened('burst')).toMatchObject([{ kind: 'pear' }]);
  });

  test('waits as a stone on a page without its plugin, and is a pear again with it', () => {
    const [before, bare, after] = [withPear(), openPage(plugins), among(pear)];
    bare.world.restore(before.world.snapshot());
    expect(bare.tap('hammer', 300, 150).wait(0.5).thing('pear').inert).toBe(true);
    expectBalanced(bare);
    after.world.restore(bare.world.snapshot());
    expect(after.api(lumps).nearestFood(300, 150, 5).material.id).toBe('pear-pulp');
  });
});

describe('a loose thing', () => {
  test.each([
    ['button', 256, 130, true],
    ['domino', 190, 210, true],
    ['domino', 120, 192, false],
    ['spoon', 300, 240, false],
  ])('a %s at (%i, %i) comes to the balloon: %s', (kind, x, y, isDrawn) => {
    const page = among(balloon).place('static-balloon', 256, 192).place(kind, x, y).wait(3);
    expect(gap(page.thing(kind), { x, y }) > 20).toBe(isDrawn);
    expect(
      page
        .api(bodies)
        .all()
        .filter(({ awake }) => awake),
    ).toEqual([]);
  });

  test('drags paint along, and takes the rest off the page with the ledger closed', () => {
    const page = among(balloon).send(puddle(400, 100)).place('static-balloon', 370, 100);
    // biome-ignore format: a path
    page.use('static-balloon', [[370, 100], [530, 100]], 1);
    expect(page.things).toEqual([]);
    expect(page.look([430, 90, 40, 20]).paper.goop).toBeGreaterThan(1);
    expectBalanced(page);
  });
});

describe('an animal with feet and a nose', () => {
  const NEEDS = only('air', 'creatures', 'paper', 'paws', 'senses', 'smells');

  test.each([
    [180, 120],
    [330, 260],
    [250, 290],
  ])('finds honey from (%i, %i)', (x, y) => {
    const honey = { x: 256, y: 192 };
    const page = openPage([...NEEDS, hedgehog]);
    page.send({ do: 'spread', material: 'honey', from: [256, 192], radius: 14, depth: 1 }).wait(2);
    expect(gap(page.place('hedgehog', x, y).wait(6).thing('hedgehog'), honey)).toBeLessThan(25);
  });

  test('prints paint further on, and leaves the page with the ledger closed', () => {
    const page = openPage([...NEEDS, hedgehog])
      .send(puddle(420, 200))
      .place('hedgehog', 395, 200);
    page.down('a', 'hedgehog', 395, 200).move('a', 540, 200).wait(4);
    expect(page.look([445, 185, 60, 30]).paper.goop).toBeGreaterThan(1);
    expectBalanced(page);
    expect(page.up('a').wait(4).things).toEqual([]);
    expectBalanced(page);
  });

  conformance(hedgehog, {
    with: NEEDS,
    scene: {
      seconds: 1.5,
      steps: [puddle(110, 100), { do: 'place', kind: 'hedgehog', x: 100, y: 100 }],
    },
  });
  noHarm([...NEEDS, ...only('presses'), hedgehog], false);
});
