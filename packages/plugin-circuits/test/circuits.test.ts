import { air } from '@splodge/plugin-air';
import { bodies } from '@splodge/plugin-bodies';
import { heat } from '@splodge/plugin-heat';
import { oddments } from '@splodge/plugin-oddments';
import { paints } from '@splodge/plugin-paints';
import { pantry } from '@splodge/plugin-pantry';
import { paper } from '@splodge/plugin-paper';
import { openPage, trials } from '@splodge/testkit';
import { expect, test, vi } from 'vitest';
import { circuits } from '../src';
import { Network } from '../src/network';

const open = (...more) => openPage([bodies, circuits, oddments, paints, pantry, paper, ...more]);
const isLit = (page) => page.wait(0.3).thing('bulb').lit;

/** A battery whose end is at `-half`, and a bulb whose end is at `half`. */
function apart({ at, angle }, half, page = open()) {
  return page
    .place('battery', ...at(-half - 20, 0), { angle })
    .place('bulb', ...at(half + 18, 0), { angle });
}

test.each(trials())('a bulb lights when it touches a battery, and not across a gap', (trial) => {
  expect(isLit(apart(trial, 0.5))).toBe(true);
  expect(isLit(apart(trial, 3))).toBe(false);
});

test.each(trials())('a spoon joins them, and a domino does not', (trial) => {
  const { at, angle } = trial;
  expect(isLit(apart(trial, 33).place('spoon', ...at(0, 0), { angle }))).toBe(true);
  expect(isLit(apart(trial, 19).place('domino', ...at(0, 0), { angle }))).toBe(false);
});

test.each(trials())(
  'salty water joins them until it dries, and water or salt alone does not',
  (trial) => {
    const { at } = trial;
    const band = (page, material, depth) =>
      page.spread(material, at(-40, 0), 5, depth, { to: at(40, 0) });
    expect(isLit(band(apart(trial, 40), 'salt', 0.3))).toBe(false);
    const page = band(apart(trial, 40), 'water', 1);
    expect(isLit(page)).toBe(false);
    expect(isLit(page.spread('salt', at(0, 0), 4, 0.5).wait(2))).toBe(true);
    expect(page.api(circuits).lights()).toMatchObject([{ through: ['brine'] }]);
    expect(isLit(page.send({ do: 'skip', seconds: 3600 }))).toBe(false);
    expect(page.happened('switched-off')).toHaveLength(1);
  },
);

test('two batteries are twice as bright as one, and light every bulb in a row', () => {
  const page = open().place('battery', 200, 200).place('bulb', 239, 200, { id: 'near' });
  const one = page.wait(0.2).thing('near').brightness;
  page
    .place('battery', 159, 200)
    .place('bulb', 276, 200, { id: 'far' })
    .place('battery', 400, 60)
    .wait(0.2);
  expect(page.thing('near').brightness / one).toBeCloseTo(2);
  expect(page.thing('far').lit).toBe(true);
});

test('the light goes out, and the glass shows nothing, once the battery is put away', () => {
  const page = open().place('battery', 470, 200).place('bulb', 431, 200).wait(0.2);
  const current = page.world.layers.find(({ id }) => id === 'circuits.current').data;
  expect(current.some((way) => way > 0)).toBe(true);
  expect(isLit(page.down('a', 'battery', 470, 200).move('a', 540, 200).wait(0.5).up('a'))).toBe(
    false,
  );
  expect(current.some((way) => way > 0)).toBe(false);
});

test('a lit bulb is a little warm', () => {
  const page = open(air, heat).place('battery', 239, 200).place('bulb', 200, 200).wait(4);
  const celsius = page.api(heat).temperatureAt(193, 200);
  expect(celsius).toBeGreaterThan(28);
  expect(celsius).toBeLessThan(50);
});

test('nothing is searched while nothing changes', () => {
  const page = open().place('battery', 239, 200).place('bulb', 200, 200).wait(0.5);
  const search = vi.spyOn(Network.prototype, 'search');
  page.wait(1);
  expect(search).not.toHaveBeenCalled();
  page.place('spoon', 60, 60).wait(0.2);
  expect(search).toHaveBeenCalledOnce();
  search.mockRestore();
});

/** A shaky line from `from` to `to`, which bows out to one side. */
function wobbly({ at }, from, to) {
  return Array.from({ length: 41 }, (_, n) => {
    const ahead = from + ((to - from) * n) / 40;
    return at(ahead, (1 - (ahead / 80) ** 2) * (30 + 4 * Math.sin(1.7 * n)));
  });
}

test.each(trials())(
  'one wobbly pencil line lights it, thin or thick, and the eraser puts it out',
  (trial) => {
    for (const [size, seconds] of [
      [0, 0.3],
      [0, 2],
      [undefined, 0.3],
      [undefined, 2],
      [1, 1],
    ]) {
      const page = apart(
        trial,
        80,
        openPage([bodies, circuits, oddments, paints, paper], { seed: trial.seed }),
      );
      expect(
        isLit(page.use('pencil', wobbly(trial, -76, 76), seconds, { size })),
        `${size} ${seconds}`,
      ).toBe(true);
      expect(isLit(page.use('eraser', [trial.at(0, 10), trial.at(0, 50)], 0.3, { size: 0 }))).toBe(
        false,
      );
      expect(isLit(page.use('pencil', wobbly(trial, -10, 10), 0.3, { size }))).toBe(true);
    }
  },
);

test.each(trials())('a line with a gap does not light it, and nor does a crayon', (trial) => {
  const broken = apart(trial, 80).use('pencil', wobbly(trial, -80, -5), 0.5);
  expect(isLit(broken.use('pencil', wobbly(trial, 5, 80), 0.5))).toBe(false);
  expect(isLit(apart(trial, 80).use('crayon', wobbly(trial, -80, 80), 0.5))).toBe(false);
});

test.each(trials())('the line may start on the battery and end on the bulb', (trial) => {
  const { at } = trial;
  expect(isLit(apart(trial, 60).use('pencil', [at(-80, 0), at(0, 20), at(78, 0)], 1))).toBe(true);
});
