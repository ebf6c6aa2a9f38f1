import type { Card } from '@splodge/view';
import { appetites } from './appetites';
import { kitchen } from './kitchen';
import { pets } from './pets';
import { toys } from './toys';
import { wildlife } from './wildlife';

/** In the book's order. */
export const cards: readonly Card[] = [...toys, ...kitchen, ...wildlife, ...pets, ...appetites];
