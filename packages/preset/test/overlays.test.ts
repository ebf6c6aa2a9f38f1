import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { lensOver } from '../../plugin-render/src/lens';
import { plugins } from '../src';
import { views } from '../src/view';

const overlays = views.flatMap((view) => view.overlays ?? []);
const WHOLE_PAGE = { x: 256, y: 192, radius: 320 };

/** Where one overlay puts its marks. */
function marks({ world }, id, disc = WHOLE_PAGE) {
  const layers = world.layers.map(
    ({ id, cell, data }) => [id, { id, cell, values: data }] as const,
  );
  const overlay = overlays.find((one) => one.id === id);
  const declared = new Map(layers.filter(([name]) => overlay.layers.includes(name)));
  expect(declared.size).toBe(overlay.layers.length);
  const placed = [];
  const painter = { time: 0, reducedMotion: true, sprite: (_, at) => placed.push(at) };
  overlay.draw(painter, lensOver(declared, disc));
  return placed;
}

const farthest = (placed, x, y) => Math.max(...placed.map((at) => Math.hypot(at.x - x, at.y - y)));
/** The mean cosine between the way that each mark points and the way out from a point. */
const outwardness = (placed, x, y) =>
  placed.reduce((sum, at) => sum + Math.cos(at.angle - Math.atan2(at.y - y, at.x - x)), 0) /
  placed.length;

test('the glass shows seven things, and none of them on a blank page', () => {
  const page = openPage(plugins).wait(0.2);
  const ids = overlays.map(({ id }) => id).sort();
  expect(ids).toEqual(['current', 'noise', 'scent', 'shaking', 'smells', 'warmth', 'wind']);
  for (const id of ids) expect(marks(page, id)).toEqual([]);
});

test("the wind's arrows point away from a fan", () => {
  const page = openPage(plugins).down('a', 'fan', 256, 192).wait(0.5);
  expect(
    outwardness(marks(page, 'wind', { x: 330, y: 192, radius: 50 }), 256, 192),
  ).toBeGreaterThan(0.9);
});

test('a bang ripples outwards, further than its shaking, and both fade', () => {
  const page = openPage(plugins).down('a', 'hammer', 200, 192);
  page.until(() => page.jolts.length > 0, 1).up('a');
  expect(outwardness(marks(page, 'noise'), 200, 192)).toBeGreaterThan(0.9);
  const shaken = farthest(marks(page, 'shaking'), 200, 192);
  expect(shaken).toBeGreaterThan(50);
  expect(farthest(marks(page, 'noise'), 200, 192)).toBeGreaterThan(shaken);
  page.wait(1.5);
  expect([...marks(page, 'noise'), ...marks(page, 'shaking')]).toEqual([]);
});

test('a smell shows downwind of a banana, and not upwind', () => {
  const page = openPage(plugins)
    .place('banana', 200, 192)
    .send({ do: 'breeze', x: 80, y: 0 })
    .wait(2);
  expect(marks(page, 'smells', { x: 290, y: 192, radius: 10 }).length).toBeGreaterThan(0);
  expect(marks(page, 'smells', { x: 110, y: 192, radius: 10 })).toEqual([]);
});

test('the paper glows red round a hot mug, and blue round a frozen one', () => {
  const page = openPage(plugins).place('mug', 100, 100).wait(1);
  const redness = ({ tint }) => (tint >> 16) - (tint & 255);
  const warm = marks(page, 'warmth');
  expect(Math.min(...warm.map(redness))).toBeGreaterThan(0);
  expect(farthest(warm, 100, 100)).toBeLessThan(60);
  expect(warm.length).toBeGreaterThan(0);
  page.send({ do: 'freezer' }).wait(5);
  expect(redness(marks(page, 'warmth', { x: 100, y: 100, radius: 5 })[0])).toBeLessThan(0);
});

test("the ants' scent shows where they have walked", () => {
  const page = openPage(plugins).spread('honey', [70, 192], 10, 2).tap('ants', 70, 192).wait(9);
  const trail = marks(page, 'scent');
  expect(trail.length).toBeGreaterThan(10);
  expect(farthest(trail, 70, 192)).toBeLessThan(150);
});

test("the current's arrows point from a battery towards the bulb that it lights", () => {
  const page = openPage(plugins).place('battery', 100, 100).place('bulb', 200, 200);
  page.spread('iron-filings', [110, 110], 2, 0.3, { to: [190, 190] }).wait(0.2);
  const arrows = marks(page, 'current').filter(({ angle }) => angle !== undefined);
  expect(arrows.length).toBeGreaterThan(8);
  expect(outwardness(arrows, 100, 100)).toBeGreaterThan(0.9);
});
