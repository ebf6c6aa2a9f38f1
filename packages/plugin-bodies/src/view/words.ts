import type { Words } from '@splodge/view';
import type { BodiesEvent } from '../events';

export const words: Words<BodiesEvent> = {
  news: {
    'caught-fire': { says: '{thing} caught fire' },
    burnt: { says: '{thing} burnt away' },
    glued: { says: '{thing} is stuck in the glue' },
    unglued: { says: '{thing} came unstuck' },
    left: { says: '{thing} has gone', isSmall: true },
  },
  conditions: [
    { when: { alight: true }, says: '{thing}, on fire' },
    { when: { stuck: true }, says: '{thing}, stuck down' },
  ],
};
