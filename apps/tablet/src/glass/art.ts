import { type Art, art, PALETTE, tones } from '@splodge/view';
import { disc, flat, gleam, icon, line, painted, rod } from '../art/gouache';

const BRASS = '#f2b632';

export const GLASS_ICON: Art = icon(
  rod('M40 40L55 55', PALETTE.red, 8),
  gleam('M47 44.5l7 7', 1.8),
  painted(disc(26, 26, 22), BRASS, '', 2),
  painted(disc(26, 26, 16), '#bfe6fa', '', -2),
  gleam('M16.5 24q1-7 8-8.5', 3.2),
);

/** The lens is a disc of radius 100 about the origin, and is left clear. The handle points right and down. */
export const GLASS: Art = art(
  [-120, -120, 300, 300],
  [
    `<g transform="translate(4 6)">${line('M79 79L154 154', '#542a14', 30, 0.22)}${line(disc(0, 0, 107), '#542a14', 9, 0.22)}</g>`,
    rod('M98 98L154 154', PALETTE.red, 26),
    line('M94 104L148 158', tones(PALETTE.red).shade, 9),
    gleam('M112 102L154 144', 4.5),
    rod('M78 78L93 93', BRASS, 19),
    rod(disc(0, 0, 104), BRASS, 10),
    line('M101 34A106.5 106.5 0 0 1-34 101', tones(BRASS).shade, 4.5),
    gleam('M-101-26A104 104 0 0 1-26-101', 3.6),
    flat('M-84-28A88 88 0 0 1-28-84A130 130 0 0 0-84-28z', '#ffffff', 0.55),
    flat(disc(-87, -12, 3), '#ffffff', 0.55),
  ].join(''),
);
