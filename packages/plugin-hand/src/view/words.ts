import type { Words } from '@splodge/view';

export const words: Words = {
  names: { hand: 'the hand' },
};
