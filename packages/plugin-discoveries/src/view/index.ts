import type { View } from '@splodge/view';

export const discoveriesView: View = {
  id: 'discoveries',
  cards: async () => (await import('./cards')).cards,
};
