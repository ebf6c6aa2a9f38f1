import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { describe, expect, test } from 'vitest';
import {
  findOwners,
  messagesIn,
  readCatalogue,
  TRANSLATED,
  updateCatalogues,
} from './translations/catalogues';

const owners = await findOwners();

/** Each placeholder of an ICU message, as its name, its kind and any cases. */
function placeholdersOf(message) {
  const within = (parts) =>
    parts.filter(Array.isArray).flatMap(([name, kind, cases]) => {
      const inner = typeof cases === 'object' ? Object.values(cases).filter(Array.isArray) : [];
      return [{ name, kind, cases }, ...inner.flatMap(within)];
    });
  return within(compileMessageOrThrow(message));
}
const namesIn = (message) => [...new Set(placeholdersOf(message).map(({ name }) => name))].sort();

test.runIf(process.env.SPLODGE_TRANSLATE)('writes the catalogues afresh', () => {
  for (const language of TRANSLATED) updateCatalogues(owners, language);
  expect(Object.keys(readCatalogue(owners[0], 'de')).sort()).toEqual(owners[0].messages);
});

test('messages are found in calls and in either arm of a choice, and one that is built up is refused', () => {
  expect(
    messagesIn(`show(t('A {b}', { b: t(c ? 'C' : 'D') }), msg('E'), t(label), other('F'))`),
  ).toEqual(['A {b}', 'C', 'D', 'E']);
  expect(() => messagesIn(`t(\`Page \${at}\`)`)).toThrow('cannot be a template');
});

test('each view with words loads its own catalogue', async () => {
  for (const owner of owners.filter(({ view }) => view)) {
    const file = await owner.view.translations?.('pl');
    expect(file?.default, `the translations of ${owner.view.id}`).toEqual(
      readCatalogue(owner, 'pl'),
    );
  }
});

describe.each(TRANSLATED)('in %s', (language) => {
  const read = () => owners.map((owner) => ({ ...owner, words: readCatalogue(owner, language) }));
  const entries = () =>
    read()
      .flatMap(({ words }) => Object.entries(words))
      .filter(([, translation]) => translation);

  test('no message is missing or stale: run `pnpm translations`, and fill in the gaps', () => {
    const faults = read().flatMap(({ folder, messages, words }) => [
      ...messages.filter((one) => !words[one]).map((one) => `${folder} lacks: ${one}`),
      ...Object.keys(words)
        .filter((one) => !messages.includes(one))
        .map((one) => `${folder} does not need: ${one}`),
    ]);
    expect(faults).toEqual([]);
  });

  test('each translation has the placeholders of its English, and every plural form of the language', () => {
    const rules = new Intl.PluralRules(language);
    const forms = new Set(Array.from({ length: 120 }, (_, count) => rules.select(count))).add(
      'other',
    );
    for (const [english, translation] of entries()) {
      expect(namesIn(translation), translation).toEqual(namesIn(english));
      for (const { cases } of placeholdersOf(translation).filter(({ kind }) => kind === 'plural'))
        expect(Object.keys(cases), translation).toEqual(expect.arrayContaining([...forms]));
    }
  });

  test('catalogues that share a message agree, since the app merges them', () => {
    const merged = new Map(entries());
    expect(
      entries().filter(([english, translation]) => merged.get(english) !== translation),
    ).toEqual([]);
  });
});
