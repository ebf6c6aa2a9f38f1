import { readFileSync } from 'node:fs';
import { InputError } from '@splodge/kernel';
import { strToU8, unzipSync, Zip, ZipDeflate, ZipPassThrough, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readPage, writePage } from '../src';
import { sampleWorld } from './sample';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

const SAVED = writePage({
  snapshot: sampleWorld().snapshot(),
  // A zip's own markers can turn up inside any picture.
  thumbnail: strToU8('PNG PK\x03\x04 and PK\x07\x08 and PK\x01\x02 and the rest of the picture'),
  attachments: { 'film/1.jpg': Uint8Array.of(1, 2, 3), 'manifest.json': Uint8Array.of(4) },
});
const NOTHING = new Uint8Array(0);
const CLUTTER = strToU8('left by a file manager');

const renamed = (rename) =>
  Object.fromEntries(Object.entries(unzipSync(SAVED)).map(([name, file]) => [rename(name), file]));
const under = (folder) => renamed((name) => folder + name);

/** As Finder writes a zip: each file's size comes after it, in a data descriptor. */
function streamed(files, Entry = ZipDeflate) {
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [name, file] of Object.entries(files)) {
    const entry = new Entry(name);
    zip.add(entry);
    entry.push(file, true);
  }
  zip.end();
  return Buffer.concat(pieces);
}

describe('a page that has been zipped again', () => {
  // biome-ignore format: a table
  test.each([
    ['inside a folder', () => zipSync(under('Zoë’s page/'))],
    ['three folders deep', () => zipSync(under('home/plugins/attachments/'))],
    ['inside a folder that is named like a page', () => zipSync({ 'a.splodge/': NOTHING, ...under('a.splodge/') })],
    ['with ./ in its names', () => zipSync({ './': NOTHING, ...under('./') })],
    ['with a leading slash', () => zipSync(under('/'))],
    ['with backslashes', () => zipSync(renamed((name) => name.replaceAll('/', '\\')))],
    ['with backslashes and a folder', () => zipSync(renamed((name) => `.\\page\\${name.replaceAll('/', '\\')}`))],
    ['with data descriptors', () => streamed(under(''))],
    ['with data descriptors and no compression', () => streamed(under(''), ZipPassThrough)],
    ['by Finder', () => streamed({
      'page/': NOTHING, 'page/.DS_Store': CLUTTER, '__MACOSX/': NOTHING, '__MACOSX/page/._manifest.json': CLUTTER,
      'page/plugins/': NOTHING, ...under('page/'),
    })],
    ['whole, by Finder', () => streamed({ 'art/a.splodge': SAVED, '__MACOSX/art/._a.splodge': CLUTTER }, ZipPassThrough)],
    ['whole, from a memory stick', () => zipSync({ '._A.SPLODGE': CLUTTER, 'A.SPLODGE': SAVED })],
  ])('opens as it was: %s', (_, make) => {
    expect(readPage(make())).toEqual(readPage(SAVED));
  });

  // These are format-1.splodge, unzipped into `my page` and then zipped by Info-ZIP 3.0.
  test.each(['zip-r.zip', 'zip-r-piped.zip', 'zip-r-zip64.zip'])('opens as it was: %s', (name) => {
    expect(readPage(fixture(name))).toEqual(readPage(fixture('format-1.splodge')));
  });

  // biome-ignore format: a table
  test.each([
    ["this zip holds 2 pages ('one', 'two')", () => zipSync({ ...under('one/'), ...under('two/') })],
    ["this zip holds 2 pages ('.', 'two')", () => zipSync({ ...under(''), ...under('two/') })],
    ["this zip holds 3 pages ('a.splodge', 'b.splodge', …)", () => zipSync({ 'a.splodge': SAVED, 'b.splodge': SAVED, 'c.splodge': SAVED })],
    ["it has two files called 'manifest.json'", () => zipSync({ ...under(''), './manifest.json': CLUTTER })],
    ['this zip is locked with a password', () => fixture('zip-r-locked.zip')],
    ['this zip is compressed in a way that Splodge cannot read', () => fixture('zip-r-bzip2.zip')],
    ['it has no manifest.json', () => zipSync({ 'a.splodge': zipSync({ 'b.splodge': SAVED }) })],
    ['over 16 MB of JSON', () => zipSync({ ...under('a/'), 'a/plugins/jar.json': new Uint8Array(16 << 20) }, { level: 0 })],
  ])('is refused: %s', (message, make) => {
    const bytes = make();
    expect(() => readPage(bytes)).toThrow(message);
    expect(() => readPage(bytes)).toThrow(InputError);
  });
});
