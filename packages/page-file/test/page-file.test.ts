import { readFileSync } from 'node:fs';
import { InputError, NewerPageError, World } from '@splodge/kernel';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { LARGEST_PAGE, readPage, writePage } from '../src';
import { checksum } from '../src/format';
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
    const thumbnail = new Uint8Array(4);
    const bytes = Buffer.from(writePage({ snapshot: sampleWorld().snapshot(), thumbnail }));
    // The unpacked size of the last file in the zip's directory.
    bytes.writeUInt32LE(LARGEST_PAGE + 1, bytes.lastIndexOf('PK\x01\x02') + 24);
    expect(() => readPage(bytes)).toThrow('this page is too big');
  });

  test('with any one bit flipped is refused, or else is still the same page', () => {
    const wanted = JSON.stringify(readPage(SAVED));
    for (let bit = 0; bit < SAVED.length * 8; bit++) {
      const bytes = SAVED.slice();
      bytes[bit >> 3] ^= 1 << (bit & 7);
      let page = null;
      try {
        page = readPage(bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
      if (page) expect(JSON.stringify(page), `bit ${bit}`).toBe(wanted);
    }
  });
});
