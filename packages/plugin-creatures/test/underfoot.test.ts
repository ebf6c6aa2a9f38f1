import { bodies } from '@splodge/plugin-bodies';
import { paper } from '@splodge/plugin-paper';
import { expectLedgerToClose } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { creatures } from '../src';
import { crates, openSheet } from './kitchen';
import { apart, open, shown, statue } from './open';

describe('loose things', () => {
  const walker = statue('walker', {
    radius: 4,
    step(animal) {
      animal.x += 0.5;
    },
  });

  test('any species that walks straight at one goes round it, and over one that is flat', () => {
    const page = open([bodies, crates, walker]).place('crate', 140, 100).place('mat', 140, 300);
    page.place('walker', 100, 100, { id: 'round' }).place('walker', 100, 300, { id: 'over' });
    page.wait(4, () =>
      expect(apart(page.thing('round'), page.thing('crate'))).toBeGreaterThan(17.99),
    );
    expect(page.thing('round').x).toBeGreaterThan(180);
    expect(page.thing('over')).toMatchObject({ x: 220, y: 300 });
  });

  test('one that is set down on a snail eases it out, and a fly sits on top', () => {
    const page = open([bodies, crates]).place('crate', 200, 200).place('snail', 203, 200);
    page.place('fly', 200, 200).wait(0.6);
    expect(apart(page.thing('snail'), page.thing('crate'))).toBeGreaterThan(26);
    expect(page.thing('fly').z).toBe(12);
  });
});

describe("a pigeon's feet and coat", () => {
  test('it walks paint out of a puddle, and every bit is still there', () => {
    const page = openSheet().spread('paint', [256, 192], 20, 0.6).place('pigeon', 256, 192);
    const puddle = [230, 166, 52, 52];
    const outside = () => page.look().paper.goop - page.look(puddle).paper.goop;
    page.wait(12);
    expect(outside()).toBeGreaterThan(3);
    expectLedgerToClose(page.world);
  });

  test('its toes push wet paint up into ridges', () => {
    const page = openSheet().spread('paint', [256, 192], 40, 1.5).place('pigeon', 256, 192);
    page.until(() => page.contacts.length > 12, 10);
    expect(page.api(paper).sheet.goop.data.some((depth) => depth > 1.6 * 65_536)).toBe(true);
  });

  test.each(['pigeon', 'snail', 'fly'])('what is sticky slows a %s', (kind) => {
    const fastest = (page) => {
      let most = 0;
      page.place(kind, 256, 192).wait(5, () => {
        const { x, y, z, vx, vy } = page.thing(kind);
        if (z === 0 && apart({ x, y }, { x: 256, y: 192 }) < 20)
          most = Math.max(most, Math.hypot(vx, vy));
      });
      return most;
    };
    const sticky = fastest(openSheet().spread('treacle', [256, 192], 32, 2));
    expect(sticky).toBeGreaterThan(0);
    expect(sticky).toBeLessThan(0.6 * fastest(openSheet()));
  });

  test('a drop that lands on it shows on its feathers, and leaves the world with it', () => {
    const page = openSheet().place('pigeon', 256, 192);
    const load = new Int32Array(25);
    page.api(paper).make(load, 'test', 'paint', 10, '#3583d8');
    page.api(paper).throwDrop({ x: 254, y: 192, z: 26, vx: 0, vy: 0, vz: -50, owner: 0 }, load, 1);
    page.wait(0.1);
    const blobs = shown(page).filter(({ figure }) => figure === 'coat-blob');
    expect(blobs.filter(({ cover }) => cover > 0.5)).toHaveLength(1);
    expect(page.look().paper.goop).toBe(0);
    expect(page.ledger.goop.present).toBeCloseTo(10, 4);
    page.api(creatures).sendAway(page.api(creatures).animals[0], { x: 1, y: 0 });
    expect(page.wait(4).ledger.goop.removed).toBeCloseTo(10, 4);
  });
});
