import { WorldStopped } from '@splodge/host';
import { expect, test, vi } from 'vitest';
import { Album } from '../src/gallery/album';

vi.mock('../src/page-canvas');
vi.mock('../src/gallery/thumbnails');

const saved = Uint8Array.of(1, 2, 3);

function albumWhoseWorkerSays(error) {
  const client = { ask: () => Promise.reject(error) };
  return new Album({ read: async () => ({ bytes: saved }) }, { client });
}

test('a page that cannot be read is exported as it was saved', async () => {
  expect(await albumWhoseWorkerSays(new Error('damaged')).bytes(1)).toBe(saved);
});

test('a save that the world stopped before making whole is not exported', async () => {
  const album = albumWhoseWorkerSays(new WorldStopped('it stopped answering'));
  await expect(album.bytes(1)).rejects.toThrow('it stopped answering');
});
