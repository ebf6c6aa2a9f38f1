import { expect, test } from 'vitest';
import { DirtyRegion } from '../src/dirty-region';

function areaOf(rects) {
  let area = 0;
  for (let at = 0; at < rects.length; at += 4)
    area += (rects[at + 2] - rects[at]) * (rects[at + 3] - rects[at + 1]);
  return area;
}

test('boxes come out once, widened to whole blocks and cut to the page', () => {
  const region = new DirtyRegion();
  region.add(101, 9, 299, 15);
  region.add(200, 12, 400, 20);
  region.add(500, -9, 600, 4);
  region.add(-30, 40, -10, 60);
  // biome-ignore format: a row for each box
  expect(region.takeInto([])).toEqual([
    500, 0, 512, 4,
    100, 8, 300, 12,
    100, 12, 400, 16,
    200, 16, 400, 20,
  ]);
  expect(region.isEmpty).toBe(true);
});

test('the whole page is one box, or can be taken a little at a time', () => {
  const region = new DirtyRegion();
  region.addAll();
  expect(region.takeInto([])).toEqual([0, 0, 512, 384]);
  region.addAll();
  const areas = [];
  while (!region.isEmpty) areas.push(areaOf(region.takeInto([], 512 * 48)));
  expect(areas).toEqual(Array(8).fill(512 * 48));
});
