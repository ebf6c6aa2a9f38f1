import { choosePlugins } from '@splodge/kernel';
import { expectLedgerToClose, openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const open = (...ids) => openPage(choosePlugins(plugins, ['pets', 'pantry', ...ids]));

test.each([
  ['whipped-cream', 0, 'eating'],
  ['cheese', 0, 'eating'],
  ['cheese', Math.PI, 'standing'],
  ['honey', 0, 'standing'],
  ['chocolate', 0, 'standing'],
])('with %s at a bearing of %f the cat is %s', (food, angle, doing) => {
  const page = open().spread(food, [345, 192], 8, 2).place('cat', 256, 192, { angle });
  expect(page.wait(1).thing('cat').doing).toBe(doing);
});

test('the cat follows her nose to cheese behind her, and licks it up', () => {
  const page = open('smells').send({ do: 'breeze', x: 30, y: 0 });
  page.spread('cheese', [150, 192], 10, 2).place('cat', 300, 192);
  page.until(() => page.happened('ate').length > 0, 20);
  expect(page.ledger.goop.removed).toBeGreaterThan(0.8 * page.ledger.goop.added);
  expectLedgerToClose(page.world);
});

test('a dog that is called through ketchup shakes itself when it gets there', () => {
  const page = open().spread('ketchup', [200, 192], 30, 1.5).place('dog', 70, 192);
  page.tap('dog', 330, 192).until(() => page.thing('dog').doing === 'shaking', 8);
  expect(page.thing('dog').x).toBeGreaterThan(260);
});

test('a dog that is squirted as it walks stops to shake', () => {
  const page = open('paints').place('dog', 120, 192, { vx: 36 });
  page.use('spray', [[130, 192]], 0.4, { size: 0.8 });
  page.until(() => page.thing('dog').doing === 'shaking', 1.8);
  expect(page.thing('dog').mess).toBeGreaterThan(10);
});
