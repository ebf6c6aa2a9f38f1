import { afterEach, expect, test, vi } from 'vitest';
import { recall, remember } from '../src/remember';
import { keepSpare, readSpares } from '../src/storage/spare';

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

test('with no cache, a spare page waits in localStorage as a letter for each byte', async () => {
  const stored = {};
  const storage = Object.setPrototypeOf(stored, {
    getItem: (key) => stored[key],
    setItem: (key, value) => Object.assign(stored, { [key]: value }),
  });
  vi.stubGlobal('localStorage', storage);
  const bytes = Uint8Array.from({ length: 40_000 }, (_, at) => at % 257);
  await keepSpare('first', 'open', { bytes, id: 'é' });
  const text = Buffer.concat([Buffer.from('{"id":"é"}\n'), bytes]).toString('latin1');
  expect(stored['splodge-spare-open']).toBe(text);
  expect((await readSpares('first')).get('open')).toEqual({ bytes, id: 'é' });
});
