import { air } from '@splodge/plugin-air';
import { ONE, paper } from '@splodge/plugin-paper';
import { expectLedgerToClose } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { openHeat } from './open';

describe('the paper’s temperature', () => {
  test('a hot cup warms a ring round it, which fades until the page is asleep', () => {
    const { page, api } = openHeat();
    // It stands across the corner of four tiles.
    page.wait(6, () => api.warm(128, 128, 14, 70, 0.5));
    const ring = [0, 20, 30, 100].map((far) => api.temperatureAt(128 + far, 128));
    expect(ring[0]).toBeGreaterThan(60);
    expect(ring[1]).toBeGreaterThan(30);
    expect(ring[2]).toBeGreaterThan(21);
    expect(ring[2]).toBeLessThan(ring[1]);
    expect(ring[3]).toBe(20);
    expect(api.temperatureAt(128, 108)).toBeCloseTo(ring[1], 1);
    page.until(() => !api.isAwake, 30);
    expect(api.temperatureAt(128, 128)).toBe(20);
  });

  test('warmth crosses from one tile into the next', () => {
    const { page, api } = openHeat();
    page.wait(4, () => api.warm(50, 30, 6, 120, 0.2));
    expect(api.temperatureAt(70, 30)).toBeCloseTo(api.temperatureAt(30, 30), 0);
    expect(api.temperatureAt(70, 30)).toBeGreaterThan(21);
  });

  test('a hot foot scorches where it stays, and not where it passes or where the paper is wet', () => {
    const { page, scorch } = openHeat();
    const foot = { y: 100, radius: 13, pressure: 1, warmth: 200 };
    page.spread('water', [300, 100], 20, 0.9);
    page.wait(0.6, () => page.press({ ...foot, x: 300 }));
    expect(scorch(300, 100)).toBe(0);
    for (let x = 40; x < 160; x += 2) page.press({ ...foot, x, sweptX: 2 }).wait(1 / 60);
    page.wait(3, () => page.press({ ...foot, x: 400 }));
    expect(scorch(100, 100)).toBe(0);
    expect(scorch(400, 100)).toBeGreaterThan(0.4);
    expect(page.look().heat.burning).toBe(0);
  });

  test('the hair dryer dries a wash sooner, with steam', () => {
    const { page, api } = openHeat();
    page.spread('water', [100, 100], 10, 0.5).spread('water', [400, 300], 10, 0.5);
    page.use('hair-dryer', [[100, 100]], 1.5);
    expect(page.look().heat.steam).toBeGreaterThan(0);
    page.use('hair-dryer', [[100, 100]], 2);
    const water = (x, y) => page.look([x - 60, y - 60, 120, 120]).paper.water;
    expect(water(100, 100)).toBeLessThan(0.25 * water(400, 300));
    expect(api.temperatureAt(100, 100)).toBeGreaterThan(70);
    expect(page.api(air).speedAt(124, 100)).toBeGreaterThan(15);
  });
});

describe('materials', () => {
  test('each melts by its own number, runs, and sets again when it has cooled', () => {
    const { page, sheet, melted, depth } = openHeat();
    page.spread('wax', [90, 100], 5, 4).spread('solder', [112, 100], 4, 4);
    page.use('hair-dryer', [[100, 100]], 4);
    expect([melted(90, 100), melted(112, 100)]).toEqual([1, 0]);
    expect(depth(sheet.goop, 83, 100)).toBeGreaterThan(0);
    page.send({ do: 'skip', seconds: 30 });
    expect(melted(90, 100)).toBe(0);
    expectLedgerToClose(page.world);
  });

  test('a melting point that is tuned counts at once', () => {
    const { page, melted } = openHeat();
    page.spread('solder', [100, 100], 4, 3).use('hair-dryer', [[100, 100]], 1);
    expect(melted(100, 100)).toBe(0);
    page.send({ do: 'tune', material: 'solder', set: { meltsAt: 40 } });
    page.use('hair-dryer', [[100, 100]], 4);
    expect(melted(100, 100)).toBe(1);
  });

  test('the room slowly melts what is served frozen, and sets what is served hot', () => {
    const { page, melted } = openHeat();
    page.spread('sorbet', [100, 100], 6, 3).spread('fudge', [200, 100], 6, 3).wait(4);
    expect(melted(100, 100)).toBeGreaterThan(0);
    expect(melted(100, 100)).toBeLessThan(0.25);
    expect(melted(200, 100)).toBeLessThan(1);
    page.send({ do: 'skip', seconds: 3600 });
    expect([melted(100, 100), melted(200, 100)]).toEqual([1, 0]);
  });

  test('the room melts it as fast on a page that is covered with goop', () => {
    const [alone, crowded] = [0, 150].map((radius) => {
      const { page, melted } = openHeat();
      if (radius) page.spread('honey', [0, 300], radius, 1, { to: [512, 300] });
      page.spread('sorbet', [100, 60], 6, 3).wait(64 / 15);
      return melted(100, 60);
    });
    expect(crowded / alone).toBeGreaterThan(0.7);
    expect(crowded / alone).toBeLessThan(1.3);
  });

  test('each of many hot puddles warms the paper as one alone does', () => {
    const [alone, crowded] = [1, 20].map((count) => {
      const { page, api } = openHeat();
      const { hooks } = page.api(paper);
      for (let n = 0; n < count; n++) {
        const [x, y] = [60 + 90 * (n % 5), 60 + 80 * Math.floor(n / 5)];
        page.spread('water', [x, y], 14, 0.8);
        hooks.spill.call({ x, y, volume: 500, celsius: 70 });
      }
      page.wait(1);
      return api.temperatureAt(60, 60);
    });
    expect(alone).toBeGreaterThan(45);
    expect(Math.abs(crowded - alone)).toBeLessThan(3);
  });

  test('set goop in the room leaves heat nothing to do', () => {
    const { page } = openHeat();
    page.spread('wax', [100, 100], 6, 3).wait(1);
    const { state } = page.world.snapshot().parts.heat;
    expect(state).toMatchObject({ isUnsettled: false, isWarm: false, isBurning: false });
  });
});

describe('the oven and the freezer', () => {
  test.each([
    ['oven', 180],
    ['freezer', -18],
  ])('the %s clears the table first, and then tells everyone once', (chamber, celsius) => {
    const { page, api } = openHeat();
    const calls = [];
    page.probe.hooks.clearTable.tap('test', () => calls.push('clear'));
    api.hooks.bake.tap('test', (heard) => calls.push(heard));
    page.send({ do: chamber });
    expect(calls).toEqual(['clear']);
    expect(page.wait(2).look().heat.temperature).toBeCloseTo(celsius, 0);
    page.until(() => !api.isAwake, 12);
    expect(calls.filter((call) => call !== 'clear')).toEqual([celsius]);
  });

  test('the oven cooks, melts and dries, and does not scorch even where the page was hot', () => {
    const { page, api, sheet, material, melted } = openHeat();
    page.spread('clay', [100, 100], 6, 3).spread('wax', [200, 100], 4, 3);
    page.spread('solder', [300, 100], 6, 3).spread('water', [400, 100], 8, 0.9);
    page.wait(0.5, () => api.warm(100, 300, 20, 150, 0.1));
    page.send({ do: 'oven' }).wait(2.5);
    expect(material(100, 100)).toBe('brick');
    expect([melted(200, 100), melted(300, 100)]).toEqual([1, 0]);
    expect(page.look().paper.water).toBe(0);
    expect(sheet.scorch.data.some((level) => level > 0)).toBe(false);
    expectLedgerToClose(page.world);
  });

  test('the freezer turns water to ice, which thaws back into water of the same colour', () => {
    const { page, material } = openHeat();
    page.spread('water', [100, 100], 8, 0.9, { colour: '#e8283c' });
    const before = page.look().paper;
    const frozen = page.send({ do: 'freezer' }).wait(2.5).look().paper;
    expect(material(100, 100)).toBe('ice');
    expect(frozen.goop).toBeGreaterThan(0.85 * before.water);
    const thawed = page.send({ do: 'skip', seconds: 10 }).look().paper;
    expect(thawed.goop).toBeLessThan(0.8 * frozen.goop);
    expect(page.world.snapshot().parts.paper.state.added.thawing[0] / ONE).toBe(
      frozen.goop - thawed.goop,
    );
    expect(thawed.pigment).toBe(before.pigment);
    expectLedgerToClose(page.world);
  });

  test('a puddle freezes over a smear of paint, and a heap stands through the ice', () => {
    const { page, material } = openHeat();
    page
      .spread('paint', [92, 100], 4, 0.2)
      .spread('paint', [108, 100], 4, 3)
      .spread('water', [100, 100], 18, 0.9);
    page.send({ do: 'freezer' }).wait(2.5);
    expect([material(92, 100), material(108, 100)]).toEqual(['ice', 'paint']);
    expect(page.look([90, 98, 4, 4]).paper.water).toBeLessThan(0.15 * 16);
    expectLedgerToClose(page.world);
  });

  test('a skip finishes the baking, and leaves no ice and no warmth', () => {
    const { page, api, material } = openHeat();
    page.spread('clay', [100, 100], 6, 3).send({ do: 'oven' }).send({ do: 'skip', seconds: 3600 });
    expect(material(100, 100)).toBe('brick');
    page.spread('ice', [200, 100], 6, 3).send({ do: 'skip', seconds: 3600 });
    expect(page.look([150, 50, 100, 100]).paper).toMatchObject({ goop: 0, water: 0 });
    expect(api.isAwake).toBe(false);
  });
});
