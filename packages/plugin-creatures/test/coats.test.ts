import { createLoad, paper } from '@splodge/plugin-paper';
import { paws } from '@splodge/plugin-paws';
import { expectLedgerToClose, trials } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { apart, open, shown, statue } from './open';

const blobsOf = (page) => shown(page).filter(({ figure }) => figure === 'coat-blob');

function splashed(kind, { seed, angle, at }, volume = 20) {
  const page = open([paper, paws, statue('tortoise')], seed).place(kind, ...at(0), { angle });
  const load = createLoad();
  const [x, y] = at(-2, 1);
  page.api(paper).make(load, 'test', 'paint', volume, '#e02020');
  page.api(paper).throwDrop({ x, y, z: 12, vx: 0, vy: 0, vz: -50, owner: 0 }, load, 1);
  return page.wait(0.1);
}

describe.each(trials())('trial $seed', (trial) => {
  test.each(['pigeon', 'snail', 'tortoise'])(
    'a drop lies on a %s as a blob of its colour, and within seconds is all on the paper',
    (kind) => {
      const page = splashed(kind, trial);
      const [blob, ...more] = blobsOf(page);
      expect(more).toEqual([]);
      expect(blob.colour >> 16).toBeGreaterThan(2 * (blob.colour & 255));
      expect(apart(blob, page.thing(kind))).toBeLessThan(page.thing(kind).radius);
      expect(page.look().paper.goop).toBe(0);
      page.wait(8);
      expect(blobsOf(page)).toEqual([]);
      expect(page.look().paper.goop).toBeGreaterThan(15);
      expectLedgerToClose(page.world);
    },
  );

  test('what a sodden coat cannot hold lands clear of the animal', () => {
    const page = splashed('tortoise', trial, 900);
    const [x, y] = trial.at(0);
    page.until(() => page.look().paper.goop > 100, 1.5);
    expect(page.look([x - 10, y - 10, 20, 20].map(Math.round)).paper.goop).toBe(0);
  });

  test('a drop goes past a fly', () => {
    expect(blobsOf(splashed('fly', trial))).toEqual([]);
  });

  test('a press wipes a coat only if it takes what is loose', () => {
    const rubbed = (takes) => {
      const page = splashed('tortoise', trial);
      const [x, y] = trial.at(0);
      for (let n = 0; n < 15; n++) page.press({ x, y, radius: 12, pressure: 0.4, slip: 1, takes });
      expectLedgerToClose(page.world);
      return page;
    };
    expect(blobsOf(rubbed('nothing'))).toHaveLength(1);
    expect(blobsOf(rubbed('loose'))).toEqual([]);
  });
});
