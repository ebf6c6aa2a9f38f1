import { creatures } from '@splodge/plugin-creatures';
import { expectLedgerToClose } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { ants } from '../src';
import { FILE, MOST_ANTS } from '../src/calls';
import { scentTurn } from '../src/steering';
import { antsOn, open, scentAcross, withTrail } from './open';

const scentOf = (page) => page.world.layers.find(({ id }) => id.includes('scent'));
const allScent = (page) => scentOf(page).data.reduce((sum, level) => sum + level, 0);

describe('a call', () => {
  test.each([
    [60, 200, 'x', -1],
    [450, 200, 'x', 1],
    [250, 60, 'y', -1],
    [250, 330, 'y', 1],
  ])('to (%i, %i) brings a scout from the nearest edge to that spot', (x, y, axis, side) => {
    const page = open().tap('ants', x, y);
    const [scout, ...others] = antsOn(page);
    expect(others).toEqual([]);
    expect(scout.scout).toBe(true);
    const beyond = side < 0 ? -scout[axis] : scout[axis] - (axis === 'x' ? 512 : 384);
    expect(beyond).toBeGreaterThan(0);
    page.until(() => page.thing(scout.id).doing === 'looking', 4);
    expect(Math.hypot(page.thing(scout.id).x - x, page.thing(scout.id).y - y)).toBeLessThan(5);
  });

  test('is followed in single file', () => {
    const file = antsOn(open().tap('ants', 180, 192).wait(7)).filter(({ x }) => x > 0);
    expect(file.length).toBeGreaterThan(5);
    for (let at = 1; at < file.length; at++) {
      expect(file[at - 1].x - file[at].x).toBeGreaterThan(6);
      expect(Math.abs(file[at].y - 192)).toBeLessThan(20);
    }
  });

  test('ends in real crumbs, which leave the page only as they come home', () => {
    const page = withTrail().wait(15);
    const { goop } = page.ledger;
    const carried = antsOn(page).reduce((sum, { crumb }) => sum + crumb, 0);
    expect(page.happened('crumb-home').length).toBeGreaterThan(FILE);
    expect(carried).toBeGreaterThan(0);
    expect(goop.removed).toBeGreaterThan(FILE * 0.3);
    expect(page.look().paper.goop + carried + goop.removed).toBeCloseTo(goop.added, 1);
    expectLedgerToClose(page.world);
  });

  test('beside some food finds it', () => {
    const page = open().spread('jam', [60, 220], 5, 2).tap('ants', 60, 192).wait(14);
    expect(page.happened('crumb-home').length).toBeGreaterThan(0);
  });

  test('to bare paper brings no crumb, and the ants walk home', () => {
    const page = open().tap('ants', 50, 192).wait(45);
    expect(page.happened('crumb-home')).toEqual([]);
    expect(page.happened('left')).toHaveLength(FILE);
  });

  test('beyond the cap brings the ants that are there, and none vanishes', () => {
    const page = open();
    for (let tap = 0; tap < 15; tap++) page.tap('ants', 150 + 12 * tap, 170);
    page.wait(12);
    expect(antsOn(page)).toHaveLength(MOST_ANTS);
    const near = () => antsOn(page).filter(({ x, y }) => Math.hypot(x - 400, y - 230) < 25);
    expect(near()).toEqual([]);
    page.tap('ants', 400, 230).wait(7);
    expect(near().length).toBeGreaterThan(FILE / 2);
    expect(page.happened('arrived')).toHaveLength(MOST_ANTS);
    expect(page.happened('left')).toEqual([]);
  });
});

describe('the scent', () => {
  test('turns an ant by left less right, over the total, however strong it is', () => {
    expect(scentTurn(0.6, 0.2, 0.2)).toBeCloseTo(0.4);
    expect(scentTurn(0.06, 0.02, 0.02)).toBeCloseTo(0.4);
    expect(scentTurn(0, 0.1, 0.3)).toBeCloseTo(-0.75);
    expect(scentTurn(0, 0, 0)).toBe(0);
  });

  test('is laid least going out, more by a scout, most with a crumb, and not in flight', () => {
    const laidBy = (mind) => {
      const page = open().place('ant', 150, 192);
      const [ant] = page.api(creatures).animals;
      Object.assign(ant.mind, { act: 'walking', goalX: 400, ...mind });
      page.wait(1);
      const far = Math.hypot(ant.x - 150, ant.y - 192);
      expect(far).toBeGreaterThan(2);
      return allScent(page) / far;
    };
    const empty = laidBy({ isScout: false });
    const scout = laidBy({ isScout: true });
    expect(empty).toBeGreaterThan(0);
    expect(scout).toBeGreaterThan(2 * empty);
    expect(laidBy({ crumbColour: 1, isHomeward: true, homeX: 520 })).toBeGreaterThan(1.2 * scout);
    expect(laidBy({ act: 'bolting', escapeSpeed: 50, timer: 2 })).toBe(0);
    expect(laidBy({ act: 'lost', timer: 1.5 })).toBe(0);
  });

  test('is gone about a minute after the last ant, and then costs nothing', () => {
    const page = withTrail().wait(10);
    page.api(creatures).animals.length = 0;
    page.wait(30);
    expect(scentAcross(page, 50)).toBeGreaterThan(0.02);
    page.wait(35);
    expect(allScent(page)).toBe(0);
    expect(scentOf(page).awake).not.toContain(1);
  });

  test('after three days leads to food that was left out, and to nothing else', () => {
    const skip = { do: 'skip', seconds: 3 * 86_400 };
    const page = open().spread('jam', [120, 192], 12, 2).send(skip);
    expect(antsOn(page)).toHaveLength(FILE);
    for (let x = 10; x < 100; x += 10) expect(scentAcross(page, x)).toBeGreaterThan(0.3);
    expect(page.api(ants).scentAt(300, 192)).toBe(0);
    expect(page.sounds).toEqual([]);
    expect(antsOn(page.send(skip))).toHaveLength(FILE);
    expect(antsOn(open().spread('tar', [120, 192], 12, 2).send(skip))).toEqual([]);
  });
});

test('an ant that thinks in only some steps is seen to walk in all of them', () => {
  const page = open().tap('ants', 300, 192).wait(3);
  let [last] = antsOn(page);
  page.wait(1, () => {
    const [scout] = antsOn(page);
    // A scout walks at 26 cells/s.
    expect(Math.hypot(scout.x - last.x, scout.y - last.y)).toBeCloseTo(26 / 60, 1);
    last = scout;
  });
});
