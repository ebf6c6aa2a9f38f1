import { Dice } from '@splodge/math';
import { expect, test } from 'vitest';
import { bodies } from '../src';
import { open, speedOf } from './things';

test('a bump is one impulse, with the geometric mean of the two bouncinesses', () => {
  const page = open().place('puck', 100, 100, { vx: 200 }).place('cup', 150, 100);
  page.until(() => page.thing('puck').vx < 200, 1);
  const impulse = ((1 + Math.sqrt(0.8 * 0.3)) * 200) / (1 / 0.2 + 1 / 0.45);
  expect(page.thing('puck').vx).toBeCloseTo(200 - impulse / 0.2, 6);
  // The cup has slid for one step since.
  expect(page.thing('cup').vx).toBeCloseTo(impulse / 0.45 - (0.4 * 260) / 60, 6);
  expect(page.sounds).toHaveLength(1);
});

test('a glancing bump pushes along the line of centres at the moment of touching', () => {
  const page = open().place('puck', 100, 100, { vx: 900 }).place('puck', 160, 108, { id: 'hit' });
  const { vx, vy } = page.wait(0.1).thing('hit');
  expect(Math.atan2(vy, vx)).toBeCloseTo(Math.asin(8 / 16), 4);
});

test('a listener can hand back part of a bump', () => {
  const page = open().place('puck', 100, 100, { vx: 200 }).place('puck', 150, 100, { id: 'hit' });
  page.probe.on(page.api(bodies).hooks.bump, (bump) => {
    bump.impulse = 0.2 * 120;
  });
  page.wait(0.4);
  expect(page.thing('puck').vx).toBeCloseTo(80);
  expect(page.thing('hit').vx).toBeCloseTo(120);
});

test.each([500, 4000, 23_402, 100_000])('at %i cells/s nothing passes through anything', (vx) => {
  for (const [mover, target] of [
    ['bead', 'stick'],
    ['ball', 'bead'],
    ['bead', 'cup'],
  ]) {
    const page = open()
      .place(target, 300, 100, { angle: Math.PI / 2 })
      .place(mover, 50, 100, { vx });
    page
      .until(() => page.sounds.length > 0, 1)
      .wait(0.1, () => {
        const [ahead, behind] = [target, mover].map((kind) =>
          page.things.find((thing) => thing.kind === kind),
        );
        if (ahead && behind) expect(behind.x).toBeLessThan(ahead.x);
      });
  }
});

test('a thing in the air flies over what is lower than it', () => {
  const page = open().place('cup', 130, 100).place('puck', 100, 100, { vx: 300, z: 60 });
  page.wait(0.3);
  expect(page.thing('puck').vx).toBe(300);
  expect(page.thing('cup').x).toBe(130);
});

test('a stick that is struck at one end swings round, and one struck in the middle does not', () => {
  const turned = (x) =>
    open().place('stick', 200, 200).place('puck', x, 170, { vy: 100 }).wait(0.5).thing('stick')
      .angle;
  expect(turned(200)).toBe(0);
  expect(turned(222)).toBeGreaterThan(0.3);
  expect(turned(178)).toBeLessThan(-0.3);
});

test('things set on one spot are parted, the lighter further, and then sleep', () => {
  const page = open().place('cup', 200, 200).place('bead', 203, 200).wait(1);
  const [cup, bead] = page.things;
  expect(bead.x - cup.x).toBeGreaterThan(15.8);
  expect((bead.x - 203) / (200 - cup.x)).toBeCloseTo(0.45 / 0.005, 3);
  expect(
    page
      .api(bodies)
      .all()
      .map(({ awake }) => awake),
  ).toEqual([false, false]);
});

test('500 bouncing beads stay on the page, apart, and gain no energy', () => {
  const page = open();
  const dice = new Dice(3);
  for (let at = 0; at < 500; at++) {
    const more = { vx: dice.between(-80, 80), vy: dice.between(-80, 80) };
    page.place('bead', 6 + 7.2 * (at % 25), 6 + 7.5 * Math.floor(at / 25), more);
  }
  const energy = () => page.things.reduce((sum, thing) => sum + speedOf(thing) ** 2, 0);
  const before = energy();
  const beads = page.wait(1).things.sort((a, b) => a.x - b.x);
  expect(beads).toHaveLength(500);
  expect(energy()).toBeLessThan(before);
  let nearest = Number.POSITIVE_INFINITY;
  for (const [at, a] of beads.entries()) {
    for (const b of beads.slice(at + 1, at + 80))
      nearest = Math.min(nearest, Math.hypot(a.x - b.x, a.y - b.y));
  }
  expect(nearest).toBeGreaterThan(3.7);
  expect(beads[0].x).toBeGreaterThanOrEqual(1.89);
});

const PALM = { radius: 10, height: 20, mass: 2, firmness: 0.2 };

test('any foot shoves what it sweeps into, however long the sweep', () => {
  const page = open().place('bead', 200, 100);
  page.press({ ...PALM, x: 260, y: 100, sweptX: 120, vx: 500 });
  expect(page.thing('bead').vx).toBeGreaterThan(500);
  expect(page.thing('bead').vy).toBe(0);
});

test('a light foot hardly moves a heavy thing', () => {
  const shoved = (mass) =>
    open()
      .place('cup', 200, 100)
      .press({ ...PALM, mass, x: 178, y: 100, sweptX: 3, vx: 180 })
      .thing('cup').vx;
  expect(shoved(2)).toBeGreaterThan(150);
  expect(shoved(0.001)).toBeLessThan(1);
});

test('a foot bats a thing in the air that it can reach, and passes under one that it cannot', () => {
  const batted = (z) =>
    open()
      .place('puck', 200, 100, { z })
      .press({ ...PALM, x: 190, y: 100, sweptX: 10, vx: 300 })
      .thing('puck').vx;
  expect(batted(10)).toBeGreaterThan(300);
  expect(batted(30)).toBe(0);
});

test('a fast thing bounces off a foot that stands still', () => {
  const page = open().place('bead', 50, 100, { vx: 3000 });
  page.wait(0.1, () => page.press({ ...PALM, x: 225, y: 100 }));
  expect(page.thing('bead').vx).toBeLessThan(0);
  expect(page.thing('bead').x).toBeLessThan(215);
});

test('two sticks that are laid across each other slide apart', () => {
  const page = open().place('stick', 200, 200, { id: 'a' });
  page.place('stick', 205, 203, { id: 'b', angle: 1.2 }).wait(1);
  const [a, b] = [page.thing('a'), page.thing('b')];
  expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(25);
});

test('a crowd that has no room spreads over the page, and then lies still', () => {
  const page = open();
  const dice = new Dice(1);
  // Packed at best, 289 discs of radius 14 would cover the page.
  for (let n = 0; n < 320; n++) page.place('cup', dice.between(60, 450), dice.between(60, 320));
  const all = page.wait(30).world.api(bodies).all();
  expect(all.filter(({ awake }) => awake)).toEqual([]);
  const apart = all.flatMap((a, n) =>
    all.slice(n + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  expect(apart.reduce((least, gap) => Math.min(least, gap))).toBeGreaterThan(14);
});
