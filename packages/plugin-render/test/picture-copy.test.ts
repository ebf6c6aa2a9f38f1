import { expect, test } from 'vitest';
import { PictureCopy } from '../src/picture-copy';

const SHAPE = { id: 'ink', width: 64, height: 32, planes: 1, format: 'rgba8' };

function runsOf(copy) {
  const runs = [];
  copy.takeRuns((...run) => runs.push(run));
  return runs;
}

test('neighbouring tiles in a row are uploaded together, once', () => {
  const copy = new PictureCopy(SHAPE);
  copy.apply({ ...SHAPE, tiles: Uint16Array.of(0, 2, 3, 4), bytes: new Uint8Array(4 * 1024) });
  expect(runsOf(copy)).toEqual([
    [0, 0, 16],
    [32, 0, 32],
    [0, 16, 16],
  ]);
  expect(runsOf(copy)).toEqual([]);
});
