import { World } from '@splodge/kernel';
import { afterEach, expect, test, vi } from 'vitest';
import { LivePage } from '../src/page/live-page';
import { History } from '../src/undo/history';
import { SnapshotStack } from '../src/undo/snapshot-stack';
import { StrokeLog } from '../src/undo/strokes';
import { stamps } from './rig';

afterEach(() => vi.restoreAllMocks());

const PAGE_BYTES = 4 * 512 * 384;
const LIMIT = 6 * PAGE_BYTES;

/** A history that has met its limit, on a page of which every tile changes between strokes. */
function fullHistory() {
  const world = new World({ plugins: [stamps] });
  const [page, log] = [new LivePage(world), new StrokeLog()];
  const history = new History(page, log, { depth: 100, bytes: LIMIT });
  const [ink] = world.layers;
  const made = [];
  function wait(steps) {
    for (let i = 0; i < steps; i++, log.step++) {
      page.queue.processSlice();
      history.tidy();
    }
  }
  function change() {
    // A change of less than a byte in every cell packs to about a third of a page.
    for (let at = 0; at < ink.data.length; at++)
      ink.data[at] += Math.imul(at + ink.data[at], 0x9e3779b1) >>> 26;
    ink.touchAll();
    made.unshift(world.hash());
    history.remember(page.snapshot());
  }
  function rest(finger) {
    const mark = log.mark();
    history.begin(log.add({ phase: 'down', finger, tool: 'feather', x: 9, y: 9 }), mark);
  }
  function tapOnNothing() {
    rest('a');
    wait(3);
    log.add({ phase: 'up', finger: 'a' });
  }
  for (let i = 0; i < 30; i++) {
    change();
    wait(10);
  }
  expect(history.undoCount).toBeLessThan(30);
  return { world, history, made, wait, change, rest, tapOnNothing };
}

test.each([
  ['single strokes', [20]],
  ['double taps', [7, 30]],
  ['two hands', [1, 30]],
])('under %s a full history packs between steps, and keeps as many undos', (_name, gaps) => {
  const { world, history, made, wait, change } = fullHistory();
  const packingAtOnce = vi.spyOn(SnapshotStack.prototype, 'packTo');
  for (const gap of [...gaps, ...gaps, ...gaps]) {
    change();
    wait(gap);
  }
  expect(packingAtOnce).not.toHaveBeenCalled();
  // Asking for its bytes makes it fit, so it has dropped enough only if that drops no more.
  const count = history.undoCount;
  expect(history.bytes).toBeLessThanOrEqual(LIMIT);
  expect(history.undoCount).toBe(count);
  expect(history.bytes).toBeGreaterThan(LIMIT - PAGE_BYTES / 3);
  const undone = [];
  while (history.undo()) undone.push(world.hash());
  expect(undone.length).toBeGreaterThan(5);
  expect(undone).toEqual(made.slice(0, undone.length));
});

test.each([1, 2])('%i taps that change nothing unpack nothing, and cost no undo', (taps) => {
  const { world, history, made, wait, tapOnNothing } = fullHistory();
  const count = history.undoCount;
  const unpacking = vi.spyOn(SnapshotStack.prototype, 'pop');
  for (let i = 0; i < taps; i++) {
    tapOnNothing();
    wait(4);
  }
  wait(60);
  expect(unpacking).not.toHaveBeenCalled();
  expect(history.undoCount).toBe(count);
  history.undo();
  expect(world.hash()).toBe(made[0]);
});

test('of fingers that rest for long, only the last keeps its snapshot outside the limit', () => {
  const { wait, rest } = fullHistory();
  const weighing = vi.spyOn(SnapshotStack.prototype, 'push');
  for (const finger of ['a', 'b', 'c']) {
    rest(finger);
    wait(120);
  }
  expect(weighing).toHaveBeenCalledTimes(2);
});
