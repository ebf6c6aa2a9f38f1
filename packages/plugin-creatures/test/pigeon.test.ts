import { isOnPage } from '@splodge/kernel';
import { describe, expect, test } from 'vitest';
import { apart, open, shown } from './open';

const bangBeside = (page, id = 'pigeon') => {
  const { x, y } = page.thing(id);
  page.probe.sound('bang', x + (x < 256 ? -30 : 30), y, 1);
  return page;
};

describe('left alone', () => {
  test('it walks, pecks, looks about, coos, flaps and blinks, and never frightens itself', () => {
    const page = open().place('pigeon', 256, 192);
    const doings = new Set();
    let blinks = 0;
    page.wait(180, () => {
      const { x, y, doing } = page.thing('pigeon');
      doings.add(doing);
      blinks += shown(page)[0].blink;
      expect(isOnPage(x, y)).toBe(true);
    });
    expect([...doings]).toEqual(
      expect.arrayContaining(['walking', 'pecking', 'looking', 'cooing', 'flapping']),
    );
    expect(blinks).toBeGreaterThan(0);
    expect(page.events).toEqual([]);
  });

  test('a foot on the paper never slides, and each footfall is a light press just there', () => {
    const page = open().place('pigeon', 256, 192);
    let before = shown(page)[0].extra;
    let seen = 0;
    page.wait(30, () => {
      const feet = shown(page)[0].extra;
      for (const at of [0, 4]) {
        const foot = { x: feet[at], y: feet[at + 1] };
        expect(apart(foot, page.thing('pigeon'))).toBeLessThan(21);
        if (feet[at + 3] > 0) continue;
        if (before[at + 3] === 0) expect(foot).toEqual({ x: before[at], y: before[at + 1] });
        else expect(apart(foot, page.contacts[seen++])).toBeLessThan(1e-3);
      }
      before = feet;
    });
    expect(seen).toBeGreaterThan(20);
    expect(page.contacts).toHaveLength(seen);
    for (const { pressure } of page.contacts) expect(pressure).toBeLessThan(0.3);
  });

  test('as it walks, its head holds still over the page for most of each step', () => {
    const page = open().place('pigeon', 256, 192);
    const moves = [];
    let before = { x: 0, y: 0 };
    page.wait(30, () => {
      const [{ x, y, angle, thrust }] = shown(page);
      const head = { x: x + thrust * Math.cos(angle), y: y + thrust * Math.sin(angle) };
      const { vx, vy } = page.thing('pigeon');
      if (Math.hypot(vx, vy) > 29.9) moves.push(apart(head, before));
      before = head;
    });
    expect(moves.filter((move) => move < 0.05).length).toBeGreaterThan(0.45 * moves.length);
  });

  test('five share a page for minutes without standing on each other or taking fright', () => {
    const page = open();
    for (let i = 0; i < 5; i++) page.place('pigeon', 140 + 55 * i, 192);
    let nearest = Number.POSITIVE_INFINITY;
    page.wait(120, () => {
      const { things } = page;
      for (const a of things)
        for (const b of things) if (a !== b) nearest = Math.min(nearest, apart(a, b));
    });
    expect(nearest).toBeGreaterThan(25);
    expect(page.events).toEqual([]);
  });
});

describe('frightened', () => {
  test.each([0, 1, 2.5, 4, 5.5])(
    'it flees straight away from a bang at %d rad, and lands',
    (angle) => {
      const page = open().place('pigeon', 256, 192);
      page.probe.sound('bang', 256 + 40 * Math.cos(angle), 192 + 40 * Math.sin(angle), 1);
      let highest = 0;
      page.wait(0.1).until(() => {
        highest = Math.max(highest, page.thing('pigeon').z);
        return page.thing('pigeon').z === 0;
      }, 3);
      const { x, y } = page.thing('pigeon');
      const along = -(x - 256) * Math.cos(angle) - (y - 192) * Math.sin(angle);
      expect(along).toBeGreaterThan(100);
      expect(along / Math.hypot(x - 256, y - 192)).toBeGreaterThan(0.99);
      expect(highest).toBeGreaterThan(25);
      expect(page.wait(0.2).events.map(({ event }) => event)).toEqual(['startled', 'landed']);
    },
  );

  test('it beats its wings to climb, glides, and beats again to land', () => {
    const page = bangBeside(open().place('pigeon', 200, 192));
    const efforts = [];
    page
      .wait(0.05)
      .until(() => efforts.push(shown(page)[0].effort) && page.happened('landed').length > 0, 3);
    expect([efforts[0], Math.min(...efforts), efforts.at(-1)]).toEqual([1, 0, 1]);
  });

  test('driven into a corner, it turns along the edge and lands on the page', () => {
    const page = open().place('pigeon', 30, 30);
    page.probe.sound('bang', 60, 60, 1);
    const pigeon = page.wait(3).thing('pigeon');
    expect(page.happened('landed')).toHaveLength(1);
    expect(isOnPage(pigeon.x, pigeon.y)).toBe(true);
    expect(apart(pigeon, { x: 30, y: 30 })).toBeGreaterThan(60);
  });

  test('it gets used to a steady noise', () => {
    const page = open().place('pigeon', 256, 192);
    page.wait(6, () => {
      const { x, y } = page.thing('pigeon');
      page.probe.sound('fan', x - 10, y, 0.8);
    });
    expect(page.happened('startled')).toHaveLength(1);
    expect(page.thing('pigeon').z).toBe(0);
  });

  test('it leaves after too many frights in a row, flying right off the page', () => {
    const page = open().place('pigeon', 256, 192);
    for (let i = 0; i < 5; i++) if (page.things.length > 0) bangBeside(page).wait(0.9);
    let last = { x: -1, y: -1 };
    page.wait(5, () => {
      last = page.things[0] ?? last;
    });
    expect(page.happened('startled').length).toBeGreaterThanOrEqual(3);
    expect(page.happened('left')).toHaveLength(1);
    expect(isOnPage(last.x, last.y)).toBe(false);
    expect(page.things).toEqual([]);
  });

  test('the same frights spread out never make it leave', () => {
    const page = open().place('pigeon', 256, 192);
    for (let i = 0; i < 12; i++) bangBeside(page).wait(6);
    expect(page.happened('startled')).toHaveLength(12);
    expect(page.happened('left')).toEqual([]);
  });

  test("a hammer's jolt alone does not move it, and a bumped table does", () => {
    const page = open().place('pigeon', 256, 192);
    page.probe.jolt(256, 192, 160_000, 7);
    expect(page.wait(2).events).toEqual([]);
    page.probe.jolt(256, 192, 2e6, 512);
    expect(page.wait(0.3).thing('pigeon').z).toBeGreaterThan(5);
  });

  test.each([
    [30, 0],
    [150, 1],
  ])('something cat-sized that comes at %d cells a second gives %d frights', (speed, frights) => {
    const page = open().place('pigeon', 256, 192);
    for (let x = 20; page.thing('pigeon').x - x > 65 && page.events.length === 0; x += speed / 60) {
      page.probe.motion({ x, y: page.thing('pigeon').y, z: 0, vx: speed, vy: 0, vz: 0 }, 35);
      page.wait(1 / 60);
    }
    expect(page.happened('startled')).toHaveLength(frights);
  });

  test("one pigeon's take-off lifts the next, which never heard the bang", () => {
    const bang = (page) => {
      page.probe.sound('bang', 100, 192, 1);
      return page.wait(0.3).happened('startled', 'next');
    };
    const alone = () => open().place('pigeon', 255, 192, { id: 'next' });
    expect(bang(alone())).toEqual([]);
    expect(bang(alone().place('pigeon', 205, 192))).toHaveLength(1);
  });

  test.each([1, 2, 3, 4, 5, 6])(
    'a flock that one bang puts up all settles again (seed %d)',
    (seed) => {
      const page = open([], seed);
      for (let i = 0; i < 5; i++) page.place('pigeon', 140 + 55 * i, 170 + 40 * (i % 2));
      page.wait(seed / 4).probe.sound('bang', 250, 150, 1);
      page.wait(12);
      expect(page.happened('startled').length).toBeGreaterThan(1);
      expect(page.things.map(({ z }) => z)).toEqual([0, 0, 0, 0, 0]);
    },
  );
});

describe('its own tool', () => {
  test('a tap brings one, which flutters down on that spot', () => {
    const page = open().tap('pigeon', 300, 120);
    page.until(() => page.happened('landed').length > 0, 2);
    expect(page.events.map(({ event }) => event)).toEqual(['arrived', 'landed']);
    expect(apart(page.thing('pigeon'), { x: 300, y: 120 })).toBeLessThan(5);
  });

  test('a sixth tap calls the nearest of the five over, and none vanishes', () => {
    const page = open();
    for (let i = 0; i < 5; i++) page.tap('pigeon', 60 + 90 * i, 60);
    page.wait(1).tap('pigeon', 440, 330);
    page.until(() => page.happened('landed', 'pigeon-5').length === 2, 5);
    expect(page.things).toHaveLength(5);
    expect(apart(page.thing('pigeon-5'), { x: 440, y: 330 })).toBeLessThan(5);
  });

  test('a finger that comes down on one leads it through the air', () => {
    const page = open().place('pigeon', 100, 100);
    page.down('a', 'pigeon', 105, 100).wait(0.2).move('a', 400, 300).wait(2);
    expect(page.things).toHaveLength(1);
    expect(page.thing('pigeon').z).toBeGreaterThan(10);
    expect(apart(page.thing('pigeon'), { x: 400, y: 300 })).toBeLessThan(5);
    expect(page.up('a').wait(1).thing('pigeon').z).toBe(0);
  });

  test('let go beyond the page it flies off, but a cancelled finger leaves it on the page', () => {
    const drag = (end) =>
      open()
        .place('pigeon', 100, 100)
        .use(
          'pigeon',
          [
            [100, 100],
            [-30, 100],
          ],
          1,
          { end },
        )
        .wait(3);
    expect(drag('lift').things).toEqual([]);
    expect(drag('cancel').thing('pigeon').x).toBeGreaterThan(0);
  });
});
