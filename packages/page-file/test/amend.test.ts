import { randomFillSync } from 'node:crypto';
import { definePlugin, World } from '@splodge/kernel';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { applyDelta, isAmended, PageWriter, packDelta, readPage, writePage } from '../src';
import { checksum } from '../src/format';
import { jar, sampleWorld } from './sample';

const sand = definePlugin({
  id: 'sand',
  version: '1.0.0',
  layers: { heap: { type: 'i32' }, dune: { type: 'i32' }, damp: { type: 'u8' } },
  state: () => ({ pours: 0 }),
  setup: ({ state, layers }) => ({ state, layers }),
});

function fillWithNoise(layer) {
  randomFillSync(layer.data);
  layer.touchAll();
}

/** Noise does not compress, so its file takes 1.6 MB. It has been written once. */
function fullPage() {
  const [world, writer] = [new World({ plugins: [sand] }), new PageWriter()];
  const { state, layers } = world.api(sand);
  fillWithNoise(layers.heap);
  fillWithNoise(layers.dune);
  const whole = writer.write({ snapshot: world.snapshot() });
  const pour = (name, tile, value) => {
    const layer = layers[name];
    for (let n = 0; n < 256; n++)
      layer.data[layer.indexInTile(layer.tileStart(tile), n)] = value * n;
    layer.touch(tile);
    layer.awake[tile] = value;
    state.pours++;
  };
  return { world, writer, layers, whole, pour };
}

describe('an amended file', () => {
  test('opens as the page that was saved last, whatever has changed, and can be written whole', () => {
    const value = fc.oneof(fc.constant(0), fc.integer());
    const change = fc.tuple(fc.constantFrom('heap', 'damp'), fc.nat(767), value);
    const saves = fc.array(fc.array(change, { maxLength: 90, size: 'max' }), {
      minLength: 2,
      maxLength: 3,
    });
    const check = (rounds) => {
      const { world, writer, pour } = fullPage();
      for (const [round, changes] of rounds.entries()) {
        for (const one of changes) pour(...one);
        world.step();
        const attachments = { [`still-${round}`]: Uint8Array.of(round) };
        const contents = { snapshot: world.snapshot(), attachments };
        const bytes = writer.amend(contents);
        expect(isAmended(bytes)).toBe(true);
        expect(Buffer.compare(writePage(readPage(bytes)), writePage(contents))).toBe(0);
      }
    };
    fc.assert(fc.property(saves, check), { numRuns: 2 });
  });

  test('grows by the values that changed, and not by their tiles', () => {
    const { world, writer, layers, whole } = fullPage();
    for (let tile = 0; tile < 768; tile++) layers.heap.data[layers.heap.tileStart(tile) + 5]++;
    layers.heap.touchAll();
    const bytes = writer.amend({ snapshot: world.snapshot() });
    expect(isAmended(bytes)).toBe(true);
    expect(bytes.length - whole.length).toBeLessThan((768 * 1024) / 20);
  });

  test('is not made of a small page, of one with other layers, or if it would be over twice as long', () => {
    const small = { snapshot: sampleWorld().snapshot() };
    const writer = new PageWriter();
    writer.write(small);
    expect(isAmended(writer.amend(small))).toBe(false);

    const more = { snapshot: new World({ plugins: [sand, jar] }).snapshot() };
    expect(isAmended(fullPage().writer.amend(more))).toBe(false);

    const changed = fullPage();
    for (const layer of Object.values(changed.layers)) fillWithNoise(layer);
    expect(isAmended(changed.writer.amend({ snapshot: changed.world.snapshot() }))).toBe(false);
  });

  test('says that its format is above 1, and is refused if its amendment is damaged or gone', () => {
    const { world, writer, pour } = fullPage();
    pour('heap', 3, 7);
    const files = unzipSync(writer.amend({ snapshot: world.snapshot() }));
    const manifest = JSON.parse(strFromU8(files['manifest.json']));
    expect(manifest.splodge).toBeGreaterThan(1);
    const open = (edits) => () => readPage(zipSync({ ...files, ...edits }, { level: 0 }));
    const listing = (edits) => ({
      'manifest.json': strToU8(JSON.stringify({ ...manifest, ...edits })),
    });

    // The first delta's first tile now has an index far beyond the page.
    const binary = files['amendment/sand.bin'].with(3, 1);
    expect(open({ 'amendment/sand.bin': binary })).toThrow("the 'sand' chunk fails its checksum");
    const forged = { schema: 1, checksum: checksum(files['amendment/sand.json'], binary) };
    const amendment = { ...manifest.amendment, sand: forged };
    expect(open({ 'amendment/sand.bin': binary, ...listing({ amendment }) })).toThrow(
      'its amendment does not fit it',
    );
    expect(open(listing({ amendment: undefined }))).toThrow('is not in its manifest');
  });
});

describe('a delta', () => {
  const word = fc.oneof(fc.integer(), fc.constantFrom(0, -1, 2 ** 31 - 1, -(2 ** 31)));
  const tile = fc
    .array(fc.tuple(word, fc.constantFrom(1, 2, 17, 64)), { minLength: 1 })
    .map((runs) => runs.flatMap(([value, count]) => Array(count).fill(value)))
    .map((values) => Int32Array.from({ length: 64 }, (_, at) => values[at % values.length]))
    .map(({ buffer }) => new Uint8Array(buffer));

  test('turns any tiles into any others, in one piece or two, and leaves the old ones alone', () => {
    const pairs = fc.array(fc.tuple(fc.option(tile), fc.option(tile), fc.boolean()));
    fc.assert(
      fc.property(pairs, fc.nat(10), (given, cut) => {
        const before = given.map(([old]) => old);
        const after = given.map(([old, other, isSame]) => (isSame ? old : other));
        const [kept, tiles] = [structuredClone(before), [...before]];
        const middle = Math.min(cut, given.length);
        applyDelta(tiles, packDelta(before, after, 0, middle));
        applyDelta(tiles, packDelta(before, after, middle));
        expect(tiles).toEqual(after);
        expect(before).toEqual(kept);
      }),
    );
  });

  test('is refused if it is cut short, or would make more than it may', () => {
    const delta = packDelta([null], [randomFillSync(new Uint8Array(256))]);
    for (let length = 1; length < delta.length; length++)
      expect(() => applyDelta([null], delta.subarray(0, length))).toThrow(RangeError);
    expect(applyDelta([null], delta, 256)).toBe(256);
    expect(() => applyDelta([null], delta, 255)).toThrow(RangeError);
  });
});
