// Under six quick fingers on a packed sheet, what is knocked about skims. What goes by itself must not.
import { cellAt, choosePlugins } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { plugins } from '../src';

const DEPTH = 2;

/** The cells that a thing pushes up into ridges as it crosses deep goop, while fingers scribble far away. */
function ridgesOf(start, fingers) {
  const page = openPage(choosePlugins(plugins, ['pantry', 'paints', 'paws', 'pets', 'rolling']));
  page.spread('peanut-butter', [0, 90], 80, DEPTH, { to: [512, 90] }).wait(1);
  for (const material of ['honey', 'vinegar'])
    page.spread(material, [0, 320], 70, 2, { to: [512, 320] });
  for (let n = 0; n < fingers; n++) page.down(`${n}`, 'pencil', 50 + 80 * n, 370);
  const scribble = () => {
    const aside = 20 * Math.sin(page.world.steps / 3);
    for (let n = 0; n < fingers; n++) page.move(`${n}`, 50 + 80 * n + aside, 370);
  };
  start(page.wait(0.5, scribble)).wait(2, scribble);
  expect(page.world.snapshot().parts.paper.state.isFrenzied).toBe(fingers >= 6);

  const { goopAt } = page.world.api(paper);
  let cells = 0;
  for (let y = 25; y < 155; y++)
    for (let x = 0; x < 512; x++) if (goopAt(cellAt(x, y)) > 1.1 * DEPTH) cells++;
  return cells;
}

test.each([
  ['toy-car', 120, 400],
  ['cat', 380, 100],
  ['pigeon', 250, 100],
])('in a frenzy, a %s that goes from %i towards %i still raises ridges', (kind, from, to) => {
  const call = (page) => page.place(kind, from, 90).down('caller', kind, to, 90);
  expect(ridgesOf(call, 6)).toBeGreaterThan(0.75 * ridgesOf(call, 5));
});

test.each(['toy-car', 'football'])('in a frenzy, a %s that only rolls on raises fewer', (kind) => {
  const roll = (page) => page.place(kind, 100, 90, { vx: 400 });
  expect(ridgesOf(roll, 6)).toBeLessThan(0.75 * ridgesOf(roll, 5));
});
