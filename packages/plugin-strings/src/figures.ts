import { defineFigure } from '@splodge/kernel';

/** A goop string from its anchor to its tip. `width` is its mean, in cells, and `colour` is 0xrrggbb. */
export const STRAND = defineFigure('strings.strand', [
  'x',
  'y',
  'tipX',
  'tipY',
  'width',
  'colour',
  'gloss',
  'clarity',
  'sway',
]);

/** A length of string. Its extras are x, y, a stain's 0xrrggbb and how much that covers, for each point. */
export const ROPE = defineFigure('strings.rope', ['colour']);
export const SHOWN_PER_POINT = 4;
