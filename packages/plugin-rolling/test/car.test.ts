import { PAGE_WIDTH, peakPressure } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { carried, open, RED } from './page';

const parked = (x = 100, y = 200) => open().place('toy-car', x, y, { id: 'car' });
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

describe('a finger with the toy car', () => {
  test('sets one down with each tap, and moves no other', () => {
    const page = open().tap('toy-car', 100, 100).tap('toy-car', 300, 200).wait(0.5);
    expect(page.things).toMatchObject([
      { kind: 'toy-car', x: 100, y: 100, z: 0 },
      { kind: 'toy-car', x: 300, y: 200, z: 0 },
    ]);
  });

  test.each([
    ['ahead', 400, 200],
    ['behind', 100, 200],
    ['close beside', 250, 165],
    ['in the corner', 505, 378],
  ])('calls the car to a point %s, where it stops', (_, x, y) => {
    const page = parked(250, 200).down('a', 'toy-car', x, y).wait(3.5);
    const car = page.thing('car');
    expect(page.things).toHaveLength(1);
    expect(Math.hypot(car.x - x, car.y - y)).toBeLessThan(30);
    expect(
      Math.hypot(page.wait(0.5).thing('car').x - car.x, page.thing('car').y - car.y),
    ).toBeLessThan(1);
  });

  test('picks up the car that it comes down on', () => {
    const page = parked().down('a', 'toy-car', 100, 200).move('a', 160, 230).wait(0.1);
    expect(page.thing('car')).toMatchObject({ x: 160, y: 230, held: true });
  });

  test('drives its own car, while another finger drives another', () => {
    const page = parked(200, 100).place('toy-car', 200, 300, { id: 'other' });
    page.down('a', 'toy-car', 400, 100).down('b', 'toy-car', 60, 110).wait(3);
    expect(page.thing('car').x).toBeGreaterThan(360);
    expect(page.thing('other').y).toBeLessThan(150);
  });
});

describe('a driven car', () => {
  test('turns its front wheels to the finger, and straightens them again', () => {
    const page = parked().down('a', 'toy-car', 110, 370).wait(0.15);
    expect(page.thing('car').steer).toBeGreaterThan(0.5);
    expect(page.wait(1).thing('car').steer).toBeCloseTo(0, 1);
  });

  test('slows to turn, and turns sharply only while it rolls', () => {
    const page = parked().down('a', 'toy-car', 500, 200).wait(1);
    const straight = speedOf(page.thing('car'));
    page.move('a', 20, 260).wait(0.15);
    expect(speedOf(page.thing('car'))).toBeLessThan(straight / 2);
    const standing = parked().down('a', 'toy-car', 20, 260);
    standing.until(() => standing.thing('car').angle > 0, 1).wait(0.15);
    expect(page.thing('car').angle).toBeGreaterThan(2 * standing.thing('car').angle);
  });

  test('drifts to a stop when it is let go, and then presses no more', () => {
    const page = parked(40).use('toy-car', [[500, 200]], 0.8);
    const from = page.thing('car').x;
    page.wait(5);
    expect(page.thing('car').x).toBeGreaterThan(from + 30);
    page.contacts.length = 0;
    expect(page.wait(0.5).contacts).toEqual([]);
  });

  test('presses at 0.3 with each of four wheels', () => {
    const { contacts } = parked().use('toy-car', [[300, 200]], 1);
    expect(new Set(contacts.map(peakPressure))).toEqual(new Set([0.3]));
    expect(new Set(contacts.slice(-4).map(({ x, y }) => `${x} ${y}`)).size).toBe(4);
  });

  test('prints two tracks of tread, with gaps between the bars and nothing between the tracks', () => {
    const page = parked(40).spread('paint', [100, 170], 6, 1.5, { ...RED, to: [100, 230] });
    page.use('toy-car', [[400, 200]], 2);
    const along = (y) =>
      Array.from({ length: 28 }, (_, x) => page.api(paper).depthAt(y * PAGE_WIDTH + 150 + x));
    for (const y of [186, 213]) {
      expect(Math.max(...along(y))).toBeGreaterThan(0.05);
      expect(Math.min(...along(y))).toBe(0);
    }
    expect(Math.max(...along(200))).toBe(0);
    expect(carried(page)).toBeGreaterThan(0);
    expectLedgerToClose(page.world);
  });
});

test.each([1, -1])('in a crowd, tyres print no paint before they come to it (going %i)', (way) => {
  const page = open().spread('paint', [256, 150], 6, 0.5, { to: [256, 250], ...RED });
  for (let n = 0; n < 30; n++) page.place('marble', 40 + 12 * n, 20, { vy: 40 });
  page.place('toy-car', 256 - 70 * way, 200, { vx: 170 * way, angle: way > 0 ? 0 : Math.PI });
  page.wait(0.8);
  const paintBetween = (from, to) =>
    page.look([Math.min(256 + from * way, 256 + to * way), 150, Math.abs(to - from), 100]).paper
      .goop;
  expect(paintBetween(12, 40)).toBeGreaterThan(1);
  expect(paintBetween(-40, -9)).toBe(0);
});
