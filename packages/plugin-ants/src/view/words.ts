import type { Words } from '@splodge/view';
import type { AntsEvent } from '../events';

export const words: Words<AntsEvent> = {
  names: { ant: 'an ant' },
  news: { 'crumb-home': { says: '{thing} carried a crumb home' } },
};
