import { InputError, noSuch, type Plugin } from '@splodge/kernel';
import type { View } from '@splodge/view';
import { type Offer, offered } from './offered';

/** The offers with these ids, and all that they require. An unknown id is an input error. */
export function withRequired(ids: readonly string[]): Offer[] {
  const known = offered.map(({ id }) => id);
  const wanted = new Set(ids.map((id) => (known.includes(id) ? id : id.toLowerCase())));
  for (const id of wanted) {
    const offer = offered.find((one) => one.id === id);
    if (!offer) throw new InputError(noSuch('plugin', id, known), 'plugins');
    for (const required of offer.requires) wanted.add(required);
  }
  return offered.filter(({ id }) => wanted.has(id));
}

/** Those of `ids` that cannot run without `id`. */
export function thoseNeeding(id: string, ids: readonly string[]): string[] {
  return ids.filter((other) => other !== id && withRequired([other]).some((one) => one.id === id));
}

export async function download(
  ids: readonly string[],
): Promise<{ plugins: Plugin[]; views: View[] }> {
  const offers = withRequired(ids);
  const [plugins, views] = await Promise.all([
    Promise.all(offers.map((offer) => offer.load())),
    Promise.all(offers.flatMap((offer) => offer.loadView?.() ?? [])),
  ]);
  return { plugins, views };
}
