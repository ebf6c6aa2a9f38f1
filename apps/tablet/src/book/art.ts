import { type Art, art, PALETTE } from '@splodge/view';
import { star } from '../art/book';
import { gleam, icon, painted, rod } from '../art/gouache';

const { green, yellow, skin, teal } = PALETTE;

export const goldStar: Art = icon(painted(star(32, 34, 28), yellow, gleam('M22 28l6-1 3-8')));

export const again: Art = icon(
  rod('M49 22a20 20 0 1 0 3 14', green, 8),
  painted('M57 8q2-2 2 1l-1 19q0 2-2 2l-18-3q-3-1-1-3z', green, '', 1.6),
);

/** Its tip is the top left corner of its box. */
export const finger: Art = art(
  [20, 3, 44, 60],
  painted(
    'M22 9q0-5 4.5-5T31 9v16q6-3 9 1 6-2 8 3 7-1 7 6v8q0 8-6 12H31q-5-5-9-13z',
    skin,
    gleam('M25.5 9v14', 2),
  ) + painted('M29 54h22v7H29z', teal, '', 1.4),
);
