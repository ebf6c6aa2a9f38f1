import { definePlugin, SyncHook } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { paws } from '@splodge/plugin-paws';
import { expect, test } from 'vitest';
import { antsOn, open, scentAcross, withTrail } from './open';

const wall = (page, material) => page.spread(material, [50, 0], 5, 1, { to: [50, 384] });

test.each([
  ['talc', true, true],
  ['sting', true, true],
  ['whitener', true, true],
  ['tar', true, false],
  ['lather', false, true],
  ['grit', false, false],
])('a line of %s: stops ants %s, wipes scent %s', (material, stops, wipes) => {
  const page = withTrail();
  expect(scentAcross(page, 50)).toBeGreaterThan(0.1);
  wall(page, material).wait(0.3);
  expect(scentAcross(page, 50) === 0).toBe(wipes);

  const ahead = wall(open(), material).tap('ants', 110, 192).wait(6);
  expect(antsOn(ahead).every(({ x }) => x < 47)).toBe(stops);
});

test('hot paper stops ants and leaves their scent', () => {
  let celsius = 20;
  const stove = definePlugin({
    id: 'heat',
    version: '1.0.0',
    setup: () => ({
      hooks: { shelter: new SyncHook(['shelter']) },
      isAwake: true,
      temperatureAt: (x) => (Math.abs(x - 50) < 5 ? celsius : 20),
    }),
  });
  const page = withTrail([stove]);
  celsius = 90;
  page.wait(1.5).wait(5, () => {
    expect(antsOn(page).filter(({ x }) => Math.abs(x - 50) < 4)).toEqual([]);
  });
  expect(scentAcross(page, 50)).toBeGreaterThan(0.1);
});

test('an ant that is dusted walks out by the nearest way', () => {
  const page = open().place('ant', 212, 192, { angle: Math.PI }).spread('talc', [200, 192], 20, 1);
  page.wait(2);
  expect(page.thing('ant').x).toBeGreaterThan(215);
  expect(Math.hypot(page.thing('ant').x - 200, page.thing('ant').y - 192)).toBeGreaterThan(19);
});

test('a bare speck in the midst of powder does not hold an ant', () => {
  const page = open().spread('talc', [200, 192], 14, 1).place('ant', 200, 192);
  const { erase } = page.api(paper);
  for (let y = 190; y < 194; y++) for (let x = 198; x < 202; x++) erase(y * 512 + x, 1, 'test');
  page.wait(4);
  expect(Math.hypot(page.thing('ant').x - 200, page.thing('ant').y - 192)).toBeGreaterThan(13);
});

test('a smear slows an ant by the rule that slows every walker', () => {
  const speedOn = (page) => {
    const { vx, vy } = page.tap('ants', 150, 192).wait(2.5).thing('ant');
    return Math.hypot(vx, vy);
  };
  const smeared = open().spread('tar', [50, 192], 40, 0.05);
  const pace = smeared.api(paws).pace(50, 192, 1);
  expect(pace).toBeLessThan(0.8);
  expect(speedOn(smeared) / speedOn(open())).toBeCloseTo(pace, 2);
});
