import { readFileSync } from 'node:fs';
import { definePlugin, World } from '@splodge/kernel';
import { readPage, writePage } from '@splodge/page-file';
import { strToU8, zipSync } from 'fflate';
import { afterEach, describe, expect, test } from 'vitest';
import { entriesOf } from '../src/grown-ups/zips';
import { inSentence, setLocale, t } from '../src/language';
import { causeOf } from '../src/language/causes';
import { loadTranslations } from '../src/language/follow';
import { pickLocale } from '../src/language/languages';

async function use(tag, views) {
  const locale = pickLocale([tag]);
  return setLocale(locale, await loadTranslations(locale.language, views));
}
afterEach(() => use('en'));

const viewWith = (translations) => ({ id: 'bell', translations });
const speaking = (words) => viewWith(async () => ({ default: words }));

test.each([
  [['pt-BR'], '', 'pt', 'pt-BR'],
  [['zh-Hans-CN', 'en'], '', 'zh', 'zh-CN'],
  [['es-419'], '', 'es', 'es-419'],
  [['de-1996'], '', 'de', 'de'],
  [['sv-SE', 'nl-BE', 'en'], '', 'nl', 'nl-BE'],
  [['en-US@posix', 'fr'], '', 'en', 'en-US'],
  [['fil', 'est', 'constructor', ''], '', 'en', 'en'],
  [[], '', 'en', 'en'],
  [['en-GB', 'ar-EG'], 'ar', 'ar', 'ar-EG'],
  [['fr-CA'], 'pl', 'pl', 'pl'],
  [['fr-CA'], 'gone', 'fr', 'fr-CA'],
])('a device with %j, and the choice %j, gives %s', (tags, chosen, language, tag) => {
  expect(pickLocale(tags, chosen)).toEqual({ language, tag });
});

test.each([
  ['pl', { 1: '1 kartkę', 3: '3 kartki', 5: '5 kartek', 12: '12 kartek', 22: '22 kartki' }],
  ['ar-EG', { 1: 'صفحة واحدة', 2: 'صفحتين', 3: '٣ صفحات', 11: '١١ صفحة' }],
  ['de', { 1: '1 Seite ', 1200: '1.200 Seiten' }],
])('in %s a count takes its own plural and digits', async (tag, expected) => {
  await use(tag);
  for (const [count, words] of Object.entries(expected)) {
    const said = t('Imported {count, plural, one {# page} other {# pages}}.', { count: +count });
    expect(said).toContain(words);
  }
});

test('a plugin’s catalogue is asked for in the language in use, and what it lacks stays English', async () => {
  const asked = [];
  const views = [
    speaking({ Bell: 'Glocke', Gong: '', Undo: 'Hoppla' }),
    viewWith((language) => void asked.push(language)),
    viewWith(() => Promise.reject(new Error('no such file'))),
    viewWith(() => JSON.parse('it throws at once')),
    viewWith(undefined),
  ];
  await use('en', views);
  await use('de-AT', views);
  expect(asked).toEqual(['de']);
  expect(['Bell', 'Gong', 'Drum', 'Undo'].map((one) => t(one))).toEqual([
    'Glocke',
    'Gong',
    'Drum',
    'Rückgängig',
  ]);
});

test('a label is said afresh in each new language, with the labels in it, but never a name', async () => {
  const labels = [
    t('{tray}: show more', { tray: t('Things') }),
    t('Add {colour}', { colour: inSentence('Red') }),
    t('Sent {name} to your downloads.', { name: 'Things' }),
  ];
  const german = labels.map(await use('de', [speaking({ Red: 'Rot' })]));
  expect(german).toEqual([
    'Sachen: mehr zeigen',
    'Rot dazugeben',
    'Things liegt in Ihren Downloads.',
  ]);
  expect(german.map(await use('en'))).toEqual(['Things: show more', 'Add red', labels[2]]);
});

test('a user’s text stays as it is, whatever is in it', () => {
  const name = "{count} '{x}' # <0>b</0> \\u0041 $&";
  expect(t('Sent {name} to your downloads.', { name })).toBe(`Sent ${name} to your downloads.`);
});

describe('a fault that a package finds', () => {
  const bell = (more) =>
    definePlugin({ id: 'bell', version: '1.0.0', state: () => ({}), setup() {}, ...more });
  const pageOf = (plugin) => writePage({ snapshot: new World({ plugins: [plugin] }).snapshot() });
  const page = pageOf(bell());
  const locked = zipSync({ 'a.splodge': page });
  locked[6] |= 1;
  const thrownBy = (bytes) => {
    try {
      new World({ plugins: [bell()] }).restore(readPage(bytes).snapshot);
    } catch (error) {
      // Only its words come back from the worker.
      return error.message;
    }
  };

  test.each([
    [strToU8('hello'), 'das ist keine .splodge-Seite'],
    [zipSync({ 'notes.txt': strToU8('hello') }), 'das ist keine .splodge-Seite'],
    [page.subarray(0, 100), 'unvollständig'],
    [zipSync({ 'manifest.json': strToU8('{') }), 'beschädigt'],
    [zipSync({ 'manifest.json': strToU8('{"splodge":999}') }), 'neueren Splodge'],
    [pageOf(bell({ migrations: [(part) => part] })), 'neueren Splodge'],
    [zipSync({ 'a.splodge': page, 'b.splodge': page }), 'enthält 2 Seiten'],
    [locked, 'Passwort'],
  ])('in bad file %# is told in German, and in full in English', async (bytes, words) => {
    const english = thrownBy(bytes);
    expect(causeOf(english)).toBe(english);
    await use('de');
    expect(causeOf(english)).toContain(words);
  });

  test('in a locked zip of pages is told in German', async () => {
    // The flag stands in the zip's directory too.
    const zip = Buffer.from(locked);
    zip[zip.lastIndexOf('PK\x01\x02') + 8] |= 1;
    const [entry] = await entriesOf(new Blob([zip]));
    await use('de');
    expect(await entry.read().catch(causeOf)).toContain('Passwort');
  });

  test.each([
    ['host/src/protocol/client.ts', 'the simulation stopped answering'],
    ['host/src/protocol/client.ts', 'saving stopped answering'],
    ['host/src/recovery/supervisor.ts', 'Splodge stopped each time that it was opened'],
    ['host/src/page/saved-page.ts', 'this page cannot be drawn'],
    ['plugin-render/src/gl/context.ts', 'WebGL2 is missing or turned off'],
    ['plugin-render/src/gl/context.ts', 'the browser keeps losing its WebGL context'],
    ['plugin-render/src/gl/errors.ts', 'the graphics driver refused to draw'],
  ])('in %s is still worded “%s”, and so is told in Chinese', async (file, english) => {
    expect(readFileSync(new URL(`../../../packages/${file}`, import.meta.url), 'utf8')).toContain(
      english,
    );
    await use('zh');
    expect(causeOf(english)).toMatch(/\p{Script=Han}/u);
  });

  test('is known by its name if it is the browser’s, and an unknown one keeps its own words', async () => {
    await use('fr');
    expect(causeOf(new DOMException('Full.', 'QuotaExceededError'))).toBe(
      'le navigateur n’a plus de place',
    );
    expect(causeOf(new Error('x is {not} a function'))).toBe('x is {not} a function');
  });
});
