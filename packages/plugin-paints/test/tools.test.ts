import { cellAt } from '@splodge/kernel';
import { ONE, paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { paints } from '../src';
import { paintsView } from '../src/view';

function open() {
  const page = openPage([paper, paints]);
  const { sheet, marks } = page.api(paper);
  const read = (layers, x, y) =>
    [layers].flat().reduce((sum, { data }) => sum + data[Math.floor(y) * 512 + Math.floor(x)], 0) /
    ONE;
  const colourAt = (x, y) =>
    read([...sheet.wash, ...sheet.settled, ...sheet.dried, ...sheet.tint], x, y) +
    marks.amountAt(cellAt(x, y));
  return { page, sheet, read, colourAt };
}

const ACROSS = [
  [100, 100],
  [300, 100],
];
const MIDDLE = [150, 90, 100, 20];

test.each(['brush', 'crayon', 'squeeze'])(
  'a %s stroke of four moves across the page has no gap',
  (tool) => {
    const { page, colourAt } = open();
    page.use(
      tool,
      [
        [20, 100],
        [420, 100],
      ],
      4 / 60,
    );
    for (let x = 20; x <= 420; x++) {
      expect(Math.max(...[99, 100, 101].map((y) => colourAt(x, y))), `at ${x}`).toBeGreaterThan(
        0.2,
      );
    }
  },
);

test('a circle drawn in twelve moves comes out round, with no corners', () => {
  const { page, colourAt } = open();
  const at = (angle, radius) => [256 + radius * Math.cos(angle), 192 + radius * Math.sin(angle)];
  page.down('a', 'crayon', ...at(0, 150), { size: 0.3 });
  for (let n = 1; n <= 12; n++) page.move('a', ...at((n * Math.PI) / 6, 150)).wait(1 / 60);
  page.up('a');
  const middles = [];
  for (let angle = 0.6; angle < 5.6; angle += 0.02) {
    let [sum, weight] = [0, 0];
    for (let radius = 135; radius < 160; radius += 0.25) {
      sum += radius * colourAt(...at(angle, radius));
      weight += colourAt(...at(angle, radius));
    }
    middles.push(sum / weight);
  }
  // Straight lines between the moves would stray by 150·(1 − cos 15°) = 5.1 cells.
  expect(Math.max(...middles) - Math.min(...middles)).toBeLessThan(2);
});

test('a brush lays the same coat whether it goes slowly or quickly', () => {
  const [slow, quick] = [3, 0.4].map(
    (seconds) => open().page.use('brush', ACROSS, seconds).look(MIDDLE).paper.pigment,
  );
  expect(quick / slow).toBeGreaterThan(0.9);
  expect(quick / slow).toBeLessThan(1.1);
});

test('a yellow brush drawn through wet blue carries some blue on with it', () => {
  const { page, sheet, read } = open();
  page
    .use(
      'brush',
      [
        [200, 60],
        [200, 140],
      ],
      0.4,
      { colour: '#1f6fe0' },
    )
    .use('brush', ACROSS, 0.6, { colour: '#ffdf20' });
  const blue = (x) => read([sheet.wash[0], sheet.settled[0]], x, 100);
  expect(blue(216)).toBeGreaterThan(5 * blue(170) + 0.02);
  expectLedgerToClose(page.world);
});

test('scribbling in one place does not flood the page', () => {
  const { page } = open();
  page
    .use(
      'brush',
      Array.from({ length: 40 }, (_, n) => [n % 2 ? 130 : 100, 100]),
      3,
    )
    .wait(2);
  expect(page.look([0, 115, 512, 100]).paper.water).toBe(0);
});

test('a crayon is dry: water leaves it where it is', () => {
  const { page } = open();
  const drawn = page.use('crayon', ACROSS, 1).look().paper;
  expect(drawn.water).toBe(0);
  page.spread('water', [200, 100], 40, 0.6).wait(3);
  expect(page.look([0, 92, 512, 16]).paper.pigment).toBe(drawn.pigment);
});

test.each([
  ['spray', undefined, 'goop'],
  ['squeeze', undefined, 'goop'],
  ['pour', undefined, 'water'],
  ['pour', 'honey', 'goop'],
  ['sift', undefined, 'dust'],
])('%s with %s lays %s along its path, and more at a bigger size', (tool, material, matter) => {
  const [small, big] = [0.2, 0.8].map((size) => {
    const { page } = open();
    page.use(tool, ACROSS, 1, { size, with: material }).wait(0.3);
    expect(page.look([0, 160, 512, 224]).paper[matter]).toBe(0);
    expectLedgerToClose(page.world);
    return page.look([150, 50, 100, 100]).paper[matter];
  });
  expect(small).toBeGreaterThan(10);
  expect(big).toBeGreaterThan(1.5 * small);
});

test('a pour that is held still keeps pouring, and stops when it is cancelled', () => {
  const { page } = open();
  const poured = () => page.ledger.water.added;
  page.down('a', 'pour', 200, 200).wait(0.5);
  const first = poured();
  page.wait(0.5).cancel('a');
  const second = poured();
  expect(second).toBeGreaterThan(1.8 * first);
  page.wait(0.5);
  expect(poured()).toBe(second);
});

test('the sponge takes what is wet and leaves what has dried; the eraser takes both', () => {
  const left = (tool) => {
    const { page } = open();
    page
      .spread('water', [130, 100], 6, 0.4, { colour: '#e8283c' })
      .spread('paint', [170, 100], 6, 1);
    page.send({ do: 'skip', seconds: 600 });
    page
      .spread('water', [230, 100], 6, 0.4, { colour: '#e8283c' })
      .spread('paint', [270, 100], 6, 1);
    const read = () =>
      [130, 170, 230, 270].map((x) => page.look([x - 20, 80, 40, 40]).paper.pigment);
    const before = read();
    page.use(tool, ACROSS, 1.5, { size: 0.6 });
    expectLedgerToClose(page.world);
    return read().map((now, at) => Math.round((10 * now) / before[at]) / 10);
  };
  expect(left('sponge')).toEqual([1, 1, 0, 0]);
  expect(left('eraser')).toEqual([0, 0, 0, 0]);
});

test('a tool refuses a material that does not exist', () => {
  expect(() => open().page.down('a', 'pour', 1, 1, { with: 'hunny' })).toThrow(
    "with: no material called 'hunny'; did you mean 'honey'?",
  );
});

test('a child can reach every tool, the six first materials, and nineteen colours with black and white among them', () => {
  const { page } = open();
  const { shelf, swatches, tools, voices } = paintsView;
  for (const { id } of page.world.tools.list()) {
    expect(shelf.map(({ tool }) => tool)).toContain(id);
    expect(tools).toHaveProperty(id);
    expect(voices).toHaveProperty(id);
  }
  for (const id of ['water', 'paint', 'honey', 'ketchup', 'oil', 'flour'])
    expect(shelf.map((item) => item.with)).toContain(id);
  expect(new Set(swatches.map(({ colour }) => colour)).size).toBe(19);
  expect(swatches.map(({ label }) => label)).toEqual(expect.arrayContaining(['Black', 'White']));
});
