import type { Card } from '@splodge/view';
import { appetites } from './appetites';
import { experiments } from './experiments';
import { kitchen } from './kitchen';
import { oddments } from './oddments';
import { pets } from './pets';
import { toys } from './toys';
import { wildlife } from './wildlife';

/** In the book's order. */
export const cards: readonly Card[] = [
  ...toys,
  ...oddments,
  ...kitchen,
  ...experiments,
  ...wildlife,
  ...pets,
  ...appetites,
];
