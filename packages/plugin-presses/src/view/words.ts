import type { Words } from '@splodge/view';

export const words: Words = {
  names: { hammer: 'the hammer', 'rolling-pin': 'the rolling pin', iron: 'the iron' },
};
