import { type Art, art, PALETTE, tones } from '@splodge/view';

// The fan's hub is at (0, 0), and its cage is 25 cells in radius.
export const CAGE_RADIUS = 25;

const BODY = tones(PALETTE.teal);
const BLADE = tones(PALETTE.yellow);
const HUB = tones(PALETTE.red);
const SKY = tones('#7cc4ee');

function around(count: number, shape: string): string {
  const turned = (_: unknown, at: number): string =>
    `<g transform="rotate(${(360 * at) / count})">${shape}</g>`;
  return Array.from({ length: count }, turned).join('');
}

const FOOT = 'M-17 44q0-9 12-10l1-12h8l1 12q12 1 12 10 0 2-2 2h-30q-2 0-2-2z';

export const STAND: Art = art(
  [-27, -27, 54, 75],
  `<path d="${FOOT}" fill="${BODY.base}"/>` +
    `<path d="M1 22h3l1 12q12 1 12 10 0 2-2 2h-6q2-9-7-11z" fill="${BODY.shade}"/>` +
    `<path d="${FOOT}" fill="none" stroke="${BODY.outline}" stroke-width="1.4"/>` +
    `<path d="M-13 41.5q1.5-3.5 6-4.3" fill="none" stroke="${BODY.light}" stroke-width="1.8"/>` +
    `<circle cy="40.5" r="2.6" fill="${HUB.base}" stroke="${HUB.outline}" stroke-width=".9"/>` +
    '<circle r="24" fill="#dff2fb" opacity=".8"/>',
);

const PETAL = 'M-2-3c-7-4-10-12-5-16 5-4 15-2 16 4 .5 5-4 8-6 13z';

export const BLADES: Art = art(
  [-23, -23, 46, 46],
  around(
    4,
    `<path d="${PETAL}" fill="${BLADE.base}"/>` +
      `<path d="M1-2.5q4-10 1-18.2 6 1 7 5.7 .5 5-4 8-6 13z" fill="${PALETTE.orange}" opacity=".5"/>` +
      `<path d="${PETAL}" fill="none" stroke="${BLADE.outline}" stroke-width="1.1"/>`,
  ),
);

export const CAGE: Art = art(
  [-28, -28, 56, 56],
  `<g fill="none" stroke="${BODY.shade}" stroke-width=".7" opacity=".75">${around(12, '<path d="M0-5v-19"/>')}<circle r="14.5"/></g>` +
    `<circle r="24.5" fill="none" stroke="${BODY.outline}" stroke-width="5.4"/>` +
    `<circle r="24.5" fill="none" stroke="${BODY.base}" stroke-width="2.8"/>` +
    `<path d="M-23-8.4a24.5 24.5 0 0 1 16-15" fill="none" stroke="${BODY.light}" stroke-width="1.7"/>` +
    `<circle r="5.6" fill="${HUB.base}" stroke="${HUB.outline}" stroke-width="1.2"/>` +
    '<path d="M-3-.8q.4-2 2.3-2.4" fill="none" stroke="#fff" stroke-width="1.3" opacity=".8"/>',
);

const CURL = 'M-17 1q8-3 16-.5 7 2 12 .3a4.6 4.6 0 1 0-5.5-5.6q-.3 2.6 2.3 2.8M-11 6q6-1.5 13 .5';

/** A curl of wind that flies along +x. Its pale edge shows it on dark paint, and its blue on bare paper. */
export const GUST: Art = art(
  [-20, -11, 38, 21],
  `<g fill="none"><path d="${CURL}" stroke="#fff" stroke-width="3.4" opacity=".75"/><path d="${CURL}" stroke="${SKY.base}" stroke-width="1.7"/></g>`,
);

export const FAN_ICON: Art = art(
  [-30, -30, 88, 79],
  `${STAND.body}${BLADES.body}${CAGE.body}` +
    `<g transform="translate(42 -14) rotate(-14) scale(.85)">${GUST.body}</g>` +
    `<g transform="translate(42 12) rotate(14) scale(.85 -.85)">${GUST.body}</g>`,
);
