import { afterEach, expect, test, vi } from 'vitest';
import { recall, remember } from '../src/remember';

afterEach(() => vi.unstubAllGlobals());

test('a setting that the browser refuses lasts for now, and gives way to the next that it takes', () => {
  const stored = new Map();
  const refuse = () => {
    throw new Error('the quota is used up');
  };
  const storage = { getItem: (key) => stored.get(key) ?? null, setItem: refuse };
  vi.stubGlobal('localStorage', storage);
  remember('volume', 0.2);
  expect(recall('volume')).toBe('0.2');

  storage.setItem = (key, value) => stored.set(key, value);
  remember('volume', 0.7);
  expect(recall('volume')).toBe('0.7');
});
