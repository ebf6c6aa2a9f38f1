import type { Words } from '@splodge/view';
import type { CutOutsEvent } from '../events';

export const words: Words<CutOutsEvent> = {
  names: { 'cut-out': 'the piece of paper' },
  news: { cut: { says: 'you cut out a piece of paper' }, burnt: { says: '{thing} burnt away' } },
};
