import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';

const i18n = setupI18n({ locale: 'en', messages: { en: {} } }).setMessagesCompiler(compileMessage);

/**
 * English text in the language in use. It is an ICU message: `{name}`, `{count, number}` or
 * `{count, plural, one {# page} other {# pages}}`. Give it whole sentences, and never a user's own text
 * except as a value. Call it when the text is shown: as a module loads, the language is not yet known.
 */
export function t(english: string, values?: Record<string, string | number>): string {
  return i18n._(english, values);
}

/** Marks a constant for the catalogues. It stays English until it is given to `t`. */
export const msg = (english: string): string => english;
