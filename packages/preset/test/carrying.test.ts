import { definePlugin } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { creatures, MINDS } from '@splodge/plugin-creatures';
import { createLoad, LOAD_SIZE, paper } from '@splodge/plugin-paper';
import { PAW_PRINT, paws } from '@splodge/plugin-paws';
import { senses } from '@splodge/plugin-senses';
import { openPage } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';

const BASE = [bodies, creatures, paper, paws, senses];
const BUILD = { mass: 0.1, radius: 8, halfLength: 0, height: 8, bounce: 0, grip: 0, pull: 1 };
const FEET = { feet: 2, shape: PAW_PRINT, radius: 4, pressure: 0.2, mass: 0.1, spends: 0.05 };
const UPTAKE = { water: 0.2, goop: 0.2, dust: 0.2, colour: 0 };
const still = () => {};

/** A mop and a vole, which both go right and take up paint. `byHand` also keeps their books itself. */
const carriers = (byHand) =>
  definePlugin({
    id: 'carriers',
    version: '1.0.0',
    requires: { bodies: '^1.0.0', creatures: '^1.0.0', paper: '^1.0.0', paws: '^1.0.0' },
    setup(context) {
      const [loose, herd, sheet, feet] = [bodies, creatures, paper, paws].map(context.require);
      loose.define({
        id: 'mop',
        build: BUILD,
        voice: 'mop',
        create: () => ({
          strands: [{ loads: createLoad(2) }],
          tally: new Int32Array(LOAD_SIZE).fill(9),
        }),
        moved(mop) {
          mop.loads ??= createLoad();
          sheet.pickUp(mop.x, mop.y, 4, mop.loads, UPTAKE);
          sheet.pickUp(mop.x, mop.y, 4, mop.data.strands[0].loads, UPTAKE, LOAD_SIZE);
        },
        removed: byHand ? (mop, door) => sheet.discard(mop.loads, door) : undefined,
      });
      // biome-ignore format: its numbers, and then what it does
      herd.add({
        id: 'vole', radius: 6, height: 6, size: 3, minds: MINDS.lightTouch, escape: { least: 60, most: 90 },
        senses: { noise: 0, vibration: 0, motion: 0, threshold: 0.5, adaptSeconds: 1 },
        createMind: () => ({ feet: feet.create(FEET) }),
        step(vole) {
          vole.x += 4;
          feet.step(vole.mind.feet, 1, vole);
        },
        removed: byHand ? ({ mind }) => feet.takeOff(mind.feet, 'burrow') : undefined,
        startle: still, dodge: still, leave: still, enter: still, show: still,
      });
      if (!byHand) return;
      context.on(sheet.hooks.census, (count) => {
        for (const { mind } of herd.animals) feet.count(mind.feet, count);
        for (const { data } of loose.all()) count(data.strands[0].loads);
      });
    },
  });

/** Cells³ of goop that are on no cell of the page. */
const carriedOn = (page) => page.world.look().ledger.goop.present - page.look().paper.goop;

function expectBalanced(page) {
  for (const { added, removed, present } of Object.values(page.world.look().ledger))
    expect(present).toBe(added - removed);
}

describe.each([
  ['knows nothing of the ledger', false],
  ['keeps its own books too', true],
])('a plugin that %s', (_, byHand) => {
  const throughPaint = (kind) =>
    openPage([...BASE, carriers(byHand)])
      .send({ do: 'spread', material: 'paint', from: [420, 200], radius: 14, depth: 1 })
      .place(kind, 390, 200, { vx: 240 })
      .wait(0.25);

  test.each(['mop', 'vole'])(
    'balances while its %s carries paint, and once that has left',
    (kind) => {
      const page = throughPaint(kind);
      expect(carriedOn(page)).toBeGreaterThan(1);
      expectBalanced(page);
      const [loose, herd] = [page.api(bodies), page.api(creatures)];
      if (kind === 'mop') loose.remove(loose.all()[0], 'put-away');
      else herd.sendAway(herd.animals[0], { x: 1, y: 0 });
      expect(page.wait(0.5).things).toEqual([]);
      expect(carriedOn(page)).toBe(0);
      expectBalanced(page);
    },
  );

  test.each(['mop', 'vole'])('balances when its %s is on a page that opens without it', (kind) => {
    const page = openPage(BASE);
    page.world.restore(throughPaint(kind).world.snapshot());
    expect(carriedOn(page)).toBeGreaterThan(1);
    expectBalanced(page);
  });
});
