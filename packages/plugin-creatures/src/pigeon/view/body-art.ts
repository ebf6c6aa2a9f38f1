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

/** A ruff of round feathers that ends behind (x, 0) and is `half` wide each way. */
function ruff(x: number, half: number, depth: number, feathers: number): string {
  const at = (share: number, out: number): string => {
    const angle = Math.PI * share;
    return `${(x - out * depth * Math.sin(angle)).toFixed(2)} ${(-out * half * Math.cos(angle)).toFixed(2)}`;
  };
  const edge = Array.from(
    { length: feathers },
    (_, i) => `Q${at((i + 0.5) / feathers, 1.24)} ${at((i + 1) / feathers, 1)}`,
  );
  return `M${at(0, 1)} ${edge.join(' ')} C${x + 4} ${half} 7.4 4.6 7.4 0 C7.4 -4.6 ${x + 4} ${-half} ${at(0, 1)}Z`;
}

export const neckArt = artFor(({ green, purple }: Plumage) =>
  art(
    [-10, -10, 19, 20],
    `<path d="${ruff(-0.5, 8.4, 6.8, 7)}" fill="${purple.base}" stroke="${purple.outline}" stroke-width=".6"/>
    <path d="${scallops(
      [
        [-5.2, -2.6],
        [-5.9, 0],
        [-5.2, 2.6],
        [-3.4, -5.2],
        [-3.4, 5.2],
      ],
      0.7,
    )}" fill="none" stroke="${purple.light}" stroke-width=".55"/>
    <path d="${ruff(1, 7.3, 5.2, 6)}" fill="${green.base}" stroke="${green.shade}" stroke-width=".45"/>
    <path d="${scallops(
      [
        [-2.2, -1.4],
        [-2.2, 1.4],
        [-1, -4],
        [-1, 4],
        [1.4, -5.7],
        [1.4, 5.7],
      ],
      0.75,
    )}" fill="none" stroke="${green.light}" stroke-width=".65"/>`,
  ),
);

export const headArt = artFor(({ head }: Plumage) =>
  art(
    [-8, -7.5, 21, 15],
    `<path d="M5 -2.1 Q9.4 -1.7 11.6 -.3 Q11.9 0 11.6 .3 Q9.4 1.7 5 2.1Z" fill="${beak.base}" stroke="${beak.outline}" stroke-width=".55"/>
    <path d="M8.6 -.2 H10.4" stroke="${beak.light}" stroke-width=".6"/>
    <path d="M6.8 0 C6.8 3.4 3.4 6.3 -.4 6.3 C-3.4 6.3 -5.4 4.4 -5.9 2.2 L-6.9 1.3 L-6.1 .7 L-7.2 0 L-6.1 -.7 L-6.9 -1.3 L-5.9 -2.2
      C-5.4 -4.4 -3.4 -6.3 -.4 -6.3 C3.4 -6.3 6.8 -3.4 6.8 0Z" fill="${head.shade}" stroke="${head.outline}" stroke-width=".65"/>
    <ellipse cx=".5" rx="5.6" ry="5.2" fill="${head.base}"/>
    <ellipse cx="-1.2" rx="3" ry="2" fill="${head.light}" opacity=".75"/>
    <path d="M5.4 0 C4.8 -2.2 7.6 -2.2 7.9 0 C7.6 2.2 4.8 2.2 5.4 0Z" fill="#fffaf0" stroke="${head.outline}" stroke-width=".35"/>`,
  ),
);

const EYE_BOX = [-3.2, -3.2, 6.4, 6.4] as const;

export const eyeArt: Art = art(
  EYE_BOX,
  `<circle r="2.55" fill="#fffaf0" stroke="${PALETTE.ink}" stroke-width=".4"/>
  <circle cx=".35" r="1.9" fill="${PALETTE.orange}"/><circle cx=".45" r="1.35" fill="${PALETTE.ink}"/>`,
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
    `<circle r="2.4" fill="${head.base}" stroke="${head.outline}" stroke-width=".4"/>
    <path d="M-1.8 0 Q0 1.8 1.8 0" fill="none" stroke="${PALETTE.ink}" stroke-width=".65"/>`,
  ),
);

const TOE_LINES = 'M-6 0 H5.4 M0 0 L4.2 -3.1 M0 0 L4.2 3.1';

export const footArt: Art = art(
  [-7.5, -4.5, 14.5, 9],
  `<path d="${TOE_LINES}" fill="none" stroke="${coral.outline}" stroke-width="2.2"/>
  <path d="${TOE_LINES}" fill="none" stroke="${coral.base}" stroke-width="1.3"/>
  <path d="M2.4 0 H4.6 M2.2 -1.6 L3.7 -2.7 M2.2 1.6 L3.7 2.7" stroke="${coral.light}" stroke-width=".45"/>`,
);

/** Head, body and tail in one piece, so that their shadows do not pile up. */
export const silhouetteArt: Art = art(
  [-31, -13, 57, 26],
  `<path d="M21 0 C21 5 17 6.5 13 7 C9 11 5 12 0 12 C-8 12 -14 7 -19 5 L-28 5 Q-31 0 -28 -5 L-19 -5
    C-14 -7 -8 -12 0 -12 C5 -12 9 -11 13 -7 C17 -6.5 21 -5 21 0Z M20 -1.6 L25 0 L20 1.6Z"/>`,
);
