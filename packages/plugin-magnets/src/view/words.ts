import type { Words } from '@splodge/view';
import type { MagnetsEvent } from '../state';

export const words: Words<MagnetsEvent> = {
  names: { magnet: 'the magnet' },
  news: {
    clung: { says: '{thing} stuck to the magnet' },
    gathered: { says: '{thing} picked up iron filings' },
  },
};
