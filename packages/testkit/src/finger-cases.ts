import { PAGE_HEIGHT, PAGE_WIDTH, type Plugin } from '@splodge/kernel';
import type { Report, SceneStep } from '@splodge/scene';
import { beforeEach, describe, expect, test } from 'vitest';
import { expectLedgerToClose, expectNoFaults } from './checks';
import { findDifference } from './conformance/difference';
import { openPage, type Point } from './driver';
import { findLedgerFaults } from './faults/ledger';
import { findNaN } from './find-nan';

/** The middle of the page, where most cases come down. Put something there for the tools to work on. */
const MIDDLE: Point = [PAGE_WIDTH / 2, PAGE_HEIGHT / 2];
/** Ten places, too far apart for two fingers to reach the same thing. */
const TEN: readonly Point[] = Array.from({ length: 10 }, (_, at) => [
  60 + 95 * (at % 5),
  at < 5 ? 90 : 290,
]);
/** Seconds in which whatever a lift set off has landed. */
const SETTLING = 0.6;
const SAME_AS_CANCEL =
  "the page differs from one where the finger was cancelled; keep what a tool remembers in the gesture's `data` or in `state`, and use only the plugin's dice";

/**
 * Declares the tests that every tool of these plugins must pass, however a finger comes and goes.
 * Each starts from the page that `steps` lay out.
 */
export function fingerCases(plugins: readonly Plugin[], steps: readonly SceneStep[] = []): void {
  const page = openPage(plugins).play(0, steps);
  const { world } = page;
  const start = world.snapshot();
  const seenOwners = new Set<number>();
  page.probe.onStep('tools', () => {
    for (const { owner } of world.gestures) seenOwners.add(owner);
  });

  /** The page after half a second with no finger, which is the same for every tool. */
  let untouched: ReturnType<typeof outcome> | undefined;
  /** What can be seen of the page, and how often it has been pressed and sounded. */
  const outcome = () => ({
    look: page.look(),
    presses: page.contacts.length,
    sounds: page.sounds.length,
  });

  const restart = (): void => {
    world.restore(start);
    page.forget();
  };
  const hashAfter = (play: () => void): string => {
    restart();
    play();
    return page.wait(0.1).world.hash();
  };
  const held = (): string[] => page.things.filter((thing) => thing.held).map(({ id }) => id);
  /** Cells³ in all. One sort of matter may turn into another by itself, as flour does in water. */
  const volumeIn = ({ water, goop, dust }: Report['ledger']): number =>
    water.present + goop.present + dust.present;

  /** Comes down in the middle and is still moving fast. Returns the gesture's owner. */
  const drag = (tool: string): number => {
    page.down('a', tool, ...MIDDLE);
    for (let step = 1; step <= 6; step++)
      page.wait(1 / 60).move('a', MIDDLE[0] + 6 * step, MIDDLE[1]);
    return world.gestures[0].owner;
  };

  const expectAllOver = (owners: readonly number[]): void => {
    expect(world.gestures, 'fingers that are still down').toEqual([]);
    expect(held(), 'things that are still held; let go of them in both `up` and `cancel`').toEqual(
      [],
    );
    page.wait(SETTLING);
    const before = volumeIn(page.ledger);
    page.contacts.length = 0;
    const { ledger } = page.wait(0.2);
    const late = page.contacts.filter(({ owner }) => owners.includes(owner));
    expect(
      late,
      'presses long after the finger has gone; stop them in both `up` and `cancel`',
    ).toEqual([]);
    expect(
      volumeIn(ledger),
      'matter still comes after the finger has gone; add it only in `down`, `move` or `hold`',
    ).toBeLessThanOrEqual(before);
    expectNoFaults(findLedgerFaults(ledger));
    expect(
      findNaN(page.things, 'things'),
      'a thing has NaN in it; look for a division by zero',
    ).toBeUndefined();
  };

  describe.each(world.tools.list().map(({ id }) => id))('a finger with the %s', (tool) => {
    beforeEach(restart);

    test('does something with only a path and a time', () => {
      if (!untouched) {
        page.wait(0.5);
        untouched = outcome();
      }
      restart();
      page.use(tool, [MIDDLE, [MIDDLE[0] + 60, MIDDLE[1] + 20]], 0.5);
      // What lies on the page may press or sound by itself, so only what the tool adds to that counts.
      const { look, presses, sounds } = outcome();
      if (presses === untouched.presses && sounds === untouched.sounds)
        expect.fail(
          `The ${tool} makes no press and no sound. Every touch must answer: call \`context.sound\` or \`context.press\`.`,
        );
      if (presses === untouched.presses && !findDifference(look, untouched.look, 'look'))
        expect.fail(
          `The ${tool} presses nothing, and changes nothing that a look reports. If it keeps marks of its own, report them in \`hooks.look\`.`,
        );
      expectLedgerToClose(world);
    });

    test('leaves nothing going on once it has lifted', () => {
      const owner = drag(tool);
      page.up('a');
      expectAllOver([owner]);
    });

    test('lets go and throws nothing when it is cancelled', () => {
      const owner = drag(tool);
      const carried = held();
      page.cancel('a');
      for (const id of carried)
        expect(page.thing(id), 'a cancelled finger threw it; only `up` may throw').toMatchObject({
          vx: 0,
          vy: 0,
        });
      expectAllOver([owner]);
    });

    test('finishes no tap when it is cancelled', () => {
      const [{ owner }] = page.down('a', tool, ...MIDDLE).wait(1 / 60).world.gestures;
      page.contacts.length = 0;
      page.cancel('a').wait(SETTLING);
      const blows = page.contacts.filter((press) => press.owner === owner || press.vz < 0);
      expect(blows, 'presses after a cancel; only `up` may finish a tap').toEqual([]);
      expectAllOver([owner]);
    });

    test('is cancelled when it goes quiet, and kept while it is vouched for', () => {
      const cancelled = hashAfter(() => drag(tool) && page.cancel('a'));
      const quiet = hashAfter(() => {
        drag(tool);
        expect(page.send({ do: 'vouch', fingers: ['a'] }).world.gestures).toHaveLength(1);
        page.send({ do: 'vouch', fingers: [] });
      });
      expect(quiet, SAME_AS_CANCEL).toBe(cancelled);
    });

    test('is cancelled when its id comes down again', () => {
      const cancelled = hashAfter(() => drag(tool) && page.cancel('a').down('a', tool, ...TEN[0]));
      const repeated = hashAfter(() => drag(tool) && page.down('a', tool, ...TEN[0]));
      expect(repeated, SAME_AS_CANCEL).toBe(cancelled);
      expect(world.gestures).toHaveLength(1);
    });

    test('is not disturbed by a move, a lift or a cancel with no finger', () => {
      drag(tool);
      const before = world.hash();
      page
        .move('nobody', ...TEN[0], { tool })
        .up('nobody')
        .cancel('nobody');
      expect(world.hash(), 'a finger that is not down changed the page').toBe(before);
    });

    test('is one of ten at once, and lifting one never drops what another holds', () => {
      for (const [at, [x, y]] of TEN.entries()) page.down(`f${at}`, tool, x, y);
      page.wait(0.05);
      for (const [at, [x, y]] of TEN.entries()) page.move(`f${at}`, x + 10, y + 5);
      const owners = page.wait(0.05).world.gestures.map(({ owner }) => owner);
      expect(
        new Set(owners).size,
        'fingers with an `owner` of their own; a tool must not change it',
      ).toBe(10);
      expectLedgerToClose(world);

      for (const at of TEN.keys()) {
        const others = structuredClone(world.gestures.slice(1));
        const holding = held().length;
        page.up(`f${at}`);
        expect(
          world.gestures,
          "lifting one finger changed another's gesture; give each its own `data` in `down`",
        ).toEqual(others);
        expect(
          held().length,
          "lifting one finger dropped what another holds; keep what is held in the gesture's `data`",
        ).toBeGreaterThanOrEqual(holding - 1);
      }
      expectAllOver(owners);
    });

    test('may leave the page, come back, and start or end off it', () => {
      const across: Point[] = [[-40, -40], MIDDLE, [PAGE_WIDTH + 60, 200], [480, PAGE_HEIGHT + 50]];
      seenOwners.clear();
      page.use(tool, across, 0.4).tap(tool, -300, 900).tap(tool, PAGE_WIDTH, PAGE_HEIGHT);
      page.use(tool, [MIDDLE, [-4000, 4000]], 0.05);
      expectAllOver([...seenOwners]);
    });
  });
}
