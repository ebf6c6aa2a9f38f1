import { type Art, art, gouache, PALETTE } from '@splodge/view';
import { PLUMAGES } from './plumage';

const [{ head, body, wing, bar, green, purple }] = PLUMAGES;
const line = (path: string, colour: string, width: number): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
const LEGS = 'M31 48l-2 11m-4 1l4-1 6 1M39 47l4 11m-4 2l4-2 6-1';

/** It is seen from the side. From above, as on the page, a child takes it for a fish. */
export const pigeonIcon: Art = art(
  [0, 0, 64, 64],
  [
    line(LEGS, '#9c4152', 4.2) + line(LEGS, '#f58f94', 2.2),
    gouache('M18 33L2 37q0 7 5 9l17-1z', body.base, line('M3 35q0 8 6 12', bar.base, 6), 1.5),
    gouache('M53 10l9 5-9 3z', PALETTE.orange, '', 1),
    gouache(
      'M35 14c0-14 21-14 20 1 0 5-2 6 0 12 4 15-7 24-21 24-10 0-17-6-21-15 10-3 22-8 22-22z',
      body.base,
      `<path d="M30 0h30v20H30z" fill="${head.base}"/>` +
        line('M31 24q12 8 26 3', purple.base, 5) +
        line('M32 19q11 7 24 3', green.base, 5),
    ),
    gouache(
      'M10 39c9-4 17-12 26-10s9 13-1 15c-8 2-18 0-25-5z',
      wing.base,
      line('M19 32q-1 8 3 13M26 29q-2 9 2 17', bar.base, 3),
      2,
    ),
    `<circle cx="47" cy="12" r="4" fill="#fff"/><circle cx="47.8" cy="12" r="2.4" fill="${PALETTE.ink}"/>`,
  ].join(''),
);
