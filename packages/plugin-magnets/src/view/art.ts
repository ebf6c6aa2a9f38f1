import { vesselArt } from '@splodge/plugin-paper/view';
import { type Art, art, fitted, heapSvg, PALETTE, tones } from '@splodge/view';
import { FILINGS_COLOUR } from '../magnet';

const [red, steel, iron] = [PALETTE.red, '#c3cedb', FILINGS_COLOUR].map(tones);

/** Its tips face +x. */
export const HORSESHOE: Art = art(
  [-19, -18, 38, 36],
  `<path d="M7-16H-1a16 16 0 0 0 0 32H7V5.5H-1a5.5 5.5 0 0 1 0-11H7z" fill="${red.base}" stroke="${red.outline}" stroke-width=".9"/>
  <path d="M6 14.2H-1q-7 0-11-5.5M6-7.2H-1q-4 0-6 3.5" fill="none" stroke="${red.shade}" stroke-width="2"/>
  <path d="M7-16h7q1.5 0 1.5 1.5v7.5q0 1.5-1.5 1.5H7zM7 5.5h7q1.5 0 1.5 1.5v7.5q0 1.5-1.5 1.5H7z" fill="${steel.base}" stroke="${steel.outline}" stroke-width=".9"/>
  <path d="M-13.8-2A13 13 0 0 1-1-13h5" fill="none" stroke="${red.light}" stroke-width="1.9"/>
  <path d="M9.5-13.3h3.5M9.5 8.2h3.5" stroke="#fff" stroke-width="1.4"/>`,
);

/** Upright, with sparks between its tips. */
export const MAGNET_ICON: Art = art(
  [-21, -25, 42, 44],
  `${fitted(HORSESHOE, 0, 0, 38, -90)}<path d="M-14-19l-2-4M-7.5-19l1-4M14-19l2-4M7.5-19l-1-4" stroke="${PALETTE.orange}" stroke-width="1.8"/>`,
);

export const SHAKER: Art = vesselArt('shaker', {
  colour: FILINGS_COLOUR,
  trim: PALETTE.steel,
  emblem: fitted(HORSESHOE, 0, 0, 17, -90),
});

const whiskers = (count: number, reach: number, colour: string): string =>
  Array.from({ length: count }, (_, n) => {
    const degrees = 250 * (n / (count - 1) - 0.5);
    const length = reach * (0.75 + 0.25 * Math.sin(n * n));
    return `<path d="M1 0h${length.toFixed(1)}" transform="rotate(${degrees.toFixed(0)})" stroke="${colour}" stroke-width=".7"/>`;
  }).join('');

/** Filings that bristle from a pole, 10 cells each way but backwards. */
export const TUFT_ART: Art = art(
  [-12, -12, 24, 24],
  whiskers(31, 10, iron.base) + whiskers(22, 6.5, iron.outline) + whiskers(9, 5, iron.light),
);

/** A heap of filings that bristles. */
export const FILINGS_ICON: Art = art(
  [0, 0, 64, 64],
  fitted(TUFT_ART, 32, 36, 78, -90) + heapSvg(FILINGS_COLOUR, fitted(TUFT_ART, 32, 56, 58, -90)),
);
