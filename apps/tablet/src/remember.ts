/** A browser may refuse `localStorage`; then a setting lasts only until the app closes. */
const unstored = new Map<string, string>();

type Setting =
  | 'muted'
  | 'language'
  | 'volume'
  | 'put-away'
  | 'stowed'
  | 'invitation'
  | 'unseen-cards'
  | 'welcomed'
  | 'motion'
  | 'discoveries'
  | 'last-child'
  | AccessSetting;
export type AccessSetting = 'switches' | 'dwell' | 'speaks-names' | 'speaks-news';

/** Each child has her own of these. The rest belong to the device. */
const OWN: readonly Setting[] = ['discoveries', 'unseen-cards', 'invitation'];

/** The id of the child who has all that was stored before there were any others. */
export const FIRST_CHILD = 'first';

let owner = FIRST_CHILD;

/** The name under which something of a child's is stored. The first child's things keep their plain names. */
export function ownName(child: string, name: string): string {
  return child === FIRST_CHILD ? name : `${child}/${name}`;
}

/** From now on, a child's own settings are this child's. */
export function setOwner(child: string): void {
  owner = child;
}

export function forgetSettingsOf(child: string): void {
  for (const setting of OWN) {
    unstored.delete(ownName(child, setting));
    writeLocal(ownName(child, setting), undefined);
  }
}

const nameOf = (setting: Setting): string =>
  OWN.includes(setting) ? ownName(owner, setting) : setting;

export function recall(setting: Setting): string | undefined {
  const name = nameOf(setting);
  try {
    return unstored.get(name) ?? localStorage.getItem(`splodge-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(setting: Setting, value: string | number | boolean): void {
  const name = nameOf(setting);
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
