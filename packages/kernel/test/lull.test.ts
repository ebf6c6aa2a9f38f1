import { expect, test } from 'vitest';
import { lullTurns } from '../src';
import { open, steps } from './make';

const TEN_SECONDS = 600;

function openWithPen() {
  const { world, context } = open();
  context.tool({ id: 'pen', down: () => null });
  const touch = (phase) => world.send({ do: 'touch', phase, finger: 1, tool: 'pen', x: 9, y: 9 });
  const turnsAfter = (count) => {
    steps(world, count);
    return lullTurns(context.clock);
  };
  return { world, touch, turnsAfter };
}

test('a lull begins ten seconds after the last finger lifts, and only a finger ends it', () => {
  const { world, touch, turnsAfter } = openWithPen();
  touch('down');
  expect(turnsAfter(2 * TEN_SECONDS), 'a finger rests').toBe(1);
  touch('up');
  expect([turnsAfter(TEN_SECONDS - 1), turnsAfter(1)]).toEqual([1, 4]);
  world.send({ do: 'skip', seconds: 1 });
  expect(turnsAfter(1), 'a tilt sensor sends commands all the time').toBe(4);
  touch('down');
  touch('cancel');
  expect([turnsAfter(TEN_SECONDS - 1), turnsAfter(1)]).toEqual([1, 4]);
});

test('a page that has never had a finger has no lull', () => {
  const { world, turnsAfter } = openWithPen();
  world.send({ do: 'skip', seconds: 1 });
  expect(turnsAfter(2 * TEN_SECONDS)).toBe(1);
});

test('a lull is saved with the page', () => {
  const [left, other] = [openWithPen(), openWithPen()];
  const blank = other.world.snapshot();
  left.touch('down');
  left.touch('up');
  left.turnsAfter(TEN_SECONDS - 1);
  other.world.restore(left.world.snapshot());
  expect([other.turnsAfter(0), other.turnsAfter(1)]).toEqual([1, 4]);
  other.world.restore(blank);
  expect(other.turnsAfter(2 * TEN_SECONDS)).toBe(1);
});
