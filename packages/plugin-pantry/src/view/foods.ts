import { type Art, art, tones } from '@splodge/view';
import { glint, shape, stroke } from './marks';

// Things that need no vessel. They stand in a vessel's box, and come off at the top as from its mouth.
const BOX = [-24, -33, 48, 66] as const;
const OUTLINE = 1.5;

function part(path: string, colour: string): string {
  return shape(path, colour, OUTLINE);
}

function shade(path: string, colour: string): string {
  return `<path d="${path}" fill="${tones(colour).shade}"/>`;
}

function hole(x: number, y: number, radius: number): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="#d9971c"/><circle cx="${x + 0.2 * radius}" cy="${y + 0.22 * radius}" r="${0.7 * radius}" fill="#efb52e"/>`;
}

export const CONE: Art = art(
  BOX,
  part('M-13-2l13 33 13-33z', '#e3ad62') +
    stroke('M-10 4l14 16M-3 1l10 11M10 4l-14 16M3 1l-10 11', '#b57a35', 1.2) +
    part('M-15-7q-3-22 15-22t15 22q4 5-1 7.5t-8-.5q-2 7-6 1-4 3-7-.5-4 2.5-8 0t0-7.5z', '#f9a9c2') +
    shade('M9-25q7 6 5.2 18.3 3 4.5-1 6-3 1-5-.8 5-10 .8-23.5z', '#f9a9c2') +
    glint('M-10-14q1-7 7-9.5', 2.6),
);

export const SLICE: Art = art(
  BOX,
  `<g transform="rotate(8)">${part('M-19-14q0-3 3-3h33q3 0 3 3v34q0 3-3 3h-33q-3 0-3-3z', '#efb52e')}</g><g transform="rotate(-7)">${
    part('M-20-19q0-3 3-3h33q3 0 3 3v34q0 3-3 3h-33q-3 0-3-3z', '#fbc93d') +
    hole(-10, 7, 5) +
    hole(-7, -11, 3.4) +
    hole(9, -9, 5) +
    hole(2, 1, 2.2) +
    hole(10, 10, 3.4)
  }</g>`,
);

const CHOCOLATE_SQUARES = [-27, -17, -7]
  .flatMap((y) => [-13, -4, 5].map((x) => ({ x, y })))
  .map(
    ({ x, y }) =>
      `<path d="M${x} ${y}h8v8.5h-8z" fill="#83502d"/>${stroke(`M${x} ${y + 8}v-8h7.5`, '#a9744a', 1)}`,
  )
  .join('');

export const BAR: Art = art(
  BOX,
  part('M-15-27q0-2 2-2h26q2 0 2 2v50h-30z', '#5a2f1a') +
    CHOCOLATE_SQUARES +
    part('M-16 3h32v25q0 2-2 2h-28q-2 0-2-2z', '#e8433f') +
    shade('M10 4h5.2v24l-1.2 1.2h-4z', '#e8433f') +
    part('M-17 0l6-3 4 3 6-4 5 4 6-3 7 2-1 9-32 3z', '#dde5ee') +
    stroke('M-15 21l30-3', '#fcd03b', 3),
);

export const PAT: Art = art(
  BOX,
  part('M-23 12a23 11 0 0 0 46 0a23 11 0 0 0-46 0z', '#9cc8f0') +
    part('M-17-6l10-11h24l-9 11z', '#fff3ad') +
    part('M8-6l9-11v21l-9 11z', '#efcd55') +
    part('M-17-6h25v21h-25z', '#fde57e') +
    part('M-4-12q-5-12 4-14 8 0 7 8-1 5-6 6z', '#fde57e') +
    stroke('M0-13q-2-7 2-8t2 4', '#c9a23a', 1.2) +
    glint('M-13-2v9', 2.4),
);

export const MILL: Art = art(
  BOX,
  part('M-12 25q0-8 4-16t-1-19h18q-5 11-1 19t4 16z', '#7a4a2b') +
    part('M-13 24h26v6h-26z', '#a3b1c2') +
    part('M-8-13q-7-12 8-12t8 12z', '#8f5a34') +
    part('M-3-25q0-5 3-5t3 5z', '#a3b1c2') +
    part('M-9-13h18v4h-18z', '#a3b1c2') +
    glint('M-4-4q1 8-3 20', 2.2) +
    stroke('M-19 28h0M-17 22h0M-21 17h0M18 28h0M20 22h0M17 17h0', '#3d352e', 3.2),
);
