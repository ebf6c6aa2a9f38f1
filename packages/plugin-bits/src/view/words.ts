import type { Words } from '@splodge/view';
import type { BitsEvent } from '../events';

export const words: Words<BitsEvent> = {
  names: { sticker: 'the sticker', confetti: 'the confetti' },
  news: {
    left: { says: '{thing} has gone', isSmall: true },
    'rubbed-out': { says: '{thing} was rubbed out' },
    burnt: { says: '{thing} burnt away' },
  },
};
