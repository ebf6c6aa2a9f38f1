import { type Art, art, PALETTE, tones } from '@splodge/view';

const { ink } = PALETTE;
const BOX: Art['box'] = [-11, -11, 22, 22];
/** The parts of an eye are drawn for this radius. */
export const EYE_RADIUS = 10;

export const WHITE: Art = art(
  BOX,
  `<circle r="10" fill="#dfe3ee" stroke="${ink}" stroke-width="1"/><circle cx="-.7" cy="-.9" r="8.4" fill="#fff"/>`,
);
export const PUPIL: Art = art(
  BOX,
  `<circle r="5.2" fill="#241d2e"/><circle cx="-1.8" cy="-2" r="1.5" fill="#fff"/>`,
);
/** It hangs from (0, 0), so that squashing it opens the eye. */
export const LID: Art = art(
  [-11, -1, 22, 22],
  `<circle cy="10" r="10" fill="#f3e6d2" stroke="${ink}" stroke-width="1"/><path d="M-7 12Q0 18 7 12" fill="none" stroke="${ink}" stroke-width="1.7"/>`,
);

const [pink, blue, green] = [PALETTE.pink, PALETTE.blue, PALETTE.green].map(tones);
export const HEART: Art = art(
  [-7, -7, 14, 14],
  `<path d="M0 5.6C-10-1-4-8.6 0-3C4-8.6 10-1 0 5.6Z" fill="${pink.base}" stroke="${pink.outline}" stroke-width=".7"/>`,
);
export const SNORE: Art = art(
  [-6, -6, 12, 12],
  `<g fill="none"><path d="M-3-3.5H3L-3 3.5H3" stroke="#fff" stroke-width="3.2"/><path d="M-3-3.5H3L-3 3.5H3" stroke="${blue.base}" stroke-width="1.7"/></g>`,
);

function eye(x: number, y: number, scale: number, lookX: number, lookY: number): string {
  return `<g transform="translate(${x} ${y}) scale(${scale})">${WHITE.body}<g transform="translate(${lookX} ${lookY})">${PUPIL.body}</g></g>`;
}

export const EYES: Art = art(
  [-22, -13, 44, 26],
  eye(-10.5, 1, 0.95, 2.6, 2.8) + eye(9.5, 0, 1.1, -2.4, -3),
);

/** A child's monster, waving. */
export const MONSTER: Art = art(
  [-24, -26, 48, 52],
  `<g fill="none" stroke="${green.outline}" stroke-width="2.4"><path d="M-6 10L-10 22h-5M6 10l5 10 5-2M-14 0l-8-7M14-2l7-11M-7-15l-3-8M6-16l4-7"/>
  <path d="M0-17C12-18 17-8 15 2S6 14-2 13S-17 6-15-4S-8-16 0-17Z" fill="${green.light}"/><path d="M-6 4Q0 10 7 3" stroke-width="1.8"/></g>
  ${eye(-5.5, -6, 0.5, 2, 2)}${eye(5, -7, 0.58, 2, -1)}`,
);
