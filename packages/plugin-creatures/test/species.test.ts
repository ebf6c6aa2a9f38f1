import { field, isOnPage } from '@splodge/kernel';
import { describe, expect, test } from 'vitest';
import { apart, open, shown, statue } from './open';

describe('a species from another plugin', () => {
  test('is placed with fields of its own', () => {
    const cat = statue('cat', {
      fields: { hunger: field.share },
      createMind: (_animal, { hunger }) => ({ hunger }),
    });
    const page = open([cat]).place('cat', 50, 60, { hunger: 0.25 });
    expect(page.thing('cat')).toMatchObject({ id: 'cat-1', x: 50, y: 60, hunger: 0.25 });
    expect(() => page.place('pigeon', 5, 5, { hunger: 1 })).toThrow("no field called 'hunger'");
  });

  test('is startled, but with no fear store is never driven off', () => {
    const page = open([statue('cat')]).place('cat', 100, 100);
    for (let i = 0; i < 20; i++) page.wait(1).probe.sound('bang', 90, 100, 1);
    expect(page.wait(0.1).happened('startled')).toHaveLength(20);
    expect(page.thing('cat')).toMatchObject({ told: 'startle', fear: 0 });
  });

  test('stays as an inert placeholder while its plugin is missing, and is whole when it is back', () => {
    const cat = statue('cat');
    const first = open([cat]).place('cat', 100, 100);
    const without = open();
    without.world.restore(first.world.snapshot());
    without.probe.sound('bang', 90, 100, 1);
    without.world.hooks.clearTable.call();
    without.press({ x: 100, y: 100, pressure: 22 }).send({ do: 'skip', seconds: 60 }).wait(1);
    expect(without.thing('cat')).toMatchObject({ x: 100, y: 100, inert: true });
    expect(shown(without)).toMatchObject([{ figure: 'missing-animal', x: 100 }]);
    expect(without.events).toEqual([]);

    const again = open([cat]);
    again.world.restore(without.world.snapshot());
    expect(again.thing('cat')).toEqual(first.thing('cat'));
  });
});

describe('clearing the table', () => {
  test('takes every animal off at once, and they come back in over the edge', () => {
    const page = open([statue('cat')])
      .place('pigeon', 200, 150)
      .place('cat', 400, 200);
    page.world.hooks.clearTable.call();
    expect([page.things, shown(page)]).toEqual([[], []]);
    expect(page.happened('left')).toHaveLength(2);

    page.until(() => page.things.length === 2, 5);
    for (const { x, y } of page.things) expect(isOnPage(x, y)).toBe(false);
    expect(page.thing('cat').told).toBe('enter');
    page.until(() => page.happened('landed').length > 0, 5);
    expect(apart(page.thing('pigeon'), { x: 200, y: 150 })).toBeLessThan(5);
  });

  test('keeps them off for as long as it goes on', () => {
    const page = open().place('pigeon', 200, 150);
    for (let i = 0; i < 10; i++) page.wait(1).world.hooks.clearTable.call();
    expect(page.events.map(({ event }) => event)).toEqual(['left']);
  });
});

describe('a time skip', () => {
  test('finds a frightened pigeon calm and on the paper', () => {
    const page = open().place('pigeon', 200, 150);
    page.probe.sound('bang', 180, 150, 1);
    expect(page.wait(0.3).thing('pigeon').fear).toBeGreaterThan(1);
    page.send({ do: 'skip', seconds: 3 * 86_400 });
    expect(page.thing('pigeon')).toMatchObject({ z: 0, fear: 0 });
  });

  test('finds one that was pottering somewhere else on the page', () => {
    const pigeon = open()
      .place('pigeon', 200, 150)
      .send({ do: 'skip', seconds: 3600 })
      .thing('pigeon');
    expect(apart(pigeon, { x: 200, y: 150 })).toBeGreaterThan(50);
    expect(isOnPage(pigeon.x, pigeon.y)).toBe(true);
  });

  test('brings back those that were off the table, and not one that was leaving', () => {
    const page = open().place('pigeon', 200, 150, { id: 'stays' });
    page.world.hooks.clearTable.call();
    page.tap('pigeon', -10, 100).send({ do: 'skip', seconds: 60 });
    expect(page.things).toMatchObject([{ id: 'stays', z: 0 }]);
    expect(page.thing('stays').y).toBeGreaterThan(140);
  });
});
