import type { Words } from '@splodge/view';
import type { CreaturesEvent } from '../events';

export const words: Words<CreaturesEvent> = {
  names: { pigeon: 'the pigeon', snail: 'the snail', fly: 'a fly' },
  news: {
    arrived: { says: 'here comes {thing}', isSmall: true },
    left: { says: '{thing} has gone', isSmall: true },
    startled: { says: '{thing} had a surprise', isSmall: true },
    dodged: { says: '{thing} got out of the way', isSmall: true },
    pecked: { says: '{thing} is eating', isSmall: true },
    grazed: { says: '{thing} is eating', isSmall: true },
  },
};
