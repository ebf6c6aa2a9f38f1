const offScreen = new Set<WeakRef<HTMLElement>>();
const collected = new FinalizationRegistry<WeakRef<HTMLElement>>((ref) => offScreen.delete(ref));

/** Its label follows the language even while it is out of the document, as on a closed shelf. */
export function keepTranslated(element: HTMLElement): void {
  const ref = new WeakRef(element);
  offScreen.add(ref);
  collected.register(element, ref);
}

/** An element whose label is a user's own text has `translate="no"`, and is left alone. */
export function relabel(sayAfresh: (text: string) => string): void {
  const kept = [...offScreen].flatMap((ref) => ref.deref() ?? []);
  for (const each of new Set([
    ...document.querySelectorAll<HTMLElement>('[aria-label]'),
    ...kept,
  ])) {
    if (each.translate) each.ariaLabel = sayAfresh(each.ariaLabel ?? '');
  }
}
