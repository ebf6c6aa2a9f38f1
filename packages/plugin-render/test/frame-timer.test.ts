import { afterEach, expect, test, vi } from 'vitest';
import { FrameTimer } from '../src/frame-timer';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a page whose last frame was very slow still becomes sharp again', () => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (then) => setTimeout(then, 900));
  const onSettled = vi.fn();
  const frameTimer = new FrameTimer(onSettled);
  for (let frame = 0; frame < 6; frame++) {
    frameTimer.timeDrawFrom(performance.now());
    vi.advanceTimersByTime(900);
  }
  expect(frameTimer.quality.coarseness).toBeGreaterThan(1);
  vi.advanceTimersByTime(2000);
  expect(frameTimer.quality).toEqual({ coarseness: 1, resolution: 1 });
  expect(onSettled).toHaveBeenCalledOnce();
});
