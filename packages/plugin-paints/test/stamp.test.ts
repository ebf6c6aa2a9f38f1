import { paper, spotAt } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { paints } from '../src';
import { SHAPES } from '../src/stamps/shapes';

const open = () => openPage([paper, paints]);

test.each(Object.keys(SHAPES))(
  'the %s prints the colour in hand, within its reach, and never twice alike',
  (name) => {
    const page = open();
    for (const x of [100, 300])
      page.tap('stamp', x, 100, { with: name, colour: '#22a549', size: 1 });
    const [first, second] = [100, 300].map((x) => page.look([x - 46, 54, 92, 92]).paper.pigment);
    expect(first + second).toBeCloseTo(page.look().paper.pigment);
    expect(Math.min(first, second)).toBeGreaterThan(900);
    expect(first).not.toBe(second);
    const { marks } = page.api(paper);
    const coats = Array.from({ length: 92 }, (_, n) => marks.coatAt(spotAt(54 + n, 110))).filter(
      Boolean,
    );
    expect(new Set(coats.map((coat) => coat & 0xffffff))).toEqual(new Set([0x22a549]));
    expectLedgerToClose(page.world);
  },
);

test('a star has five points', () => {
  const page = open().tap('stamp', 200, 200, { with: 'star', size: 1 });
  const { marks } = page.api(paper);
  const isInked = (n) =>
    marks.coatAt(spotAt(200 + 32 * Math.cos(n / 30), 200 + 32 * Math.sin(n / 30))) > 0;
  const turn = Array.from({ length: 188 }, (_, n) => isInked(n));
  expect(turn.filter((is, n) => is && !turn.at(n - 1)).length).toBe(5);
});

test('a stamp that is dragged leaves a fading trail', () => {
  const page = open().use(
    'stamp',
    [
      [40, 100],
      [470, 100],
    ],
    1,
    { with: 'square' },
  );
  const [start, end] = [0, 312].map((x) => page.look([x, 0, 200, 200]).paper.pigment);
  expect(end).toBeGreaterThan(0);
  expect(end).toBeLessThan(0.7 * start);
});

test('an unknown stamp is refused by name', () => {
  expect(() => open().tap('stamp', 100, 100, { with: 'constructor' })).toThrow(
    /no stamp called 'constructor'/,
  );
});
