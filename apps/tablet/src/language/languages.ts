/** Each language in its own name. A new one needs a line here, and then `pnpm translations`. */
export const LANGUAGES = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  nl: 'Nederlands',
  pt: 'Português',
  pl: 'Polski',
  zh: '中文',
  ar: 'العربية',
} as const;

export type Language = keyof typeof LANGUAGES;

export const RIGHT_TO_LEFT: readonly Language[] = ['ar'];
/** These keep a name's capital letter in the middle of a sentence. */
export const CAPITAL_NOUNS: readonly Language[] = ['de'];

export interface Locale {
  readonly language: Language;
  /** The language with the device's own region, if it has one. It settles digits, dates and plurals. */
  readonly tag: string;
}

const isLanguage = (code: string): code is Language => Object.hasOwn(LANGUAGES, code);

/** The language that was chosen or else the device's first that we have. `tags` is `navigator.languages`. */
export function pickLocale(tags: readonly string[], chosen = ''): Locale {
  // A browser on Linux may give `en-US@posix` or `pt_BR.UTF-8`, which Intl would refuse.
  const offered = tags.flatMap((tag): Locale[] => {
    const [, code = '', region] =
      /^([a-z]+)(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}|\d{3})\b)?/i.exec(tag) ?? [];
    const language = code.toLowerCase();
    return isLanguage(language)
      ? [{ language, tag: region ? `${language}-${region}` : language }]
      : [];
  });
  const language = isLanguage(chosen) ? chosen : (offered[0]?.language ?? 'en');
  return offered.find((each) => each.language === language) ?? { language, tag: language };
}
