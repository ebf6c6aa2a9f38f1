import { Grid } from './grid';

/** As shares of the picture: the least of a side that a table shows along, how far in it may come, and how far the sheet's edge may stray from a straight line. */
const TABLE = { along: 0.25, deepest: 0.35, bent: 0.012 };
/** Pixels of the sheet's own edge that go with the table. */
const RIM = 4;

type Sample = readonly [place: number, depth: number];

/** How far the samples lie from their least-squares line, as a median. */
function bendOf(samples: readonly Sample[]): number {
  const mean = (of: (sample: Sample) => number): number =>
    samples.reduce((sum, sample) => sum + of(sample), 0) / samples.length;
  const [x, y] = [mean(([place]) => place), mean(([, depth]) => depth)];
  const slope =
    mean(([place, depth]) => (place - x) * (depth - y)) / mean(([place]) => (place - x) ** 2);
  const misses = samples.map(([place, depth]) => Math.abs(depth - y - slope * (place - x)));
  return misses.sort((a, b) => a - b)[misses.length >> 1];
}

/** 1 on what shows round a photographed sheet: a band along a side that is not paper, and ends in a straight edge. */
export function findTable(marked: Grid): Grid {
  const { width, height, values } = marked;
  const table = new Grid(width, height);
  // biome-ignore format: one row for each side
  const sides = [
    { first: 0, along: 1, inward: width, length: width, span: height },
    { first: width * (height - 1), along: 1, inward: -width, length: width, span: height },
    { first: 0, along: width, inward: 1, length: height, span: width },
    { first: width - 1, along: width, inward: -1, length: height, span: width },
  ];
  for (const { first, along, inward, length, span } of sides) {
    const samples: Sample[] = [];
    for (let place = 0; place < length; place++) {
      let depth = 0;
      while (values[first + place * along + depth * inward] && depth < span) depth++;
      if (depth > 0 && depth < TABLE.deepest * span) samples.push([place, depth]);
    }
    if (samples.length < TABLE.along * length || bendOf(samples) > TABLE.bent * span) continue;
    for (const [place, depth] of samples)
      for (let n = 0; n < depth; n++) table.values[first + place * along + n * inward] = 1;
  }
  // Where two sides meet, neither could see the sheet's edge.
  const seeded = marked.map((value, at) => value + table.values[at]).patches(0.5, 1.5, 1);
  const isCorner = (at: number): boolean =>
    Math.abs((at % width) / width - 0.5) > 0.5 - TABLE.deepest &&
    Math.abs(at / width / height - 0.5) > 0.5 - TABLE.deepest;
  return table.map((value, at) => (isCorner(at) ? seeded.values[at] : value)).grown(RIM);
}
