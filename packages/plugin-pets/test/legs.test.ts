import { paper } from '@splodge/plugin-paper';
import { describe, expect, test } from 'vitest';
import { CAT } from '../src/cat/numbers';
import { DOG } from '../src/dog/numbers';
import { animalOf, apart, footfalls, open, shown, speedOf } from './open';

const total = (layer) => layer.data.reduce((sum, value) => sum + value, 0);
const sheetOf = (page) => page.api(paper).sheet;

describe.each([
  ['cat', 0.5, 36],
  ['dog', 0.6, 36],
  ['dog', 0.6, 120],
])('a %s that presses %f at %i cells/s', (kind, pressure, vx) => {
  test('never slides a planted paw, and each footfall is a press just where the paw is drawn', () => {
    const page = open().place(kind, 60, 192, { vx });
    let before = structuredClone(animalOf(page, kind).mind.paws);
    let falls = 0;
    page.wait(2.5, () => {
      const { paws } = animalOf(page, kind).mind;
      const { extra } = shown(page)[0];
      for (const [n, paw] of paws.entries()) {
        if (paw.swing === 0 && before[n].swing === 0) expect(apart(paw, before[n])).toBe(0);
        if (paw.swing > 0 || before[n].swing === 0) continue;
        const drawn = { x: extra[4 * n], y: extra[4 * n + 1] };
        expect(
          footfalls(page).some((fall) => apart(fall, drawn) < 1e-3 && fall.pressure === pressure),
        ).toBe(true);
        falls++;
      }
      before = structuredClone(paws);
    });
    expect(falls).toBeGreaterThan(10);
    expect(footfalls(page)).toHaveLength(falls);
  });

  test('lands each paw as far ahead of its shoulder as it later leaves it behind', () => {
    const page = open().place(kind, 60, 192, { vx }).wait(1);
    const { shoulder } = (kind === 'cat' ? CAT : DOG).build;
    const leads = [];
    page.wait(1.4, () => {
      const { x, mind } = animalOf(page, kind);
      if (mind.paws[0].swing === 0) leads.push(mind.paws[0].x - x - shoulder);
    });
    expect(Math.max(...leads)).toBeGreaterThan(6);
    expect(Math.abs(Math.max(...leads) + Math.min(...leads))).toBeLessThan(4);
  });
});

test("a dog's claws always show, and a walking cat's never do", () => {
  const walk = (kind) => footfalls(open().place(kind, 60, 192, { vx: 36 }).wait(2));
  expect(walk('dog').every(({ sharpness }) => sharpness > 0)).toBe(true);
  expect(walk('cat').map(({ sharpness }) => sharpness)).toEqual(expect.arrayContaining([0]));
  expect(walk('cat').some(({ sharpness }) => sharpness > 0)).toBe(false);
});

test("from a standstill the cat digs in and the dog's paws spin, so the cat is off over twice as fast", () => {
  const start = (kind) => {
    const page = open().place(kind, 60, 192).down('a', 'laser', 480, 192);
    page.until(() => speedOf(page.thing(kind)) > 0, 1);
    const { footing } = page.thing(kind);
    return { footing, speed: speedOf(page.wait(0.1).thing(kind)) };
  };
  const [cat, dog] = [start('cat'), start('dog')];
  expect([cat.footing, dog.footing]).toEqual(['digging', 'spinning']);
  expect(cat.speed).toBeGreaterThan(2 * dog.speed);
});

test('a cat that chases the dot round a sharp corner skids, and scratches the paper', () => {
  const page = open().place('cat', 60, 60).down('a', 'laser', 480, 60).wait(0.9);
  const before = total(sheetOf(page).dent);
  expect(page.contacts.filter(({ slip }) => slip > 0)).toEqual([]);
  page
    .move('a', 200, 360)
    .until(() => page.thing('cat').footing === 'skidding', 0.3)
    .wait(0.3);
  expect(total(sheetOf(page).dent)).toBeGreaterThan(before + 1000);
});

test('a dog that comes when it is called stops without a skid', () => {
  const page = open().place('dog', 60, 192).tap('dog', 400, 100).wait(5);
  expect(apart(page.thing('dog'), { x: 400, y: 100 })).toBeLessThan(15);
  expect(page.contacts.filter(({ slip }) => slip > 0)).toEqual([]);
});

test('honey slows a dog', () => {
  const across = (page) => page.place('dog', 100, 192, { vx: 120 }).wait(0.4).thing('dog').x - 100;
  expect(across(open().spread('honey', [110, 192], 30, 2))).toBeLessThan(0.75 * across(open()));
});

test('a hop is over sooner than anything else on the page would fall from its height', () => {
  const page = open().place('cat', 256, 192).press({ x: 250, y: 192, pressure: 2 });
  const heights = [];
  page.wait(1, () => heights.push(page.thing('cat').z));
  const seconds = heights.filter((z) => z > 0).length / 60;
  expect((8 * Math.max(...heights)) / seconds ** 2).toBeGreaterThan(3 * 260);
  expect(footfalls(page).length).toBeGreaterThanOrEqual(4);
});
