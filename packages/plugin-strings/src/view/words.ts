import type { Words } from '@splodge/view';

export const words: Words = {
  names: { string: 'the string' },
};
