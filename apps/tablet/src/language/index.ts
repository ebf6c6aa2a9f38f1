import { type I18n, setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import type { Translations } from '@splodge/view';
import { CAPITAL_NOUNS, type Locale } from './languages';

type Values = Readonly<Record<string, string | number>>;

export function translatorFor({ tag }: Locale, translations: Translations): I18n {
  const i18n = setupI18n({ locale: tag, messages: { [tag]: translations } });
  return i18n.setMessagesCompiler(compileMessage);
}

let inUse: Locale = { language: 'en', tag: 'en' };
let translator = translatorFor(inUse, {});
/** How to say each text afresh, so that the controls need not be rebuilt for another language. */
let said = new Map<string, () => string>();

/** Lingui would read `\u0041` in a file's name as an escape. */
const literal = (value: string | number): string | number =>
  typeof value === 'string' ? value.replaceAll('\\', '\\u005c') : value;

function say(words: () => string): string {
  const text = words();
  said.set(text, words);
  return text;
}

/**
 * English text in the language in use. It is an ICU message: `{name}`, `{count, number}` or
 * `{count, plural, one {# page} other {# pages}}`. Give it whole sentences, and never a user's own text
 * except as the value `name`. Call it when the text is shown, and not as a module loads, which is
 * before the language is known.
 */
export function t(english: string, values: Values = {}): string {
  // A value that is itself a translation must change with the language too.
  const parts = Object.entries(values).map(([name, value]) => {
    const words = typeof value === 'string' && name !== 'name' && said.get(value);
    return () => [name, words ? say(words) : literal(value)];
  });
  return say(() => translator._(english, Object.fromEntries(parts.map((part) => part()))));
}

/** A label as it is written in the middle of a sentence. */
export function inSentence(label: string): string {
  return say(() => (CAPITAL_NOUNS.includes(inUse.language) ? t(label) : t(label).toLowerCase()));
}

/** Marks a constant for the translators. It stays English until it is given to `t`. */
export const msg = (english: string): string => english;

/** Give its `tag` to `Intl`. */
export const locale = (): Locale => inUse;

/** Returns a function that turns what was said in the last language into this one. */
export function setLocale(next: Locale, translations: Translations): (text: string) => string {
  const before = said;
  [inUse, translator, said] = [next, translatorFor(next, translations), new Map()];
  return (text) => {
    const words = before.get(text);
    return words ? say(words) : text;
  };
}
