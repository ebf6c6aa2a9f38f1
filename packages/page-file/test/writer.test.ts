import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { Deflate } from 'fflate';
import { expect, test, vi } from 'vitest';
import { PageWriter, readPage, writePage } from '../src';
import { jar, sampleWorld } from './sample';

function scribble(world, tile, value) {
  const { jam } = world.api(jar);
  for (let n = 0; n < 256; n++) jam.data[jam.indexInTile(jam.tileStart(tile), n)] = value * n;
  jam.touch(tile);
}

/** Each file of a zip, inflated by zlib as a gzip, which checks its CRC and its size. */
function unzipStrictly(zip) {
  const bytes = Buffer.from(zip);
  const files = {};
  let at = bytes.readUInt32LE(bytes.length - 6);
  while (bytes.readUInt32LE(at) === 0x02014b50) {
    const [packed, header] = [20, 42].map((to) => bytes.readUInt32LE(at + to));
    const name = bytes.toString('utf8', at + 46, at + 46 + bytes.readUInt16LE(at + 28));
    const start = header + 30 + name.length;
    files[name] = gunzipSync(
      Buffer.concat([
        Buffer.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0),
        bytes.subarray(start, start + packed),
        bytes.subarray(at + 16, at + 20),
        bytes.subarray(at + 24, at + 28),
      ]),
    );
    at += 46 + name.length;
  }
  return files;
}

test('a page that is saved again and again is always the ordinary zip of that page', () => {
  const change = fc.tuple(fc.nat(767), fc.oneof(fc.constant(0), fc.integer()));
  const saves = fc.array(fc.array(change, { maxLength: 40, size: 'max' }), { maxLength: 5 });
  const film = fc
    .uint8Array({ maxLength: 9 })
    .map((bytes) => Buffer.alloc(15_001 * bytes.length, bytes));
  fc.assert(
    fc.property(saves, film, (rounds, still) => {
      const [world, writer] = [sampleWorld(), new PageWriter()];
      for (const changes of rounds) {
        for (const [tile, value] of changes) scribble(world, tile, value);
        const contents = { snapshot: world.snapshot(), attachments: { still } };
        const bytes = writer.write(contents);
        expect(Buffer.compare(bytes, writePage(contents))).toBe(0);
        expect(still.equals(unzipStrictly(bytes)['attachments/still'])).toBe(true);
        const copy = sampleWorld();
        copy.restore(readPage(bytes).snapshot);
        expect(copy.hash()).toBe(world.hash());
      }
    }),
    { numRuns: 8 },
  );
});

test('a later save compresses little more than the tiles that changed', () => {
  const [world, writer] = [sampleWorld(), new PageWriter()];
  const attachments = { still: new Uint8Array(200_000) };
  for (let tile = 0; tile < 768; tile++) scribble(world, tile, tile + 1);
  writer.write({ snapshot: world.snapshot(), attachments });
  scribble(world, 300, -1);
  const push = vi.spyOn(Deflate.prototype, 'push');
  writer.write({ snapshot: world.snapshot(), attachments });
  const compressed = push.mock.calls.reduce((sum, [bytes]) => sum + bytes.length, 0);
  push.mockRestore();
  expect(compressed).toBeGreaterThan(1024);
  expect(compressed).toBeLessThan((768 * 1024) / 10);
});
