import { choosePlugins, definePlugin } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { senses } from '@splodge/plugin-senses';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

/** Sliding blocks with the grips of confetti, string and a mug. */
const blocks = definePlugin({
  id: 'blocks',
  version: '1.0.0',
  requires: { bodies: '^1.0.0' },
  setup(context) {
    for (const [id, grip] of Object.entries({ light: 0.12, middling: 0.35, heavy: 0.4 })) {
      const build = { mass: 0.1, radius: 5, halfLength: 0, height: 5, bounce: 0.2, grip, pull: 1 };
      context.require(bodies).define({ id, build, voice: 'knock', create: () => null });
    }
  },
});

const open = (...ids) => openPage(choosePlugins([...plugins, blocks], ['tilt', ...ids]));
const KINDS = ['marble', 'light', 'middling', 'heavy'];

/** Which kinds, asleep on the page, are moved by a command. */
function movedBy(command) {
  const page = open('rolling', 'blocks');
  for (const [at, kind] of KINDS.entries()) page.place(kind, 256, 50 + 95 * at);
  page.wait(0.2).send(command).wait(1.5);
  return KINDS.filter((kind) => page.thing(kind).x !== 256);
}

test.each([
  [0.039, []],
  [0.05, ['marble']],
  [0.3, ['marble', 'light']],
  [0.38, ['marble', 'light', 'middling']],
  [0.41, KINDS],
])('a slope of %d wakes and moves %j', (x, kinds) => {
  expect(movedBy({ do: 'slope', x, y: 0 })).toEqual(kinds);
});

test('a marble and a tennis ball speed up by 5/7 and 3/5 of the pull beyond their grip', () => {
  const page = open('rolling').place('marble', 40, 100).place('tennis-ball', 40, 200);
  page.send({ do: 'slope', x: 0.3, y: 0 }).wait(1);
  expect(page.thing('marble').vx).toBeCloseTo((5 / 7) * 260 * 0.26, 6);
  expect(page.thing('tennis-ball').vx).toBeCloseTo((3 / 5) * 260 * 0.26, 6);
});

test('a ball that has rolled to the low edge lies there quietly, and sleeps once the tip has faded', () => {
  const page = open('rolling').place('tennis-ball', 450, 192).send({ do: 'tilt', x: 0.3, y: 0 });
  const heard = page.wait(10).sounds.length;
  expect(page.wait(2).sounds).toHaveLength(heard);
  expect(page.thing('tennis-ball').x).toBeCloseTo(505, 0);
  expect(page.wait(25).api(bodies).all()[0].awake).toBe(false);
});

test('a shake beats light grips and not heavy ones', () => {
  expect(movedBy({ do: 'shake' })).toEqual(['marble', 'light']);
});

test('a shake makes a ball jump', () => {
  const page = open('rolling').place('football', 256, 192).send({ do: 'shake' }).wait(0.2);
  expect(page.thing('football').z).toBeGreaterThan(3);
});

test('a shake is felt in every corner, and sends up a pigeon there', () => {
  const page = open('creatures').place('pigeon', 40, 40).wait(0.5).send({ do: 'shake' });
  for (const x of [0, 512]) {
    for (const y of [0, 384]) expect(page.api(senses).level('vibration', x, y)).toBeGreaterThan(2);
  }
  expect(page.wait(0.3).happened('startled')).toHaveLength(1);
});

test.each([
  ['water', 0.8],
  ['honey', 4],
])('%s runs down the slope of a tipped tablet', (material, depth) => {
  const page = open('paper')
    .spread(material, [256, 192], 14, depth)
    .send({ do: 'tilt', x: 0, y: 0.4 });
  const amountIn = (rect) => page.look(rect).paper.water + page.look(rect).paper.goop;
  page.wait(4);
  expect(amountIn([0, 192, 512, 192])).toBeGreaterThan(1.3 * amountIn([0, 0, 512, 192]));
  expectLedgerToClose(page.world);
});

test('a wet stripe runs in separate drips, and not as one sheet', () => {
  const page = open('paper').spread('water', [100, 60], 10, 0.5, { to: [260, 60] });
  page.send({ do: 'slope', x: 0, y: 0.3 }).wait(3);
  const isWet = (x) => page.look([x, 90, 4, 2]).paper.water > 0;
  const starts = Array.from({ length: 45 }, (_, n) => 90 + 4 * n).filter(
    (x) => isWet(x) && !isWet(x - 4),
  );
  expect(starts.length).toBeGreaterThanOrEqual(3);
});
