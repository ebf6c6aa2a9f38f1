import { type Art, art, PALETTE, tones } from '@splodge/view';

const steel = tones(PALETTE.steel);
const wood = tones(PALETTE.wood);
const grip = tones(PALETTE.red);
const spark = tones(PALETTE.yellow);

const HEAD = `M-7 -1.6 V-7 Q-7 -8.6 -4.6 -9.6 Q-3.6 -11.6 -5 -13.4 Q-7 -14 -7 -16 V-26
  Q-7 -41 11.5 -45.5 Q13.4 -45.6 12.2 -43.8 Q5.4 -37.6 5.2 -31 Q5.2 -28.4 7 -27.6 V-16
  Q7 -14 5 -13.4 Q3.6 -11.6 4.6 -9.6 Q7 -8.6 7 -7 V-1.6 Q7 1 0 1 Q-7 1 -7 -1.6Z`;

const BODY = `
  <path d="M-9.4 -23 Q-9.4 -24.2 -8 -24.2 H8 Q24 -23.4 42 -25 V-17 Q24 -18.6 8 -17.8 H-8 Q-9.4 -17.8 -9.4 -19Z"
    fill="${wood.base}" stroke="${wood.outline}" stroke-width=".8"/>
  <path d="M8 -19 Q24 -19.8 41 -18.4" fill="none" stroke="${wood.shade}" stroke-width="1.4"/>
  <path d="M11 -22.7 Q24 -22.3 37 -23.2" fill="none" stroke="${wood.light}" stroke-width="1.1"/>
  <path d="M41 -26 Q56 -25.6 69 -27 Q74.5 -27 74.5 -21 Q74.5 -15 69 -15 Q56 -16.4 41 -16 Q39 -21 41 -26Z"
    fill="${grip.base}" stroke="${grip.outline}" stroke-width=".8"/>
  <path d="M42 -17.4 Q56 -17.8 69 -16.5 Q71.6 -16.6 72.6 -18.6" fill="none" stroke="${grip.shade}" stroke-width="1.9"/>
  <path d="M47 -25 q-1.2 4 0 8 M52 -25 q-1.2 4 0 8 M57 -25.2 q-1.2 4.2 0 8.4 M62 -25.4 q-1.2 4.4 0 8.8"
    fill="none" stroke="${grip.shade}" stroke-width=".7"/>
  <path d="M43.5 -24 Q56 -23.7 66 -24.7" fill="none" stroke="${grip.light}" stroke-width="1.3"/>
  <circle cx="69.6" cy="-21" r="1.5" fill="${grip.outline}"/>
  <path d="M-4 -32 Q-1 -43 14.6 -42 Q16 -41.4 14.6 -40.6 Q7 -37.6 5 -30Z"
    fill="${steel.shade}" stroke="${steel.outline}" stroke-width=".8"/>
  <path d="${HEAD}" fill="${steel.base}"/>
  <path d="M7 -27.6 V-16 Q7 -14 5 -13.4 Q3.6 -11.6 4.6 -9.6 Q7 -8.6 7 -7 V-1.6 Q7 1 0 1 Q3.6 -.6 3.6 -3
    V-7 Q1 -11 2 -13.4 Q3.6 -15 3.6 -17 V-26 Q1 -35 12.2 -43.8 Q5.4 -37.6 5.2 -31 Q5.2 -28.4 7 -27.6Z" fill="${steel.shade}"/>
  <path d="M-4.4 -17 V-26 Q-4.2 -35 2 -39.6 M-4.4 -2.8 V-6.2" fill="none" stroke="${steel.light}" stroke-width="2.2"/>
  <path d="M-4.5 -22 V-26 Q-4.4 -29 -3.6 -31" fill="none" stroke="#fff" stroke-width="1"/>
  <path d="M-5 -13.4 Q0 -12.2 5 -13.4 M-4.6 -9.6 Q0 -8.4 4.6 -9.6" fill="none" stroke="${steel.outline}" stroke-width=".5" opacity=".7"/>
  <path d="${HEAD}" fill="none" stroke="${steel.outline}" stroke-width=".85"/>`;

/** From the side, as a child would draw it, with its face down and its handle to the right. */
export const hammerArt: Art = art([-11, -47, 87, 50], BODY);

export const hammerIcon: Art = art(
  [-41, -41, 82, 82],
  `<g transform="rotate(48) translate(-27 21)">${BODY}</g>`,
);

const RAYS = Array.from({ length: 9 }, (_, i) => {
  const length = i % 2 ? 16.5 : 19;
  return `<path transform="rotate(${40 * i + 10})" d="M10.5 0 L${length} -1.5 Q${length + 1.6} 0 ${length} 1.5Z"/>`;
}).join('');

export const bangArt: Art = art(
  [-22, -22, 44, 44],
  `<g fill="${spark.base}" stroke="${PALETTE.orange}" stroke-width=".6">${RAYS}</g>`,
);
