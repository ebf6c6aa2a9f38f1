// Every part is seen from above, faces +x, and is lit along its middle, so it can turn any way.
import { type Art, art, artFor, PALETTE, tones } from '@splodge/view';
import type { Plumage } from './plumage';

const coral = tones('#f2777a');
const beak = tones('#f3a65a');

/** A row of little feather edges, each bulging towards the tail. */
export function scallops(places: readonly (readonly [number, number])[], size: number): string {
  return places.map(([x, y]) => `M${x} ${y - size} q${-1.7 * size} ${size} 0 ${2 * size}`).join('');
}

const BODY =
  'M13.5 0 C13.5 7 8 11 1 11 C-7 11 -13 6 -18 3 Q-19.5 0 -18 -3 C-13 -6 -7 -11 1 -11 C8 -11 13.5 -7 13.5 0Z';

export const bodyArt = artFor(({ body, wing }: Plumage) =>
  art(
    [-20, -12, 35, 24],
    `<path d="${BODY}" fill="${body.shade}" stroke="${body.outline}" stroke-width=".7"/>
    <path d="M12 0 C12 6 7 9 1 9 C-6 9 -12 4.6 -17.6 2 V-2 C-12 -4.6 -6 -9 1 -9 C7 -9 12 -6 12 0Z" fill="${body.base}"/>
    <path d="M5 0 C5 5 -4 5.4 -14 2.4 Q-16.4 0 -14 -2.4 C-4 -5.4 5 -5 5 0Z" fill="${wing.base}"/>
    <path d="M-7 -3 Q-13 -3 -15.4 -1.4 Q-14.2 -.7 -16 0 Q-14.2 .7 -15.4 1.4 Q-13 3 -7 3 Q-9 0 -7 -3Z" fill="${wing.light}"/>
    <path d="${scallops(
      [
        [0, -1.7],
        [0, 1.7],
        [-3, 0],
      ],
      1.3,
    )}" fill="none" stroke="${body.base}" stroke-width=".5"/>`,
  ),
);

/** Its root is at (0, 0). */
export const tailFeatherArt = artFor(({ body, bar }: Plumage) => {
  const feather = 'M0 -1.4 L-15 -2.7 Q-18.4 -2.7 -18.4 0 Q-18.4 2.7 -15 2.7 L0 1.4Z';
  return art(
    [-19.5, -3.5, 20.5, 7],
    `<path d="${feather}" fill="${body.base}"/>
    <path d="M-13.4 -2.55 L-15 -2.7 Q-18.4 -2.7 -18.4 0 Q-18.4 2.7 -15 2.7 L-13.4 2.55 Q-14.8 0 -13.4 -2.55Z" fill="${bar.base}"/>
    <path d="M-3 0 H-12" stroke="${body.light}" stroke-width=".9"/>
    <path d="${feather}" fill="none" stroke="${body.outline}" stroke-width=".55"/>`,
  );
});

/** It widens from under the head, and ends in points that lie over the shoulders. */
const NECK_SIDES = 'M-3.4 -8.5 C1 -8.2 3 -5.6 6.4 -4.4 Q8.4 0 6.4 4.4 C3 5.6 1 8.2 -3.4 8.5';
const NECK_HEM = `Q-6 8.2 -5 5.9 Q-8.4 5.4 -6.6 3.4 Q-9.8 2.6 -7.6 1.1 Q-10.6 0 -7.6 -1.1
  Q-9.8 -2.6 -6.6 -3.4 Q-8.4 -5.4 -5 -5.9 Q-6 -8.2 -3.4 -8.5`;
// biome-ignore format: one row for each row of feathers
const SHIMMER = [
  [-1.8, -1.2], [-1.8, 1.2], [-1, -3.5], [-1, 3.5], [0.4, -5.3], [0.4, 5.3],
  [-4.2, 0], [-3.8, -2.5], [-3.8, 2.5], [-2.7, -5.2], [-2.7, 5.2],
] as const;

export const neckArt = artFor(({ head, green, purple }: Plumage) => {
  const id = `pigeon-neck-${head.base.slice(1)}`;
  return art(
    [-10, -10, 19, 20],
    `<radialGradient id="${id}" gradientUnits="userSpaceOnUse" cx="4.5" cy="0" r="13">
      <stop offset=".3" stop-color="${head.base}"/><stop offset=".46" stop-color="${green.base}"/>
      <stop offset=".62" stop-color="${green.base}"/><stop offset=".8" stop-color="${purple.base}"/>
    </radialGradient>
    <path d="${NECK_SIDES} ${NECK_HEM}Z" fill="url(#${id})" stroke="${purple.shade}" stroke-width=".4"/>
    <path d="${scallops(SHIMMER, 0.65)}" fill="none" stroke="#effff4" stroke-width=".45" opacity=".6"/>
    <path d="${NECK_SIDES}" fill="none" stroke="${head.outline}" stroke-width=".65"/>`,
  );
});

const SKULL =
  'M-4.2 -4.6 C-1.6 -7 3 -6.4 5.4 -3.6 Q7.2 -1.6 7.2 0 Q7.2 1.6 5.4 3.6 C3 6.4 -1.6 7 -4.2 4.6';

/** The nape has no outline, so that the head grows out of the neck. */
export const headArt = artFor(({ head }: Plumage) =>
  art(
    [-8, -7.5, 21, 15],
    `<path d="M5 -2.3 Q9.4 -1.9 11.3 -.3 Q11.6 0 11.3 .3 Q9.4 1.9 5 2.3Z" fill="${beak.base}" stroke="${beak.outline}" stroke-width=".55"/>
    <path d="M8.8 -.2 H10.2" stroke="${beak.light}" stroke-width=".6"/>
    <path d="${SKULL} C-6.8 2.2 -6.8 -2.2 -4.2 -4.6Z" fill="${head.shade}"/>
    <ellipse cx=".5" rx="6" ry="5.3" fill="${head.base}"/>
    <ellipse cx="1" rx="4.4" ry="3.8" fill="${head.light}" opacity=".3"/>
    <ellipse cx="1.4" rx="3.2" ry="2.7" fill="${head.light}" opacity=".3"/>
    <path d="${SKULL}" fill="none" stroke="${head.outline}" stroke-width=".65"/>
    <path d="M6.2 0 C5.4 -2.1 7.8 -2 8.2 0 C7.8 2 5.4 2.1 6.2 0Z" fill="#fffaf0" stroke="${head.shade}" stroke-width=".3"/>`,
  ),
);

const EYE_BOX = [-3.2, -3.2, 6.4, 6.4] as const;

export const eyeArt: Art = art(
  EYE_BOX,
  `<ellipse rx="2.45" ry="2.15" fill="#fffaf0" stroke="${PALETTE.ink}" stroke-width=".35"/>
  <ellipse cx=".4" rx="1.95" ry="1.8" fill="${PALETTE.orange}"/>
  <ellipse cx=".55" rx="1.6" ry="1.5" fill="${PALETTE.ink}"/>`,
);

export const wideEyeArt: Art = art(
  EYE_BOX,
  `<circle r="2.55" fill="#fff" stroke="${PALETTE.ink}" stroke-width=".35"/>
  <circle r="1.35" fill="${PALETTE.orange}"/><circle r=".95" fill="${PALETTE.ink}"/>`,
);

/** Never turned, so that it stays towards the light. */
export const glintArt: Art = art(
  [-1, -1, 2, 2],
  '<circle cx="-.25" cy="-.35" r=".52" fill="#fff"/>',
);

/** The right eye. */
export const shutEyeArt = artFor(({ head }: Plumage) =>
  art(
    EYE_BOX,
    `<ellipse rx="2.4" ry="2.1" fill="${head.light}" stroke="${head.outline}" stroke-width=".35"/>
    <path d="M-1.7 .2 Q0 1.6 1.7 .2" fill="none" stroke="${PALETTE.ink}" stroke-width=".65"/>`,
  ),
);

const TOE_LINES = 'M-6 0 H5.4 M0 0 L4.2 -3.1 M0 0 L4.2 3.1';

export const footArt: Art = art(
  [-7.5, -4.5, 14.5, 9],
  `<path d="${TOE_LINES}" fill="none" stroke="${coral.outline}" stroke-width="2.2"/>
  <path d="${TOE_LINES}" fill="none" stroke="${coral.base}" stroke-width="1.3"/>
  <path d="M2.4 0 H4.6 M2.2 -1.6 L3.7 -2.7 M2.2 1.6 L3.7 2.7" stroke="${coral.light}" stroke-width=".45"/>`,
);

/** These two are white, to be tinted with the paint that it carries. */
export const paintedFootArt: Art = art(
  footArt.box,
  `<path d="${TOE_LINES}" fill="none" stroke="#fff" stroke-width="1.8"/>`,
);

/** Head, body and tail in one piece, so that their shadows do not pile up. */
export const silhouetteArt: Art = art(
  [-31, -13, 57, 26],
  `<path d="M21 0 C21 5 17 6.5 13 7 C9 11 5 12 0 12 C-8 12 -14 7 -19 5 L-28 5 Q-31 0 -28 -5 L-19 -5
    C-14 -7 -8 -12 0 -12 C5 -12 9 -11 13 -7 C17 -6.5 21 -5 21 0Z M20 -1.6 L25 0 L20 1.6Z"/>`,
);
