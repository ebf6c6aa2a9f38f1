import { describe, expect, test } from 'vitest';
import * as math from '../src';

const near = (x, y, z) => ({
  x: expect.closeTo(x, 9),
  y: expect.closeTo(y, 9),
  z: expect.closeTo(z, 9),
});

describe('vectors', () => {
  test('a heading follows each new angle, and holds for one that is repeated', () => {
    const heading = new math.Heading();
    for (const angle of [0, 2, 2, -1, 0])
      expect(heading.at(angle)).toMatchObject({
        x: expect.closeTo(Math.cos(angle), 9),
        y: expect.closeTo(Math.sin(angle), 9),
      });
  });

  test('lengths follow Pythagoras', () => {
    expect([math.hypot(-3, 4), math.hypot3(2, -3, 6)]).toEqual([5, 7]);
    expect(math.distance({ x: 1, y: 1 }, { x: 6, y: 13 })).toBe(13);
  });

  test('a direction has length 1, and no direction at all is +x', () => {
    expect(math.direction({}, 0, -7)).toEqual({ x: 0, y: -1 });
    expect(math.direction({}, 0, 0)).toEqual({ x: 1, y: 0 });
  });

  test('the nearest point of a segment is beside it, or else one of its ends', () => {
    expect([-5, 2.5, 20].map((x) => math.shareAlong(x, 9, 0, 0, 10, 0))).toEqual([0, 0.25, 1]);
    expect([-3, 5, 13].map((x) => math.distanceToSegment(x, 4, 0, 0, 10, 0))).toEqual([5, 4, 5]);
    expect(math.distanceToSegment(3, 4, 0, 0, 0, 0)).toBe(5);
  });
});

describe('quaternions', () => {
  test('a quarter turn about z takes x to y', () => {
    const q = math.turn(math.noTurn(), 0, 0, 1, Math.PI / 2);
    expect(math.rotate({}, q, 1, 0, 0)).toEqual(near(0, 1, 0));
  });

  test('a third of a turn about the diagonal swaps the axes round', () => {
    const third = Math.sqrt(1 / 3);
    const q = math.turn(math.noTurn(), third, third, third, math.TAU / 3);
    expect(math.rotate({}, q, 1, 2, 3)).toEqual(near(3, 1, 2));
  });

  test("a second turn is about the world's axis, not the thing's own", () => {
    const q = math.turn(math.turn(math.noTurn(), 0, 0, 1, Math.PI / 2), 1, 0, 0, Math.PI / 2);
    expect(math.rotate({}, q, 1, 0, 0)).toEqual(near(0, 0, 1));
  });

  test('after an hour of tumbling it stretches nothing, and unrotate undoes rotate', () => {
    const q = math.noTurn();
    for (let i = 0; i < 216_000; i++) math.turn(q, Math.cos(i / 50), Math.sin(i / 50), 0, 0.3);
    const { x, y, z } = math.rotate({}, q, 2, 3, 6);
    expect(Math.hypot(x, y, z)).toBeCloseTo(7, 12);
    expect(math.unrotate({}, q, x, y, z)).toEqual(near(2, 3, 6));
  });
});
