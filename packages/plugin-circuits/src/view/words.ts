import type { Words } from '@splodge/view';
import type { CircuitsEvent } from '../index';

export const words: Words<CircuitsEvent> = {
  news: { 'switched-on': { says: '{thing} lit up' }, 'switched-off': { says: '{thing} went out' } },
};
