import { type Art, art, PALETTE, tones } from '@splodge/view';

const green = tones('#63bd4a');
const seed = tones('#a9552e');
const cream = tones(PALETTE.cream);
const sky = tones('#9fd8f7');
const red = tones(PALETTE.red);
const sun = tones(PALETTE.yellow);

export const SEED: Art = art(
  [-2.2, -1.6, 4.4, 3.2],
  `<ellipse cx=".25" cy=".3" rx="1.6" ry="1" fill="#3a3047" opacity=".25"/>
  <ellipse rx="1.5" ry=".9" fill="${seed.base}" stroke="${seed.outline}" stroke-width=".25"/>
  <path d="M-.8-.25q.4-.3 1-.25" fill="none" stroke="${seed.light}" stroke-width=".35"/>`,
);

const LEAF_BODY = `
  <path d="M0 0C1.5-1 3-3.3 6-3.2C8.5-3.1 9.6-1.4 9.6 0S8.5 3.1 6 3.2C3 3.3 1.5 1 0 0Z" fill="${green.base}"/>
  <path d="M0 0H9.6C9.6 1.4 8.5 3.1 6 3.2C3 3.3 1.5 1 0 0Z" fill="#45a244"/>
  <path d="M0 0C1.5-1 3-3.3 6-3.2C8.5-3.1 9.6-1.4 9.6 0S8.5 3.1 6 3.2C3 3.3 1.5 1 0 0Z" fill="none" stroke="#2c6b35" stroke-width=".5"/>
  <path d="M1 0H7M4.3-1.7Q5.6-2.4 7-2" fill="none" stroke="${green.light}" stroke-width=".55"/>`;

/** Its stalk is at (0, 0), and it points to the right. */
export const LEAF: Art = art([-0.6, -3.8, 10.8, 7.6], LEAF_BODY);

/** Cells from a stem's root, at (0, 0), up to its tip. */
export const STEM_LENGTH = 20;
export const STEM: Art = art(
  [-3, -21.2, 6, 22.4],
  `<g fill="none"><path d="M0 0C-3-6 2.4-12 0-20" stroke="#6f9c4b" stroke-width="1.7"/>
  <path d="M0 0C-3-6 2.4-12 0-20" stroke="#e2f3b8" stroke-width="1"/></g>`,
);

function sprout(x: number, y: number, scale: number): string {
  return `<g transform="translate(${x} ${y}) scale(${scale})"><path d="M0 0q-1.5-6 0-12" fill="none" stroke="#4f9a3f" stroke-width="1.6"/>
    <g transform="translate(0 -12)"><g transform="rotate(-28)">${LEAF_BODY}</g><g transform="scale(-1 1) rotate(-28)">${LEAF_BODY}</g></g></g>`;
}

/** It stands upright, torn open at the top, with its mouth at (0, −27). */
export const PACKET: Art = art(
  [-24, -33, 48, 66],
  `<path d="M-20-26l5 2.5 5-3.5 5 3 5-3 5 3 5-3 5 3.5 5-2.5V27q0 3-3 3h-34q-3 0-3-3Z" fill="${cream.base}" stroke="${cream.outline}" stroke-width="1.5"/>
  <path d="M-19.2-19h38.4v6h-38.4ZM-19.2 24h38.4v3q0 2.2-2.2 2.2h-34q-2.2 0-2.2-2.2Z" fill="${PALETTE.green}"/>
  <rect x="-15" y="-9.5" width="30" height="30" rx="6" fill="${sky.light}" stroke="${sky.shade}"/>
  <path d="M-14.5 14q14.5-4 29 0q0 6-5.5 6h-18q-5.5 0-5.5-6Z" fill="${PALETTE.brown}"/>${sprout(0, 15, 1.3)}
  <g fill="${seed.base}" stroke="${seed.outline}" stroke-width=".6"><ellipse cx="-7" cy="-30" rx="2.6" ry="1.6"/><ellipse cx="2" cy="-30.5" rx="1.7" ry="2"/><ellipse cx="10" cy="-29.5" rx="2.6" ry="1.6"/></g>`,
);

const RAYS = Array.from(
  { length: 10 },
  (_, n) => `<path transform="rotate(${36 * n})" d="M-2.6-11L0-16.5L2.6-11Z"/>`,
).join('');
const FACE = `<path d="M-3.6-1.5v.4M3.6-1.5v.4" stroke="${PALETTE.ink}" stroke-width="2"/><path d="M-3.5 3q3.5 3.4 7 0" fill="none" stroke="${PALETTE.ink}" stroke-width="1.2"/>`;
const SUN_BODY = `<g fill="${PALETTE.orange}" stroke="${PALETTE.orange}" stroke-width="1.4">${RAYS}</g>
  <circle r="10.5" fill="${sun.base}" stroke="#d9781f" stroke-width="1.2"/>${FACE}`;
const MOON_BODY = `<circle r="15" fill="#3d4a8f" stroke="#272e63" stroke-width="1.2"/>
  <path d="M1-10.5A10.5 10.5 0 1 0 9 6.5A9.5 9.5 0 0 1 1-10.5Z" fill="#fff0b3"/>
  <path d="M6.5-6l1 2.3 2.3 1-2.3 1-1 2.3-1-2.3-2.3-1 2.3-1Z" fill="#fff"/>`;
const BOX = [-32, -32, 64, 64] as const;

function at(x: number, y: number, scale: number, body: string): string {
  return `<g transform="translate(${x} ${y}) scale(${scale})">${body}</g>`;
}

export const SUN: Art = art([-18, -18, 36, 36], SUN_BODY);
export const MOON: Art = art([-18, -18, 36, 36], MOON_BODY);

/** An alarm clock, with one hour marked on its face. */
export const HOUR_ICON: Art = art(
  BOX,
  `<path d="M-13 21l-5 7M13 21l5 7" stroke="${PALETTE.ink}" stroke-width="4"/>
  <path d="M-25-13a10 10 0 0 1 15-12ZM25-13a10 10 0 0 0-15-12Z" fill="${sun.base}" stroke="${sun.outline}" stroke-width="1.4"/>
  <circle cy="2" r="24" fill="${red.base}" stroke="${red.outline}" stroke-width="1.5"/>
  <circle cy="2" r="18.5" fill="${cream.base}" stroke="${red.outline}"/>
  <path d="M0 2V-16A18 18 0 0 1 15.6-7Z" fill="${sun.base}"/>
  <path d="M15 2h-1.5M-15 2h1.5M0 17v-1.5" stroke="${PALETTE.slate}" stroke-width="2"/>
  <path d="M0-12V2L8.5-3" fill="none" stroke="${PALETTE.ink}" stroke-width="2.8"/>`,
);

/** A sun and a moon that chase each other round. */
export const DAY_ICON: Art = art(
  BOX,
  `<g fill="none" stroke="${PALETTE.teal}" stroke-width="3.2"><path d="M10-23Q23-20 24-8M19.5-12l4.5 5 4.5-5.5M-9 24Q-22 22-23 11M-18.5 15l-4.5-5-4.5 5.5"/></g>
  ${at(13, 14, 1.02, MOON_BODY)}${at(-11, -11, 1.15, SUN_BODY)}`,
);

/** Three suns. */
export const THREE_DAYS_ICON: Art = art(
  BOX,
  at(0, -15, 0.92, SUN_BODY) + at(-16, 13, 0.92, SUN_BODY) + at(16, 13, 0.92, SUN_BODY),
);
