import type { LumpSort } from '../sort';
import { egg } from './egg';
import { apple, banana, eggYolk, orange, passionFruit, strawberry, tomato } from './fruit';
import { card, pebble, pen } from './oddments';

// biome-ignore format: what bursts, weakest first, and then what does not
export const SORTS: readonly LumpSort[] = [
  eggYolk, egg, strawberry, tomato, banana, passionFruit, orange, apple,
  pen, pebble, card,
];
