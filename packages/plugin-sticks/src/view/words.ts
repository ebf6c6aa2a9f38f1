import type { Words } from '@splodge/view';
import type { SticksEvent } from '../events';

export const words: Words<SticksEvent> = {
  names: { candle: 'the candle', toothpick: 'the toothpick' },
  news: {
    snapped: { says: '{thing} snapped' },
    lit: { says: '{thing} is alight' },
    'blown-out': { says: '{thing} blew out' },
    snuffed: { says: '{thing} went out' },
    doused: { says: '{thing} went out' },
    'burnt-down': { says: '{thing} burnt away' },
  },
  conditions: [{ when: { lit: true }, says: '{thing}, alight' }],
};
