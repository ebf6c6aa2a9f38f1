import type { View } from '@splodge/view';

export const discoveriesView: View = {
  id: 'discoveries',
  translations: (language) => import(`./translations/${language}.json`),
  cards: async () => (await import('./cards')).cards,
};
