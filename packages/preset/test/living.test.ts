import { choosePlugins } from '@splodge/kernel';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';
import { views } from '../src/view';

const open = (...ids) => openPage(choosePlugins(plugins, ['living', 'pantry', ...ids]));

test('dough under a hair dryer rises and smells sweeter than dough in the cold', () => {
  const page = open('smells').spread('dough', [100, 100], 12, 3).spread('dough', [400, 300], 12, 3);
  page.use('hair-dryer', [[100, 100]], 3).wait(1.5);
  const warm = page.look([60, 60, 80, 80]);
  const cold = page.look([360, 260, 80, 80]);
  expect(warm.paper.goop).toBeGreaterThan(1.3 * cold.paper.goop);
  expect(warm.smells.sweet).toBeGreaterThan(1.3 * cold.smells.sweet);
  expectLedgerToClose(page.world);
});

test('one stroke of the hand smears mouldy cheese and lays cress flat', () => {
  const page = open('hand').spread('cheese', [100, 100], 25, 2).spread('water', [200, 100], 6, 0.4);
  page.place('cress', 200, 100).send({ do: 'skip', seconds: 3 * 86_400 });
  expect(page.look().living).toMatchObject({ sprouts: 1, bend: 0, smear: 0 });
  const { living } = page
    .use(
      'hand',
      [
        [60, 100],
        [205, 100],
      ],
      0.6,
    )
    .look();
  expect(living.smear).toBeGreaterThan(100);
  expect(living.bend).toBeGreaterThan(0.7);
});

test('the three buttons skip an hour, a day and three days, with the books closed', () => {
  const skips = views
    .flatMap((view) => view.buttons ?? [])
    .filter(({ command }) => command.do === 'skip');
  expect(skips.map(({ command }) => command.seconds)).toEqual([3600, 86_400, 259_200]);
  const page = openPage(plugins).spread('dough', [100, 100], 8, 3).spread('ice', [200, 100], 8, 2);
  page.tap('match', 400, 300);
  for (const { command } of skips) expectLedgerToClose(page.send(command).world);
  expect(page.look()).toMatchObject({ heat: { burning: 0, temperature: 20 }, paper: { water: 0 } });
});
