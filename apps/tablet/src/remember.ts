/** A browser may refuse `localStorage`; then a setting lasts only until the app closes. */
const unstored = new Map<string, string>();

type Setting =
  | 'muted'
  | 'language'
  | 'volume'
  | 'put-away'
  | 'stowed'
  | 'unseen-cards'
  | 'welcomed'
  | 'motion'
  | 'discoveries'
  | AccessSetting;
export type AccessSetting = 'switches' | 'dwell' | 'speaks-names' | 'speaks-news';

export function recall(name: Setting): string | undefined {
  try {
    return unstored.get(name) ?? localStorage.getItem(`splodge-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: Setting, value: string | number | boolean): void {
  if (writeLocal(name, String(value))) unstored.delete(name);
  else unstored.set(name, String(value));
}

/** Stores text or, with none, removes it. Returns whether the browser allowed it. */
export function writeLocal(name: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(`splodge-${name}`);
    else localStorage.setItem(`splodge-${name}`, text);
    return true;
  } catch {
    return false;
  }
}

/** All that is stored under names with this start, by the rest of the name. */
export function readLocal(start: string): Map<string, string> {
  const prefix = `splodge-${start}`;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return new Map(keys.map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? '']));
  } catch {
    return new Map();
  }
}
