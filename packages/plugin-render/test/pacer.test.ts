import { afterEach, expect, test, vi } from 'vitest';
import { Pacer } from '../src/pacer';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a page whose last frame was very slow still becomes sharp again', () => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (then) => setTimeout(then, 900));
  const onSettled = vi.fn();
  const pacer = new Pacer(onSettled);
  for (let frame = 0; frame < 6; frame++) {
    pacer.drewFrom(performance.now());
    vi.advanceTimersByTime(900);
  }
  expect(pacer.quality.coarseness).toBeGreaterThan(1);
  vi.advanceTimersByTime(2000);
  expect(pacer.quality).toEqual({ coarseness: 1, resolution: 1 });
  expect(onSettled).toHaveBeenCalledOnce();
});
