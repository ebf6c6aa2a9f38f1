import { paper, spotAt } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { hand } from '../src';
import { depthInHand } from '../src/anatomy';

const RED = '#e8283c';
const open = () => openPage([paper, hand]);
const press = (page, x, y, more) => page.use('hand', [[x, y]], 0.3, more);
const printAt = (page, x, y) => page.look([x - 45, y - 45, 90, 90]).paper.pigment;

/** How many separate things an arc through the fingers crosses. */
function fingersAt(page, x, y, radius) {
  const { marks } = page.api(paper);
  const arc = Array.from({ length: 150 }, (_, n) => {
    const angle = -2.4 + n / 38;
    return marks.coatAt(spotAt(x + radius * Math.sin(angle), y - radius * Math.cos(angle))) > 0;
  });
  return arc.filter((is, n) => is && !arc[n - 1]).length;
}

test.each([
  [0.4, 9],
  [1, 19.5],
])('a dipped hand of size %d prints five fingers', (size, radius) => {
  const page = press(open(), 200, 200, { colour: RED, size });
  expect(fingersAt(page, 200, 200, radius)).toBe(5);
});

test('no two prints lean alike', () => {
  const page = open();
  const { marks } = page.api(paper);
  const leans = [60, 160, 260, 360, 460].map((x) => {
    press(page, x, 100, { colour: RED, size: 1 });
    const tips = [];
    for (let angle = -2.5; angle < 2.5; angle += 0.01)
      if (marks.coatAt(spotAt(x + 19.5 * Math.sin(angle), 100 - 19.5 * Math.cos(angle))))
        tips.push(angle);
    return tips[0];
  });
  expect(Math.max(...leans) - Math.min(...leans)).toBeGreaterThan(0.25);
});

test('the print has about the area of the skin in the painting', () => {
  let area = 0;
  for (let y = -70; y < 70; y++) for (let x = -70; x < 70; x++) if (depthInHand(x, y) > 0) area++;
  // The wrist, which the painting shows, does not touch.
  expect(area / 5104).toBeGreaterThan(0.8);
  expect(area / 5104).toBeLessThan(1);
});

test.each([
  ['dipped in a colour', () => {}, { colour: RED }],
  [
    'pressed in wet paint',
    (page) =>
      press(page.spread('paint', [100, 300], 40, 1, { colour: RED }), 100, 300, { size: 1 }),
    {},
  ],
])('a hand that was %s fades print by print', (_how, prepare, more) => {
  const page = open();
  prepare(page);
  const prints = [60, 160, 260, 360].map((x) =>
    printAt(press(page, x, 100, { ...more, size: 1 }), x, 100),
  );
  for (let n = 1; n < 4; n++) expect(prints[n]).toBeLessThan(0.9 * prints[n - 1]);
  expect(prints[3]).toBeGreaterThan(50);
  expect(fingersAt(page, 60, 100, 19.5)).toBe(5);
  const colour = page.api(paper).marks.coatAt(spotAt(60, 112));
  expect((colour >> 16) & 255).toBeGreaterThan(2 * ((colour >> 8) & 255));
  expectLedgerToClose(page.world);
});

test('a clean hand prints nothing, nor does one that has been washed or has dried', () => {
  const page = open();
  expect(printAt(press(page, 60, 100), 60, 100)).toBe(0);
  press(page, 160, 100, { colour: RED });
  expect(printAt(press(page, 260, 100), 260, 100)).toBe(0);
  press(page.spread('paint', [100, 300], 20, 1), 100, 300).send({ do: 'skip', seconds: 60 });
  expect(printAt(press(page, 360, 100), 360, 100)).toBe(0);
  expectLedgerToClose(page.world);
});

test('a dipped hand that slides paints a trail', () => {
  const page = open().use(
    'hand',
    [
      [100, 100],
      [300, 100],
    ],
    0.5,
    { colour: RED },
  );
  expect(page.look([150, 80, 50, 40]).paper.goop).toBeGreaterThan(20);
  expectLedgerToClose(page.world);
});
