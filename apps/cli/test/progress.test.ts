import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Progress } from '../src/progress';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function shownAfter(milliseconds, isTTY) {
  const written = [];
  const progress = new Progress(10, { isTTY, write: (text) => written.push(text) });
  vi.advanceTimersByTime(milliseconds);
  progress.reach(2.5);
  progress.reach(2.6);
  progress.end();
  return written;
}

test('a long run shows its progress on a terminal, and then clears the line', () => {
  expect(shownAfter(2000, true)).toEqual(['\r\x1b[K2.5 of 10 s (25%)', '\r\x1b[K']);
});

test('a short run, or one with no terminal, shows none', () => {
  expect(shownAfter(50, true)).toEqual([]);
  expect(shownAfter(2000, false)).toEqual([]);
});
