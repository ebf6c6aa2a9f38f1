import { type Art, art, PALETTE, tones } from '@splodge/view';

const SHEET = tones(PALETTE.cream);

/** One wing, to the right of x = 0. */
const WING =
  `<path d="M1-2C3-18 16-23 22-17c5 6-1 15-11 17z" fill="${PALETTE.pink}"/>` +
  `<path d="M1 0c12-2 20 4 18 12-2 7-15 7-18-6z" fill="${PALETTE.teal}"/>` +
  `<circle cx="14" cy="-12" r="3.6" fill="${PALETTE.yellow}"/><circle cx="11" cy="9" r="2.6" fill="${PALETTE.yellow}"/>` +
  `<path d="M0-8v20M0-8q1-8 5-11" fill="none" stroke="${PALETTE.purple}" stroke-width="2.6"/>`;

function half(fill: string): string {
  return `<path d="M0-26h29v50H0z" fill="${fill}" stroke="${SHEET.outline}" stroke-width="1.4"/>${WING}`;
}

/** A sheet that is half open on a butterfly, under an arrow that turns it over. */
export const FOLD_ICON: Art = art(
  [-34, -45, 68, 72],
  `<g transform="scale(-1 1)">${half('#fff')}</g><g transform="skewY(-14) scale(.86 1)">${half(SHEET.base)}</g>` +
    `<path d="M14-35C7-44-8-44-15-33" fill="none" stroke="${PALETTE.slate}" stroke-width="3"/>` +
    `<path d="M-19-28l.5-10 8.5 5.5z" fill="${PALETTE.slate}" stroke="${PALETTE.slate}" stroke-width="1.4"/>`,
);

/** Plain white, to be tinted. */
export const BLANK: Art = art(
  [0, 0, 8, 8],
  '<rect x="-4" y="-4" width="16" height="16" fill="#fff"/>',
);

/** A shadow that fades towards +x. */
export const SHADE: Art = art(
  [0, 0, 64, 96],
  '<linearGradient id="fade"><stop stop-color="#2e1830"/><stop offset=".5" stop-color="#2e1830" stop-opacity=".35"/><stop offset="1" stop-color="#2e1830" stop-opacity="0"/></linearGradient><rect y="-4" width="64" height="104" fill="url(#fade)"/>',
);
