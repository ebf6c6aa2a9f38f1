import { type Art, art, PALETTE, tones } from '@splodge/view';

/** Each picture of foam or of a bubble is this many cells in radius. */
export const DRAWN_RADIUS = 10;

type Circle = readonly [x: number, y: number, radius: number];

// biome-ignore format: one cluster to a row, from back to front
const CLUSTERS: readonly (readonly Circle[])[] = [
  [[-5, -4, 4.6], [3.5, -5.5, 4], [6, 2.5, 4.4], [-4.5, 5, 4.8], [1.5, 7.5, 2.8], [0, 0, 5.2], [-8.4, 0.8, 2.2], [4.6, -1.6, 1.8]],
  [[0, -6, 4.2], [-6.2, -1, 4], [5.4, -1.5, 5], [-2, 4.6, 5.4], [5, 6, 3.2], [-1.5, -1.5, 3.4], [-5.6, -6.2, 2.2], [2.4, 2.2, 2]],
  [[-3.5, -3.5, 6.4], [5.5, -4.5, 3.4], [4, 4, 5.6], [-5, 5.4, 3.6], [8, -0.2, 2.2], [1.4, -0.6, 2.6], [-1, 8, 2], [-2, 3, 1.6]],
];
const BOX = [-12, -12, 24, 24] as const;

function foamBubble([x, y, r]: Circle): string {
  return `<g transform="translate(${x} ${y})"><circle r="${r}" fill="#e8eff8" stroke="#c3d2e6" stroke-width=".45"/><circle cx="${-0.12 * r}" cy="${-0.14 * r}" r="${0.8 * r}" fill="#fdfeff"/><circle cx="${-0.36 * r}" cy="${-0.4 * r}" r="${0.22 * r}" fill="#fff"/></g>`;
}

/** The rims are all drawn first, so that a whole pile has one outline. */
export const FOAM: readonly { rim: Art; body: Art }[] = CLUSTERS.map((circles) => ({
  rim: art(
    BOX,
    circles
      .map(([x, y, r]) => `<circle cx="${x}" cy="${y}" r="${r + 0.8}" fill="#8fa3c2"/>`)
      .join(''),
  ),
  body: art(BOX, circles.map(foamBubble).join('')),
}));

const FILM = `<defs><radialGradient id="f"><stop offset=".55" stop-color="#cfeeff" stop-opacity=".1"/><stop offset=".86" stop-color="#8fd2f5" stop-opacity=".34"/><stop offset="1" stop-color="#8b9cf0" stop-opacity=".7"/></radialGradient></defs><circle r="10" fill="url(#f)" stroke="#6f9fd8" stroke-width=".4"/><g fill="none" stroke-width="1.3" opacity=".62"><path d="M8.6-1a8.7 8.7 0 0 1-4.5 8.6" stroke="#ff8fd0"/><path d="M2 8.4a8.7 8.7 0 0 1-8.4-2.6" stroke="#ffe066"/><path d="M0-8.7a8.7 8.7 0 0 1 7.6 4.5" stroke="#6fe8c0"/></g>`;
const GLINT =
  '<g fill="none" stroke="#fff"><path d="M-7-2.6a7.5 7.5 0 0 1 3.6-4" stroke-width="1.9"/><path d="M-7.4.6h0" stroke-width="1.4"/><path d="M6 3.4a7 7 0 0 1-2 2.3" stroke-width=".9" opacity=".7"/></g>';

/** The colours swirl round the film, and the glint stays with the light. */
export const BUBBLE_FILM: Art = art(BOX, FILM);
export const BUBBLE_GLINT: Art = art(BOX, GLINT);

export const POP: Art = art(
  BOX,
  Array.from(
    { length: 9 },
    (_, n) =>
      `<path d="M${8 + (n % 2)} 0h2" transform="rotate(${40 * n})" stroke="#7fbcec" stroke-width="1"/>`,
  ).join(''),
);

const PLASTIC = tones(PALETTE.pink);
const WAND_BODY = `<g fill="none"><g stroke="${PLASTIC.outline}"><circle r="9.5" stroke-width="6"/><path d="M0 11v30" stroke-width="6.4"/><circle cy="45" r="3.6" stroke-width="5.4"/></g><g stroke="${PLASTIC.base}"><circle r="9.5" stroke-width="3.4"/><path d="M0 11v30" stroke-width="3.8"/><circle cy="45" r="3.6" stroke-width="2.8"/></g><path d="M-9.3-2a9.5 9.5 0 0 1 6-7M-.5 17v15" stroke="${PLASTIC.light}" stroke-width="1.4"/></g><circle r="6.5" fill="#bfe6ff" opacity=".5"/>`;

/** Its ring is at (0, 0). */
export const WAND: Art = art([-14, -14, 28, 67], WAND_BODY);

export const WAND_ICON: Art = art(
  [-32, -32, 64, 64],
  `<g transform="translate(-7 -5) rotate(28) scale(.75)">${WAND_BODY}</g><g transform="translate(16 -16) scale(1.4)">${FILM}${GLINT}</g><g transform="translate(19 10) scale(.85)">${FILM}${GLINT}</g><g transform="translate(-17 -24) scale(.6)">${FILM}${GLINT}</g>`,
);
