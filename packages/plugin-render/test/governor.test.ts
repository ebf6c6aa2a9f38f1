import { expect, test } from 'vitest';
import { Governor } from '../src/governor';

const SHARP = { coarseness: 1, resolution: 1 };

function feed(governor, frames, milliseconds) {
  for (let frame = 0; frame < frames; frame++) governor.frameTook(milliseconds);
  return governor;
}

function framesUntilSharp(governor) {
  let frames = 0;
  for (; governor.quality.coarseness > 1 && frames < 10_000; frames++) governor.frameTook(16);
  return frames;
}

test.each([120, 60, 30])('a GPU that keeps up at %i Hz stays sharp', (hertz) => {
  expect(feed(new Governor(), 1000, 1000 / hertz).quality).toEqual(SHARP);
});

test('a hitch every second changes nothing', () => {
  const governor = new Governor();
  for (let second = 0; second < 30; second++) {
    feed(feed(governor, 59, 16), 1, 400);
    expect(governor.quality).toEqual(SHARP);
  }
});

test('slow frames coarsen moving paint first, and then the whole canvas, to a floor', () => {
  const governor = feed(new Governor(), 5, 80);
  expect(governor.quality).toEqual({ coarseness: 2, resolution: 1 });
  expect(feed(governor, 1000, 80).quality).toEqual({ coarseness: 4, resolution: 0.5 });
});

test('a page that settles is sharp at once', () => {
  const governor = feed(new Governor(), 100, 80);
  governor.settled();
  expect(governor.quality).toEqual(SHARP);
});

test('each try at a sharper picture that fails makes the next wait longer', () => {
  const governor = new Governor();
  const first = framesUntilSharp(feed(governor, 5, 80));
  expect(first).toBeLessThan(10 * 60);
  expect(framesUntilSharp(feed(governor, 5, 80))).toBe(2 * first);
});
