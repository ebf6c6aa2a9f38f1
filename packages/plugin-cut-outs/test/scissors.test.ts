import { cellAt } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { bits } from '@splodge/plugin-bits';
import { bodies } from '@splodge/plugin-bodies';
import { heat } from '@splodge/plugin-heat';
import { paints } from '@splodge/plugin-paints';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { beforeEach, expect, test } from 'vitest';
import { cutOuts, Placing } from '../src';

const page = openPage([air, bits, bodies, heat, paints, paper, cutOuts]);
const blank = page.world.snapshot();
const [api, sheet] = [page.api(cutOuts), page.api(paper)];
beforeEach(() => page.forget().world.restore(blank));

const arc = ([x, y], radius, turns, from = 0) =>
  Array.from({ length: 25 }, (_, n) => {
    const angle = from + (2 * Math.PI * turns * n) / 24;
    const wobbly = radius + 2 * Math.sin(5 * n);
    return [x + wobbly * Math.cos(angle), y + wobbly * Math.sin(angle)];
  });
const cut = (path) => page.use('scissors', path, 0.4);
const pieces = () => page.api(bodies).all();
const RED = '#e02020';
const isRed = (colour) => colour >> 16 > 180 && (colour & 255) < 90 && ((colour >> 8) & 255) < 90;

/** Cells² of a piece whose colour passes a test. */
function areaOf({ data: { piece } }, passes = () => true) {
  let texels = 0;
  for (let y = 0; y < piece.height; y++)
    for (let x = 0; x < piece.width; x++)
      if (passes(api.atlas.colourAt(piece, x, y))) texels += api.atlas.alphaAt(piece, x, y);
  return texels / 4;
}

test.each(trials())(
  'a wobbly loop that falls short or overshoots frees a disc, with its ink and wet paint',
  ({ at, angle }) => {
    for (const turns of [0.85, 1.2]) {
      page.world.restore(blank);
      page
        .use('felt-pen', [at(-20, -10), at(20, -10)], 0.1, { colour: RED })
        .spread('paint', at(0, 15), 6, 1, { colour: '#2040e0' });
      cut(arc(at(0, 0), 40, turns, angle));
      expect(pieces()).toHaveLength(1);
      expect(areaOf(pieces()[0]) / (Math.PI * 40 * 40)).toBeCloseTo(1, 1);
      expect(areaOf(pieces()[0], isRed)).toBeGreaterThan(40 * 2);
      expect(areaOf(pieces()[0], (colour) => colour >> 16 < 120)).toBeGreaterThan(80);
      expect(page.look().paper).toMatchObject({ pigment: 0, goop: 0 });
      expectLedgerToClose(page.world);
    }
  },
);

test('a cut from edge to edge frees the smaller part', () => {
  cut([
    [400, -20],
    [400, 100],
    [540, 100],
  ]);
  expect(areaOf(pieces()[0]) / (112 * 100)).toBeCloseTo(1, 1);
});

test('a line cuts nothing, until another stroke carries it round', () => {
  cut(arc([200, 200], 50, 0.5));
  expect(pieces()).toEqual([]);
  page.wait(1);
  cut(arc([200, 200], 50, 0.5, Math.PI));
  expect(areaOf(pieces()[0]) / (Math.PI * 50 * 50)).toBeCloseTo(1, 1);
});

test.each([false, true])('a piece lies as it was drawn, on a page that is turned: %s', (turned) => {
  page.send({ do: 'turn', turned }).tap('felt-pen', 180, 190, { colour: RED, size: 1 });
  page
    .down('a', 'scissors', 150, 160)
    .move('a', 260, 160)
    .move('a', 260, 230)
    .move('a', 150, 230)
    .up('a');
  const [{ data }] = pieces();
  const { x, y } = new Placing(data.piece, pieces()[0]).toTexel(180, 190);
  expect(isRed(api.atlas.colourAt(data.piece, x, y))).toBe(true);
});

test.each(['felt-pen', 'crayon', 'brush', 'poster-brush'])(
  'the %s draws on a piece, not on the page beneath, and the eraser cleans it',
  (tool) => {
    cut(arc([200, 200], 50, 1)).wait(1);
    const [piece] = pieces();
    const line = [
      [100, piece.y],
      [300, piece.y],
    ];
    const marked = () => areaOf(piece, (colour) => (colour & 255) < 170);
    page.use(tool, line, 0.3, { colour: RED });
    expect(marked()).toBeGreaterThan(150);
    expect(
      sheet.pigmentAt(cellAt(piece.x, piece.y), 'magenta') +
        sheet.marks.amountAt(cellAt(piece.x, piece.y)),
    ).toBe(0);
    page.use('eraser', line, 0.3, { size: 1 });
    expect(marked()).toBeLessThan(5);
    expectLedgerToClose(page.world);
  },
);

test('the wind carries a piece off with its sticker', () => {
  page.place('sticker', 110, 200);
  cut(arc([100, 200], 40, 1)).wait(1);
  const gap = () =>
    Math.hypot(page.thing('sticker').x - pieces()[0].x, page.thing('sticker').y - pieces()[0].y);
  const before = gap();
  page.send({ do: 'breeze', x: 120, y: 0 }).wait(2);
  expect(pieces()[0].x).toBeGreaterThan(200);
  expect(gap()).toBeCloseTo(before, 3);
});

test('a sticker on a piece is shown over it, and under a piece that is cut later', () => {
  page.place('sticker', 110, 200);
  cut(arc([100, 200], 40, 1)).wait(1);
  cut(arc([300, 200], 40, 1)).wait(1);
  const shown = [];
  page.world.hooks.show.call({ add: ({ id }) => shown.push(id) });
  expect(shown.slice(0, 3)).toEqual(['cut-out', 'bits.carried', 'cut-out']);
});

test('a piece keeps the sponge off the chalk that lies under it', () => {
  page.use(
    'chalk',
    [
      [180, 200],
      [220, 200],
    ],
    0.2,
    { colour: RED, size: 1 },
  );
  const chalk = () => sheet.marks.amountAt(cellAt(200, 200));
  const before = chalk();
  page.place('cut-out', 200, 200).wait(1);
  for (let n = 0; n < 30; n++) sheet.onTop.marks.wipe(cellAt(200, 200), 1, 'sponge');
  expect(before).toBeGreaterThan(0.3);
  expect(chalk()).toBe(before);
});

test('a loop across a piece cuts it in two, and loses none of it', () => {
  page.use(
    'felt-pen',
    [
      [170, 200],
      [230, 200],
    ],
    0.1,
    { colour: RED, size: 1 },
  );
  cut(arc([200, 200], 50, 1)).wait(1);
  const [whole, { x }] = [areaOf(pieces()[0], isRed), pieces()[0]];
  cut([
    [x, 120],
    [300, 120],
    [300, 290],
    [x, 290],
    [x, 125],
  ]);
  for (const piece of pieces()) expect(areaOf(piece, isRed) / whole).toBeCloseTo(0.5, 1);
  expect(pieces()).toHaveLength(2);
});

test('a match burns a small piece away', () => {
  cut(arc([200, 200], 16, 1)).wait(1);
  page.use('match', [[pieces()[0].x, pieces()[0].y]], 1).until(() => pieces().length === 0, 10);
  expect(page.happened('burnt')).toHaveLength(1);
});

test('when the atlas is full, a cut is refused and the page is left as it was', () => {
  page.tap('felt-pen', 200, 200, { colour: RED, size: 1 });
  cut(arc([100, 100], 20, 1)).wait(1);
  while (api.allot(256, 256) ?? api.allot(48, 48));
  cut(arc([200, 200], 20, 1)).wait(1);
  expect(pieces()).toHaveLength(1);
  expect(page.happened('ran-out')).toMatchObject([{ kind: 'scissors' }]);
  expect(sheet.marks.amountAt(cellAt(200, 200))).toBeGreaterThan(0);
  expect(page.world.tools.get('scissors').isSpent()).toBe(true);
  expect(() => page.place('cut-out', 50, 50)).toThrow('no paper left');
});
