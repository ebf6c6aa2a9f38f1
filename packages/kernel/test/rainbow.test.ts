import { expect, test } from 'vitest';
import { open } from './make';

/** A tool that knows nothing of rainbows, and notes each colour that it is given. */
function withDauber() {
  const { world, context } = open();
  const seen = [];
  const note = ({ colour }) => void seen.push(colour);
  context.tool({ id: 'dauber', down: note, move: note });
  const touch = (phase, x, colour) =>
    world.send({ do: 'touch', phase, finger: 'a', tool: 'dauber', x, y: 9, colour });
  return { world, seen, touch };
}

const levels = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
const strongest = (colour) => 'rgb'[levels(colour).indexOf(Math.max(...levels(colour)))];

test('a rainbow stroke goes from red through green and blue and round again, with no jump', () => {
  const { seen, touch } = withDauber();
  touch('down', 0, 'Rainbow');
  for (let x = 1; x <= 300; x++) touch('move', x);
  expect(seen.filter((colour) => !/^#[0-9a-f]{6}$/.test(colour))).toEqual([]);
  expect(seen.map(strongest).join('')).toMatch(/^r+g+b+r+$/);
  const jumps = seen
    .slice(1)
    .flatMap((colour, at) => levels(colour).map((level, k) => level - levels(seen[at])[k]));
  expect(Math.max(...jumps.map(Math.abs))).toBeLessThan(24);
});

test('seven rainbow taps are seven colours, whatever comes between, and a restored page goes on from there', () => {
  const { world, seen, touch } = withDauber();
  for (let tap = 0; tap < 7; tap++) {
    touch('down', 5, 'rainbow');
    touch('down', 5, '#000000');
    world.restore(world.snapshot());
  }
  expect(new Set(seen).size).toBe(7 + 1);
});

test('a plain colour never changes', () => {
  const { seen, touch } = withDauber();
  touch('down', 0, '#ABCDEF');
  touch('move', 200);
  expect(seen).toEqual(['#abcdef', '#abcdef']);
});
