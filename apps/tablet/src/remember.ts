/** A browser may refuse `localStorage`; then a setting lasts only until the app closes. */
const unstored = new Map<string, string>();

type Setting = 'muted' | 'volume' | 'put-away' | 'welcomed' | 'motion' | 'strikes' | 'discoveries';

export function recall(name: Setting): string | undefined {
  try {
    return unstored.get(name) ?? localStorage.getItem(`splodge-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: Setting, value: string | number | boolean): void {
  try {
    localStorage.setItem(`splodge-${name}`, String(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, String(value));
  }
}
