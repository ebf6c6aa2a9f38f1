import type { Words } from '@splodge/view';
import type { RollingEvent } from '../events';

export const words: Words<RollingEvent> = {
  names: {
    football: 'the football',
    'beach-ball': 'the beach ball',
    'tennis-ball': 'the tennis ball',
    'bouncy-ball': 'the bouncy ball',
    marble: 'the marble',
    'toy-car': 'the toy car',
    'monster-tyre': 'the monster tyre',
  },
  news: { melted: { says: '{thing} melted' }, punctured: { says: '{thing} went pop' } },
};
