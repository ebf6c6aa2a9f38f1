import { readFileSync } from 'node:fs';
import { InputError, NewerPageError, World } from '@splodge/kernel';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { LARGEST_PAGE, readPage, writePage } from '../src';
import { checksum, MOST_JSON } from '../src/format';
import { JAM_AT, jar, ODDS, sampleWorld } from './sample';

const save = (world) => writePage({ snapshot: world.snapshot() });
const SAVED = save(sampleWorld());

function open(bytes, plugins = [jar]) {
  const world = new World({ plugins });
  world.restore(readPage(bytes).snapshot);
  return world;
}

/** The sample page, with its files and its manifest changed by `edit`. */
function edited(edit) {
  const files = unzipSync(SAVED);
  const manifest = JSON.parse(strFromU8(files['manifest.json']));
  edit(files, manifest);
  return zipSync({ ...files, 'manifest.json': strToU8(JSON.stringify(manifest)) });
}

/** The sample page, with the jar's JSON changed and its checksum made to match. */
const rewritten = (from, to) =>
  edited((files, { plugins }) => {
    const json = strToU8(strFromU8(files['plugins/jar.json']).replace(from, to));
    files['plugins/jar.json'] = json;
    plugins.jar.checksum = checksum(json, files['plugins/jar.bin']);
  });

describe('a saved page', () => {
  test('opens with every bit as it was', () => {
    const world = open(SAVED);
    expect(world.api(jar).state.odds).toStrictEqual(ODDS);
    expect(world.hash()).toBe(sampleWorld().hash());
  });

  test('has the same bytes when it is opened and saved again', () => {
    expect(save(open(SAVED))).toEqual(SAVED);
  });

  test('keeps its thumbnail, and may have none', () => {
    const thumbnail = Uint8Array.of(137, 80, 78, 71);
    const snapshot = sampleWorld().snapshot();
    expect(readPage(writePage({ snapshot, thumbnail })).thumbnail).toEqual(thumbnail);
    expect(readPage(SAVED).thumbnail).toBeUndefined();
  });

  test('keeps its attachments, and notices damage to one', () => {
    const attachments = { film: Uint8Array.of(1, 2, 3), 'notes.txt': new Uint8Array(0) };
    const bytes = writePage({ snapshot: sampleWorld().snapshot(), attachments });
    expect(readPage(bytes).attachments).toEqual(attachments);
    const files = { ...unzipSync(bytes), 'attachments/film': Uint8Array.of(1, 2, 4) };
    expect(() => readPage(zipSync(files))).toThrow("its attachment 'film' fails its checksum");
  });

  test('keeps the chunk of a plugin that is not loaded', () => {
    expect(open(save(open(SAVED, []))).hash()).toBe(sampleWorld().hash());
  });

  test('is migrated by a later plugin, whose own pages the earlier one refuses by name', () => {
    const migrations = [(part) => ({ ...part, state: { label: part.state.odds.name } })];
    const later = open(SAVED, [{ ...jar, migrations }]);
    expect(later.api(jar).state.label).toBe(ODDS.name);
    expect(() => open(save(later))).toThrow(NewerPageError);
    expect(() => open(save(later))).toThrow("a newer 'jar' plugin");
  });

  test('of format 1 still opens', () => {
    const world = open(readFileSync(new URL('fixtures/format-1.splodge', import.meta.url)));
    const { state, jam } = world.api(jar);
    expect(state.odds).toStrictEqual(ODDS);
    expect([world.steps, jam.data[JAM_AT], jam.awake[9]]).toEqual([3, -77, 2]);
  });

  test('of format 1.1 still opens, with all of its amendment', () => {
    const bytes = readFileSync(new URL('fixtures/format-1.1.splodge', import.meta.url));
    const world = open(bytes);
    const { state, jam } = world.api(jar);
    expect(state.odds).toStrictEqual({ ...ODDS, name: 'Ada' });
    expect([world.steps, jam.awake[9]]).toEqual([5, 1]);
    expect(readPage(bytes).attachments).toEqual({ note: Uint8Array.of(7) });
    // The earlier save had 9 at cell 0, 500 at 40, and the largest number at 41. One tile has since been
    // wiped, one changed and one left alone, and a new one has a row of each width.
    const changed = { 40: 499, 41: -(2 ** 31) };
    const added = { 80: 5, 592: -300, 1104: 70_000, 1616: 2 ** 30 };
    const cells = [...jam.data.entries()].filter(([, value]) => value !== 0);
    expect(Object.fromEntries(cells)).toEqual({ ...changed, ...added, [JAM_AT]: -77 });
  });
});

describe('a bad file', () => {
  test('from a newer Splodge is refused as newer, not as damaged', () => {
    const newer = edited((_, manifest) => Object.assign(manifest, { splodge: 2, plugins: 'new' }));
    expect(() => readPage(newer)).toThrow(NewerPageError);
    expect(() => readPage(newer)).toThrow('this page is format 2');
  });

  // biome-ignore format: a table
  test.each([
    ['this is not a .splodge page', () => new Uint8Array(0)],
    ['it has no manifest.json', () => zipSync({ 'letter.txt': strToU8('Dear Gran') })],
    ['it is cut short', () => SAVED.subarray(0, SAVED.length - 30)],
    ['its manifest.json cannot be read', () => zipSync({ 'manifest.json': strToU8('null') })],
    ["the 'jar' chunk is missing", () => edited((files) => delete files['plugins/jar.bin'])],
    ["the 'jar' chunk fails its checksum", () => edited((files) => files['plugins/jar.bin'][0]++)],
    ["the 'jar' chunk is not in its manifest", () => edited((_, { plugins }) => delete plugins.jar)],
    ["the 'jar' chunk cannot be read", () => rewritten('"at":0', '"at":999999')],
    ["the 'jar' chunk cannot be read", () => rewritten('"dice"', '"mice"')],
    ["the saved layer 'jam' does not fit", () => rewritten('null,null,', 'null,')],
  ])('is refused: %s', (message, make) => {
    expect(() => open(make())).toThrow(message);
    expect(() => open(make())).toThrow(InputError);
  });

  test('that claims to be huge is refused before it is unpacked', () => {
    // Long enough that Deflate could really make so much of it.
    const thumbnail = new Uint8Array(200_000);
    const bytes = Buffer.from(writePage({ snapshot: sampleWorld().snapshot(), thumbnail }));
    // The unpacked size of the last file in the zip's directory.
    bytes.writeUInt32LE(LARGEST_PAGE + 1, bytes.lastIndexOf('PK\x01\x02') + 24);
    expect(() => readPage(bytes)).toThrow('this page is too big');
  });

  test('that unpacks to far more than it claims is stopped there', () => {
    const bomb = Buffer.from(zipSync({ 'manifest.json': new Uint8Array(32 << 20) }));
    // Its unpacked size, in its own header and in the directory.
    bomb.writeUInt32LE(100, 22);
    bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24);
    expect(() => readPage(bomb)).toThrow('it is cut short or cannot be unpacked');
  });

  test('with a mountain of JSON, or of files, is refused before any is parsed', () => {
    const mountain = edited((files) =>
      Object.assign(files, { 'plugins/jar.json': new Uint8Array(MOST_JSON) }),
    );
    expect(() => readPage(mountain)).toThrow('over 16 MB of JSON');
    const heap = Object.fromEntries(
      Array.from({ length: 5000 }, (_, at) => [`f${at}`, [new Uint8Array(0), { level: 0 }]]),
    );
    expect(() => readPage(zipSync(heap))).toThrow('over 4096 files');
  });

  test('with bits flipped, cut short or spliced is refused, or else is still the same page', () => {
    const wanted = JSON.stringify(readPage(SAVED));
    const place = fc.noBias(fc.nat(SAVED.length - 1));
    const flipped = fc
      .array(fc.tuple(place, fc.nat(7)), { minLength: 1, maxLength: 3 })
      .map((flips) => {
        const bytes = SAVED.slice();
        for (const [at, bit] of flips) bytes[at] ^= 1 << bit;
        return bytes;
      });
    const spliced = fc
      .tuple(place, fc.uint8Array({ maxLength: 8 }), fc.oneof(place, fc.constant(SAVED.length)))
      .map(([from, junk, to]) =>
        Uint8Array.of(...SAVED.subarray(0, from), ...junk, ...SAVED.subarray(to)),
      );
    fc.assert(
      fc.property(fc.oneof(flipped, spliced), (bytes) => {
        let page = null;
        try {
          page = readPage(bytes);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
        if (page) expect(JSON.stringify(page)).toBe(wanted);
      }),
      { seed: 1, numRuns: process.env.SPLODGE_THOROUGH ? 20_000 : 1500 },
    );
  });
});
