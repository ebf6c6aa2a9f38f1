import { paper, spotAt } from '@splodge/plugin-paper';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { pages } from '../src';
import { DRAWINGS } from '../src/drawings';

function open(command) {
  const page = openPage([paper, pages]);
  const { marks } = page.api(paper);
  if (command) page.world.send(command);
  return { world: page.world, marks, line: (x, y) => marks.lineAt(spotAt(x, y)) };
}

/** The size in cells of each area that the lines enclose. */
function areasOf(marks) {
  const seen = Uint8Array.from({ length: 1024 * 768 }, (_, spot) => marks.lineAt(spot) > 0.5);
  const areas = [];
  for (let first = seen.indexOf(0); first >= 0; first = seen.indexOf(0, first)) {
    const area = [first];
    seen[first] = 1;
    const visit = (spot) => seen[spot] === 0 && area.push(spot) && seen[spot]++;
    for (const spot of area) {
      if (spot % 1024 > 0) visit(spot - 1);
      if (spot % 1024 < 1023) visit(spot + 1);
      visit(spot - 1024);
      visit(spot + 1024);
    }
    areas.push(area.length / 4);
  }
  return areas;
}

test('each of at least twelve pages has many closed areas that a fingertip can find', () => {
  const { world, marks } = open();
  expect(DRAWINGS.length).toBeGreaterThanOrEqual(12);
  for (const { id } of DRAWINGS) {
    world.send({ do: 'page', name: id });
    expect(areasOf(marks).filter((cells) => cells > 200).length, id).toBeGreaterThanOrEqual(8);
  }
});

test('a closed path hides the lines beneath it, and a solid one is filled', () => {
  const lines = [
    'M0 100 L512 100',
    'M100 50 L200 50 200 150 100 150Z',
    '*M300 200 Q350 100 400 200Z',
  ];
  const { line } = open({ do: 'page', lines });
  expect([line(50, 100), line(150, 100), line(200, 70), line(50, 103)]).toEqual([1, 0, 1, 0]);
  // The curve's top is half way to its control point.
  expect([line(350, 180), line(350, 150), line(350, 146)]).toEqual([1, 1, 0]);
});

test("on a turned sheet, the drawing's top left is at the sheet's bottom left", () => {
  const { line } = open({ do: 'page', lines: ['M40 0 L40 80'], turned: true });
  expect([line(112, 354), line(170, 354), line(40, 40)]).toEqual([1, 1, 0]);
});

test.each([
  [{ name: 'unicorn' }, /unicorn/],
  [{}, /either a name or lines/],
  [{ lines: ['M0 0 L9 9', 'M0 0 A5 5 0 0 0 9 9'] }, /lines\[1\]/],
  [{ lines: ['M0 0 L9'] }, /expected a path/],
  [{ lines: ['M0 0 L9 1e9'] }, /expected a path/],
  [{ do: 'picture', as: 'photo', pixels: 'AAAA' }, /1024 × 768/],
])('%j is refused, and changes nothing', (fields, fault) => {
  const { world } = open({ do: 'page', lines: ['M0 100 L512 100'] });
  const before = world.hash();
  expect(() => world.send({ do: 'page', ...fields })).toThrow(fault);
  expect(world.hash()).toBe(before);
});

test('a picture keeps its colours as a photo, and its alpha as lines', () => {
  const bytes = Buffer.alloc(4 * 1024 * 768);
  bytes.set([0x11, 0x22, 0x33, 0xcc], 4 * spotAt(300, 200));
  const pixels = bytes.toString('base64');
  const { marks, line, world } = open({ do: 'picture', as: 'photo', pixels });
  expect([marks.photoAt(spotAt(300, 200)), line(300, 200)]).toEqual([0xcc112233, 0]);
  world.send({ do: 'picture', as: 'lines', pixels });
  expect([line(300, 200), line(301, 200)]).toEqual([0.8, 0]);
});
