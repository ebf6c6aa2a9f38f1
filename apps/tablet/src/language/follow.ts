import type { Translations, View } from '@splodge/view';
import { recall, remember } from '../remember';
import { setLocale } from '.';
import { type Language, type Locale, pickLocale, RIGHT_TO_LEFT } from './languages';
import { relabel } from './relabel';

/** The app's own words, and those of every view that has this language. English needs none. */
export async function loadTranslations(
  language: Language,
  views: readonly View[] = [],
): Promise<Translations> {
  if (language === 'en') return {};
  const ofView = async (view: View) => view.translations?.(language);
  const files = await Promise.all([
    ...views.map((view) => ofView(view).catch(() => undefined)),
    import(`./translations/${language}.json`),
  ]);
  const entries = files.flatMap((file) => Object.entries<string>(file?.default ?? {}));
  return Object.fromEntries(entries.filter(([, translation]) => translation));
}

let wanted: Locale | undefined;

async function apply(locale: Locale, views: readonly View[]): Promise<void> {
  wanted = locale;
  const translations = await loadTranslations(locale.language, views);
  // A later choice may have loaded sooner.
  if (wanted !== locale) return;
  const sayAfresh = setLocale(locale, translations);
  document.documentElement.lang = locale.language;
  document.documentElement.dir = RIGHT_TO_LEFT.includes(locale.language) ? 'rtl' : 'ltr';
  relabel(sayAfresh);
}

/** Takes up the language that a grown-up chose, or else the device's. If it cannot be fetched, English stays. */
export function followLanguage(views: readonly View[]): Promise<void> {
  return apply(pickLocale(navigator.languages, recall('language')), views).catch(console.warn);
}

/** With '', the device's language is followed again. Nothing changes if it cannot be fetched. */
export async function chooseLanguage(chosen: string, views: readonly View[]): Promise<void> {
  await apply(pickLocale(navigator.languages, chosen), views);
  remember('language', chosen);
}
