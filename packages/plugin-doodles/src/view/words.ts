import type { Words } from '@splodge/view';
import type { DoodlesEvent } from '../events';

export const words: Words<DoodlesEvent> = {
  names: { doodle: 'the doodle' },
  news: {
    woke: { says: 'your drawing came alive' },
    'laid-down': { says: '{thing} lay down' },
    greeted: { says: '{thing} said hello', isSmall: true },
    dozed: { says: '{thing} fell asleep', isSmall: true },
  },
};
