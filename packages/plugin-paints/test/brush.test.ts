import { cellAt } from '@splodge/kernel';
import { createLoad, ONE, PIGMENTS, paper, recipeFor, SLOT } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { paints } from '../src';
import { paintsView } from '../src/view';

const BLUE = '#1f6fe0';
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const spread = (values) => Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)));
const range = (from, to, by = 1) =>
  Array.from({ length: Math.floor((to - from) / by) + 1 }, (_, n) => from + n * by);
/** To and fro, as a child colours in. */
const scribble = (x, y, width, passes, apart) =>
  range(0, passes).map((n) => [x + (n % 2) * width, y + n * apart]);

function open(seed = 1) {
  const page = openPage([paper, paints], { seed });
  const api = page.api(paper);
  /** As a share of the blue pan's. */
  const strengthAt = ([x, y]) => api.pigmentAt(cellAt(x, y), 'blue') / recipeFor(BLUE)[0];
  const dry = () => page.until(() => api.sheet.water.awake.every((flags) => flags === 0), 60);
  return { page, api, strengthAt, dry };
}

/** The colour that the mean pigment of some points shows on white paper. */
function shownBy(api, points) {
  const load = createLoad();
  load[SLOT.goop] = ONE;
  PIGMENTS.forEach((name, k) => {
    load[SLOT.tint + k] = ONE * mean(points.map(([x, y]) => api.pigmentAt(cellAt(x, y), name)));
  });
  return api.colourOf(load, 1);
}

test.each(paintsView.swatches)(
  '$label dries the colour of its pan, in one stroke and coloured in',
  ({ colour }) => {
    const { page, api, dry } = open();
    page.use(
      'brush',
      [
        [20, 20],
        [300, 30],
      ],
      1,
      { colour },
    );
    page.use('brush', scribble(30, 70, 60, 16, 3), 2.5, { colour });
    dry();
    const stroke = range(50, 280).flatMap((x) =>
      range(-5, 5).map((dy) => [x, 20 + (x - 20) / 28 + dy]),
    );
    const patch = range(35, 85).flatMap((x) => range(72, 116).map((y) => [x, y]));
    const pan = Number.parseInt(colour.slice(1), 16);
    for (const points of [stroke, patch]) {
      const shown = shownBy(api, points);
      for (const shift of [16, 8, 0])
        expect(
          Math.abs(((shown >> shift) & 255) - ((pan >> shift) & 255)),
          shown.toString(16),
        ).toBeLessThanOrEqual(22);
    }
  },
);

test('one stroke colours in a face and leaves no gaps', () => {
  const { page, strengthAt } = open();
  page.use('brush', scribble(160, 80, 180, 20, 9), 7, { colour: BLUE, size: 0.65 });
  const chin = range(190, 310).flatMap((x) => range(230, 245).map((y) => strengthAt([x, y])));
  expect(Math.min(...chin)).toBeGreaterThan(0.4);
});

test.each(trials())('where two wet strokes cross, they dry darker (seed $seed)', ({ seed, at }) => {
  const { page, strengthAt, dry } = open(seed);
  const places = [-60, -20, 20, 60];
  page.use('brush', [at(-100, 0), at(100, 0)], 0.7, { colour: BLUE });
  for (const ahead of places)
    page.use('brush', [at(ahead, -50), at(ahead, 40)], 0.3, { colour: BLUE });
  dry();
  const round = (ahead) =>
    range(-4, 4).flatMap((a) => range(-4, 4).map((b) => strengthAt(at(ahead + a, b))));
  expect(mean(places.flatMap(round))).toBeGreaterThan(1.15 * mean([-40, 0, 40].flatMap(round)));
  expectLedgerToClose(page.world);
});

test.each(trials({ reach: 125 }))(
  'a stroke narrows with speed, and comes to a point (seed $seed)',
  ({ seed, at }) => {
    const widths = (seconds) => {
      const { page, strengthAt } = open(seed);
      page.use('brush', [at(-100, 0), at(100, 0)], seconds, { colour: BLUE, size: 0.6 });
      return (ahead) =>
        range(-20, 20).filter((aside) => strengthAt(at(ahead, aside)) > 0.05).length;
    };
    const [slow, quick] = [widths(0.6), widths(0.1)];
    expect(quick(40)).toBeLessThan(0.65 * slow(40));
    expect(slow(-98)).toBeLessThan(0.7 * slow(0));
    expect(slow(114)).toBeGreaterThan(0);
    expect(slow(114)).toBeLessThan(0.5 * slow(0));
  },
);

test('colouring in that ends on the move leaves no tail over the line', () => {
  const { page, strengthAt } = open();
  page.use('brush', scribble(100, 100, 60, 3, 12), 0.6, { colour: BLUE, size: 0.5 });
  // The brush's radius is 8.5 cells.
  expect(Math.max(...range(90, 150).map((y) => strengthAt([171, y])))).toBe(0);
});

test('the quickest tap makes as big a dab as a long press', () => {
  const [quick, long] = [0, 0.5].map((seconds) => {
    const { page, strengthAt } = open();
    page.down('a', 'brush', 100, 100, { colour: BLUE, size: 0.6 }).wait(seconds).up('a');
    return range(80, 120).filter((x) => strengthAt([x, 100]) > 0.3).length;
  });
  expect(quick).toBeGreaterThan(15);
  expect(Math.abs(quick - long)).toBeLessThanOrEqual(2);
});

test.each(trials())(
  'a spent brush leaves streaks along the stroke (seed $seed)',
  ({ seed, at }) => {
    const { page, strengthAt } = open(seed);
    const options = { colour: BLUE, size: 0.8 };
    // Off the page it runs down without leaving a mark.
    page.down('a', 'brush', 0, -100, options);
    for (let n = 1; n <= 30; n++) page.move('a', 500 * (n % 2), -100).wait(1 / 60);
    for (let ahead = -400; ahead <= 100; ahead += 5) page.move('a', ...at(ahead, 0)).wait(1 / 60);
    page.up('a').wait(2);
    const changeOver = (along, across) =>
      mean(
        range(-40, 40).flatMap((ahead) =>
          range(-10, 8).map((aside) =>
            Math.abs(strengthAt(at(ahead, aside)) - strengthAt(at(ahead + along, aside + across))),
          ),
        ),
      );
    expect(changeOver(0, 2)).toBeGreaterThan(0.15);
    expect(changeOver(0, 2)).toBeGreaterThan(1.8 * changeOver(2, 0));
  },
);

test.each(trials())('the thinnest line dries even (seed $seed)', ({ seed, at }) => {
  const { page, strengthAt, dry } = open(seed);
  page.use('brush', [at(-80, 0), at(80, 0)], 1, { colour: BLUE, size: 0 });
  dry();
  const weights = range(-60, 60, 3).map((ahead) =>
    mean(
      range(0, 2.75, 0.25).flatMap((a) =>
        range(-4, 4, 0.25).map((aside) => strengthAt(at(ahead + a, aside))),
      ),
    ),
  );
  expect(spread(weights) / mean(weights)).toBeLessThan(0.05);
});

test.each(trials().flatMap((trial) => [1, 4].map((fingers) => ({ ...trial, fingers }))))(
  'a stroke through another wet colour shows no seams, with $fingers down (seed $seed)',
  ({ at, seed, fingers }) => {
    const { page, strengthAt } = open(seed);
    page.spread('water', at(0, 0), 70, 0.5, { colour: '#fcd03b' });
    for (let n = 1; n < fingers; n++) page.down(`${n}`, 'sponge', -50, -50);
    page.use('brush', [at(-110, 0), at(90, 0)], 1, { size: 1, colour: BLUE }).wait(2);
    const along = range(-30, 30).map((ahead) => strengthAt(at(ahead, 0)));
    const bumps = along.slice(2).map((next, n) => along[n + 1] - (along[n] + next) / 2);
    expect(spread(bumps) / mean(along)).toBeLessThan(0.03);
  },
);
