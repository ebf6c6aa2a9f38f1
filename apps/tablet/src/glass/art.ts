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

/** Glass is faintly blue towards its edge, where it is thickest. */
const EDGE_TINT = `<radialGradient id="edge"><stop offset=".7" stop-color="#8fd3f5" stop-opacity=".04"/><stop offset=".9" stop-color="#8fd3f5" stop-opacity=".2"/><stop offset="1" stop-color="#5ab4e6" stop-opacity=".5"/></radialGradient><circle r="101" fill="url(#edge)"/>`;

/** The lens is a disc of radius 100 about the origin, and is left clear. The handle points right and down. */
export const GLASS: Art = art(
  [-130, -130, 330, 330],
  [
    `<g transform="translate(4 6)">${line('M95 95L162 162', '#542a14', 36, 0.2)}${line(disc(0, 0, 109), '#542a14', 15, 0.2)}</g>`,
    EDGE_TINT,
    // A white glint would vanish on white paper, so it lies on a streak of reflected sky.
    flat('M-97-8A97 97 0 0 1-8-97A190 190 0 0 0-97-8z', '#7cc8f2', 0.4),
    rod('M82 82L100 100', BRASS, 24),
    rod('M107 107L162 162', PALETTE.red, 34),
    line('M101 115L154 168', tones(PALETTE.red).shade, 11),
    gleam('M122 110L163 151', 5.5),
    rod(disc(0, 0, 107), BRASS, 15),
    line('M105 36A111 111 0 0 1-36 105', tones(BRASS).shade, 6),
    gleam('M-104-27A107.5 107.5 0 0 1-27-104', 4.6),
    flat('M-87-28A91.4 91.4 0 0 1-28-87A170 170 0 0 0-87-28z', '#ffffff', 0.95),
    flat(disc(-89, -15, 3.4), '#ffffff', 0.85),
    flat('M85 38A93 93 0 0 1 38 85A150 150 0 0 0 85 38z', '#ffffff', 0.6),
  ].join(''),
);
