import type { Words } from '@splodge/view';
import type { PetsEvent } from '../events';

export const words: Words<PetsEvent> = {
  names: { cat: 'the cat', dog: 'the puppy' },
  news: {
    stroked: { says: '{thing} likes being stroked' },
    ate: { says: '{thing} ate it up' },
    lapped: { says: '{thing} is drinking' },
    drank: { says: '{thing} is drinking' },
    refused: { says: '{thing} will not eat that' },
    spurned: { says: '{thing} will not eat that' },
    fetched: { says: '{thing} brought it back' },
    caught: { says: '{thing} caught it' },
    pounced: { says: '{thing} pounced', isSmall: true },
    barked: { says: '{thing} barked', isSmall: true },
    hissed: { says: '{thing} hissed', isSmall: true },
    sneezed: { says: '{thing} sneezed', isSmall: true },
    'sneezed-at-dust': { says: '{thing} sneezed' },
    shook: { says: '{thing} had a good shake', isSmall: true },
    washed: { says: '{thing} is having a wash', isSmall: true },
  },
  conditions: [{ when: { doing: 'sleeping' }, says: '{thing}, asleep' }],
};
