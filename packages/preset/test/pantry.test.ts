import { choosePlugins, definePlugin } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { vesselArt } from '@splodge/plugin-paper/view';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const open = (ids, ...more) => openPage([...choosePlugins(plugins, ids), ...more]);

test('dish soap lets a ball roll further through a puddle', () => {
  const [plain, soapy] = [0, 0.1].map((soap) => {
    const page = open(['pantry', 'rolling']);
    const band = { to: [300, 104] };
    page.spread('water', [30, 104], 7, 0.8, band).spread('dish-soap', [30, 104], 7, soap, band);
    return (
      page.wait(0.4).place('tennis-ball', 30, 104, { vx: 120 }).wait(2).thing('tennis-ball').x - 30
    );
  });
  expect(soapy).toBeGreaterThan(1.15 * plain);
});

test('flour lessens what a hand and a ball carry out of dough', () => {
  const ways = [
    (page) =>
      page.use(
        'hand',
        [
          [60, 100],
          [200, 100],
        ],
        0.5,
      ),
    (page) => page.place('tennis-ball', 60, 100, { vx: 260 }).wait(1),
  ];
  for (const cross of ways) {
    const [plain, floured] = [0, 0.3].map((flour) => {
      const page = open(['pantry', 'rolling', 'hand']);
      page.spread('dough', [100, 100], 10, 0.15).spread('flour', [100, 100], 12, flour);
      const before = page.look().paper.goop;
      return before - cross(page).look([80, 80, 40, 40]).paper.goop;
    });
    expect(floured).toBeLessThan(0.7 * plain);
  }
});

test('a new goop needs only data: from its shelf item it pours, clings, strings and fizzes', () => {
  const row = {
    id: 'sour-toffee',
    form: 'goop',
    colour: '#3b1d0e',
    solutes: { acid: 0.5 },
    runniness: 0.1,
    bead: 3,
    tack: 0.9,
    stringiness: 0.8,
    gloss: 1,
  };
  const jar = vesselArt('jar', { colour: row.colour, trim: '#fcd03b' });
  const item = {
    id: row.id,
    label: 'Sour toffee',
    shelf: 'kitchen',
    order: 1,
    tool: 'pour',
    with: row.id,
    icon: () => jar,
  };
  const toffee = definePlugin({
    id: 'toffee',
    version: '1.0.0',
    requires: { paper: '^1.0.0' },
    setup: (context) => context.require(paper).materials.add(row),
  });
  expect(item.icon().body).toContain(row.colour);

  const page = open(['pantry', 'paints', 'hand', 'strings'], toffee);
  page.use(item.tool, [[100, 100]], 0.4, { with: item.with, size: 1 }).wait(0.3);
  expect(page.api(paper).underfoot(100, 100, 3).stickiness).toBeGreaterThan(0.6);
  page
    .use(
      'hand',
      [
        [95, 100],
        [200, 100],
      ],
      0.5,
    )
    .wait(0.1);
  expect(page.happened('snapped').length).toBeGreaterThan(0);
  const fizzes = () => page.sounds.some(({ voice }) => voice === 'fizz');
  expect(fizzes()).toBe(false);
  page.use('sift', [[100, 100]], 0.4, { with: 'baking-soda' }).until(fizzes, 2);
  expectLedgerToClose(page.world);
});
