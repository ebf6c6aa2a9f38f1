import type { Words } from '@splodge/view';
import type { TippingEvent } from '../events';

export const words: Words<TippingEvent> = {
  news: {
    tipped: { says: '{thing} fell over', saysBy: '{by} knocked {thing} over' },
    rattled: { says: '{thing} wobbled', saysBy: '{by} made {thing} wobble', isSmall: true },
  },
  conditions: [{ when: { standing: false }, says: '{thing}, lying down' }],
};
