import type { Words } from '@splodge/view';
import type { LumpsEvent } from '../events';

export const words: Words<LumpsEvent> = {
  names: {
    egg: 'the egg',
    'egg-yolk': 'the egg yolk',
    strawberry: 'the strawberry',
    tomato: 'the tomato',
    banana: 'the banana',
    'passion-fruit': 'the passion fruit',
    orange: 'the orange',
    apple: 'the apple',
    pen: 'the pen',
    pebble: 'the pebble',
    card: 'the picture card',
  },
  news: { burst: { says: '{thing} went splat', saysBy: '{by} squashed {thing}' } },
};
