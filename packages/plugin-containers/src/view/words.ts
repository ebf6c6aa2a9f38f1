import type { Words } from '@splodge/view';
import type { ContainersEvent } from '../events';

export const words: Words<ContainersEvent> = {
  names: {
    mug: 'the mug',
    teacup: 'the teacup',
    'paper-cup': 'the paper cup',
    flask: 'the flask',
    lid: 'the lid',
    'cola-bottle': 'the bottle',
  },
  news: {
    'dropped-in': { says: '{thing} dropped in' },
    'splashed-in': { says: '{thing} fell in with a splash' },
    popped: { says: 'the lid popped off {thing}' },
    sprayed: { says: '{thing} is spraying' },
  },
  conditions: [{ when: { sealed: true }, says: '{thing}, with its lid on' }],
};
