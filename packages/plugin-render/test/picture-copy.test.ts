import { expect, test } from 'vitest';
import { PictureCopy } from '../src/picture-copy';

/** Four tiles across and three down. */
const SHAPE = { id: 'ink', width: 64, height: 48, planes: 2, format: 'rgba8' };
const PLANE = 1024;

/** Each tile's first plane is filled with `mark`, and its second with `mark` plus its number. */
function patch(tiles, mark) {
  const fills = [...tiles.map(() => mark), ...tiles.map((tile) => mark && mark + tile)];
  const bytes = Uint8Array.from(fills.flatMap((fill) => Array(PLANE).fill(fill)));
  return { ...SHAPE, tiles: Uint16Array.from(tiles), bytes };
}

/** For each run, its tiles as "number:first plane,second plane". */
function runsOf(copy) {
  const runs = [];
  copy.takeRuns(({ tiles, bytes }, first, count) => {
    const tell = (at) => `${tiles[at]}:${bytes[at * PLANE]},${bytes[(tiles.length + at) * PLANE]}`;
    runs.push(Array.from({ length: count }, (_, n) => tell(first + n)).join(' '));
  });
  return runs;
}

test('neighbouring tiles in a column are uploaded together, once', () => {
  const copy = new PictureCopy(SHAPE);
  copy.apply(patch([0, 8, 1, 5], 10));
  expect(runsOf(copy)).toEqual(['0:10,10', '8:10,18', '1:10,11 5:10,15']);
  expect(runsOf(copy)).toEqual([]);
});

test('of patches that were never drawn, only the newest of each tile is uploaded', () => {
  const copy = new PictureCopy(SHAPE);
  copy.apply(patch([0, 4, 1], 10));
  copy.apply(patch([4, 2], 20));
  copy.apply(patch([1], 30));
  expect(runsOf(copy)).toEqual(['0:10,10 4:20,24', '2:20,22', '1:30,31']);
});

test('what has been uploaded is not sent again, until the GPU has lost it', () => {
  const copy = new PictureCopy(SHAPE);
  copy.apply(patch([0, 4], 10));
  runsOf(copy);
  copy.apply(patch([4], 20));
  expect(runsOf(copy)).toEqual(['4:20,24']);
  copy.resendAll();
  const runs = runsOf(copy);
  expect([runs.length, runs[0]]).toEqual([4, '0:10,10 4:20,24 8:0,0']);
});

test('a picture is blank when its last mark has been rubbed out', () => {
  const copy = new PictureCopy(SHAPE);
  copy.apply(patch([4, 7], 10));
  copy.apply(patch([4], 0));
  expect(copy.isBlank).toBe(false);
  copy.apply(patch([7], 0));
  expect(copy.isBlank).toBe(true);
});

test('a patch of single rows changes those, over whatever came last, and its tiles are uploaded', () => {
  const copy = new PictureCopy(SHAPE);
  copy.apply(patch([0, 4, 1], 10));
  runsOf(copy);
  const bytes = Uint8Array.from([7, 8, 9].flatMap((fill) => Array(PLANE / 16).fill(fill)));
  const rows = Uint16Array.of(0b10, 0b01, 0b01, 0);
  copy.apply({ ...SHAPE, tiles: Uint16Array.of(4, 1), rows, bytes });
  expect(runsOf(copy)).toEqual(['4:10,9', '1:8,11']);
});

test('a patch’s buffer is handed back only when none of it is needed, and may then be overwritten', () => {
  const spent = [];
  const copy = new PictureCopy(SHAPE, (buffer) => spent.push(new Uint8Array(buffer).fill(99)));
  copy.apply(patch([0, 4], 10));
  expect(spent).toHaveLength(0);
  copy.apply(patch([4], 20));
  expect(spent).toHaveLength(1);
  expect(runsOf(copy)).toEqual(['0:10,10', '4:20,24']);
});
