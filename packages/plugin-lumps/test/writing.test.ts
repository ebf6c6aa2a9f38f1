import { bodies } from '@splodge/plugin-bodies';
import { paper, spotAt } from '@splodge/plugin-paper';
import { expectLedgerToClose, openPage, trials } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { lumps } from '../src';

const open = () => openPage([bodies, lumps, paper]);
const pigment = (page) => page.world.look().ledger.pigment.present;

test.each(trials())('a red pen that is dragged draws a red line from its nib', ({ at, angle }) => {
  const page = open().place('pen', ...at(0, -40), { angle, design: 2 });
  page.use('pen', [at(0, -40), at(0, 40)], 1);
  for (let aside = -25; aside <= 25; aside += 5) {
    const ink = page.api(paper).marks.inkAt(spotAt(...at(36, aside)));
    expect(ink >>> 24).toBeGreaterThan(200);
    expect((ink >> 16) & 255).toBeGreaterThan(2 * (ink & 255));
  }
  expectLedgerToClose(page.world);
});

test('a pen does not write as it slides, or comes in from the shelf', () => {
  const page = open().place('pen', 100, 100, { vy: 150 }).down('a', 'pen', -20, 300);
  for (let x = -10; x < 200; x += 10) page.move('a', x, 300).wait(0.05);
  expect(page.up('a').things).toHaveLength(2);
  expect(pigment(page)).toBe(0);
});
