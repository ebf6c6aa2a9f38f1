import { type Art, art, PALETTE, tones } from '@splodge/view';
import { face, gleam } from './stickers/cut';

const { red, orange, yellow, green, teal, blue, purple, pink } = PALETTE;

export const CONFETTI_COLOURS: readonly string[] = [
  red,
  orange,
  yellow,
  green,
  teal,
  blue,
  purple,
  pink,
];

const STAR = 'M0-10l3 6.2 6.8 1-4.9 4.7 1.2 6.8-6.1-3.2-6.1 3.2 1.2-6.8-4.9-4.7 6.8-1z';
const HEART = 'M0 8.5c-13-8-10-17-4.5-16.5q3.3.3 4.5 3.5 1.2-3.2 4.5-3.5c5.5-.5 8.5 8.5-4.5 16.5z';
const DISC = 'M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0z';
const FLOWER =
  'M-2.9-4a3.7 3.7 0 1 1 5.8 0 3.7 3.7 0 1 1 1.8 5.5 3.7 3.7 0 1 1-4.7 3.4 3.7 3.7 0 1 1-4.7-3.4 3.7 3.7 0 1 1 1.8-5.5z';
const MOON = 'M3-9a9.2 9.2 0 1 0 6 12 7.5 7.5 0 0 1-6-12z';
const STRIP = 'M-10-4.5h20v9h-20z';

/** Pictures of bits are this many cells in radius. */
export const DRAWN_RADIUS = 10;
export const BOX = [-13, -13, 26, 26] as const;

/** White, so that a tint gives them their colour. They are drawn small, as they are seen. */
export const CONFETTI_RADIUS = 3;
export const CONFETTI: readonly Art[] = [DISC, STRIP, STAR, STRIP].map((path) =>
  art(
    [-4, -4, 8, 8],
    `<path d="${path}" transform="scale(.32)" fill="#fff" stroke="#c4bcc8" stroke-width="1.2"/>`,
  ),
);

/** A shape on a white backing that is cut round it. */
function sticker(path: string, colour: string, inside: string): string {
  const { base, outline } = tones(colour);
  return `<path d="${path}" fill="#fff" stroke="#cfc6cf" stroke-width="4.6"/><path d="${path}" fill="#fff" stroke="#fff" stroke-width="4"/><path d="${path}" fill="${base}" stroke="${outline}" stroke-width=".55"/>${inside}`;
}

const STICKER_BODIES = [
  sticker(STAR, yellow, face(0, 0.2, 0.68) + gleam('M-1.3-5l1-2.2')),
  sticker(HEART, red, face(0, -0.3, 0.8) + gleam('M-7-3.2q.2-2.4 2-2.8')),
  sticker(
    FLOWER,
    pink,
    `<circle r="4.2" fill="${yellow}" stroke="${tones(yellow).outline}" stroke-width=".5"/>${face(0, -0.1, 0.58)}${gleam('M-2-6.8q.3-1.4 1.6-1.8')}`,
  ),
  sticker(DISC, '#7ccf5a', face(0, 0, 1.2) + gleam('M-7-3.2q1-2.6 3.4-3.8')),
  sticker(MOON, '#8fb8f5', face(-2.6, 2, 0.7) + gleam('M-6.6-2.6q.8-2.4 2.8-3.6')),
];
export const STICKERS: readonly Art[] = STICKER_BODIES.map((body) => art(BOX, body));

export const STICKER_ICON: Art = art(
  [-20, -20, 40, 40],
  `<g transform="translate(7.5 7) rotate(14) scale(.95)">${STICKER_BODIES[1]}</g><g transform="translate(-6 -5.5) rotate(-14) scale(1.1)">${STICKER_BODIES[0]}</g>`,
);

const CONE = tones(purple);
/** Its mouth is at (0, 0), and it points up. */
const POPPER_BODY = `<path d="M-12 0l12 36 12-36z" fill="${CONE.base}"/><path d="M-9.7 7l18 4.2-1.7 5-14.6-4zM-5.6 19l9.9 4-1.6 4.7-6.6-3.7z" fill="${yellow}"/><path d="M-12 0l12 36 12-36" fill="none" stroke="${CONE.outline}" stroke-width="1.4"/><ellipse rx="12" ry="4.5" fill="${CONE.shade}" stroke="${CONE.outline}" stroke-width="1.4"/>`;
export const POPPER: Art = art([-14, -6, 28, 44], POPPER_BODY);

const SPRAYED = [
  [-15, -12],
  [-6, -13],
  [4, -11],
  [14, -13],
  [-12, -23],
  [-1, -22],
  [10, -23],
  [19, -22],
  [-5, -31],
  [5, -32],
]
  .map(([x, y], n) => {
    const { base, outline } = tones(CONFETTI_COLOURS[(3 * n) % CONFETTI_COLOURS.length]);
    return `<path d="${[STRIP, DISC, STAR][n % 3]}" transform="translate(${x} ${y}) rotate(${67 * n}) scale(${n % 3 === 1 ? 0.32 : 0.44})" fill="${base}" stroke="${outline}" stroke-width="1.6"/>`;
  })
  .join('');
export const CONFETTI_ICON: Art = art(
  [-30, -32, 62, 62],
  `<g transform="rotate(40)">${POPPER_BODY}${SPRAYED}</g>`,
);
