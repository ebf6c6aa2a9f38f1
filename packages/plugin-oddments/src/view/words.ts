import type { Words } from '@splodge/view';

export const words: Words = {
  names: {
    towel: 'the towel',
    bulb: 'the bulb',
    battery: 'the battery',
    block: 'the block',
    domino: 'the domino',
    'standing-domino': 'the domino',
    spoon: 'the spoon',
    button: 'the button',
  },
};
