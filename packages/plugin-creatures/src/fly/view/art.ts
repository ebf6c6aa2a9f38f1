// Every part is seen from above and faces +x.
import { type Art, art, artFor, PALETTE, type Tones, tones } from '@splodge/view';

/** A bluebottle, a greenbottle and a plum one. */
export const COLOURS: readonly Tones[] = ['#3f8fd6', '#35b08c', '#9066cc'].map(tones);

const fuzz = tones('#5a5573');
const LEG = '#413850';

export const bodyArt = artFor(({ base, light, shade, outline }: Tones) =>
  art(
    [-9.5, -5, 13.5, 10],
    `<path d="M0 -2.7 C-2 -4.8 -8.5 -4.4 -8.6 0 C-8.5 4.4 -2 4.8 0 2.7Z" fill="${shade}" stroke="${outline}" stroke-width=".45"/>
    <ellipse cx="-4" rx="3.9" ry="2.9" fill="${base}"/>
    <path d="M-3 -3.7 Q-4.2 0 -3 3.7 M-5 -3.5 Q-6.2 0 -5 3.5 M-6.9 -2.4 Q-7.8 0 -6.9 2.4" fill="none" stroke="${outline}" stroke-width=".55" opacity=".55"/>
    <ellipse cx="-4.4" rx="2.4" ry=".8" fill="${light}" opacity=".8"/>
    <ellipse cx=".4" rx="3" ry="3.1" fill="${fuzz.base}" stroke="${fuzz.outline}" stroke-width=".45"/>
    <path d="M-1.4 0 H1.4 M-1 -1.3 H1.2 M-1 1.3 H1.2" stroke="${fuzz.light}" stroke-width=".5" opacity=".75"/>`,
  ),
);

export const headArt = artFor(({ base, light, outline }: Tones) =>
  art(
    [-2.6, -3.8, 7.6, 7.6],
    `<ellipse cx="1.1" rx="3.3" ry="3.2" fill="${base}" stroke="${outline}" stroke-width=".4"/>
    <ellipse cx="2.5" rx="1.6" ry="2.2" fill="${light}"/>
    <path d="M2.7 -1.3 Q4.3 0 2.7 1.3" fill="none" stroke="${PALETTE.ink}" stroke-width=".42"/>`,
  ),
);

export const eyeArt: Art = art(
  [-2.6, -2.6, 5.2, 5.2],
  `<circle r="2.15" fill="#f7a845" stroke="#7d4a35" stroke-width=".35"/>
  <circle cx=".15" r="1.8" fill="#fffdf6"/>`,
);
export const pupilArt: Art = art(
  [-1.3, -1.3, 2.6, 2.6],
  `<circle r="1.02" fill="${PALETTE.ink}"/><circle cx="-.32" cy="-.38" r=".36" fill="#fff"/>`,
);
export const shutEyeArt: Art = art(
  eyeArt.box,
  `<circle r="2.15" fill="#f7a845" stroke="#7d4a35" stroke-width=".35"/>
  <path d="M.1 -1.3 Q1.6 0 .1 1.3" fill="none" stroke="#6d2635" stroke-width=".45"/>`,
);

export const tongueArt: Art = art(
  [-0.6, -1.6, 5.8, 3.2],
  `<path d="M0 -.45 L3.2 -.35 Q3.6 -1.3 4.3 -1.1 Q5 0 4.3 1.1 Q3.6 1.3 3.2 .35 L0 .45Z" fill="${PALETTE.pink}" stroke="#a5476f" stroke-width=".28"/>`,
);

const WING = 'M0 0 C2 -1.9 7 -3.1 9.6 -2 C11.8 -.9 11.2 2.2 8.6 2.4 C5.6 2.7 2 1.3 0 0Z';

/** Its root is at (0, 0). */
export const wingArt: Art = art(
  [-0.6, -3.2, 12.4, 6.4],
  `<path d="${WING}" fill="#e9f6ff" fill-opacity=".66" stroke="#6f86ad" stroke-width=".32"/>
  <path d="M.6 0 Q5 -1.1 9.8 -.9 M3 -.4 Q6 .7 9.2 1.3 M6.2 -.9 L6.6 .6" fill="none" stroke="#8fa6c9" stroke-width=".2"/>
  <path d="M5.4 -1.7 Q7.6 -2.1 9 -1.6" fill="none" stroke="#fff" stroke-width=".45"/>`,
);

/** All that a beating wing sweeps, on the right side. */
export const blurArt: Art = art(
  [-10, -1, 17, 14],
  `${[66, 84, 102, 120, 138]
    .map((turn) => `<path transform="rotate(${turn})" d="${WING}" fill="#a9c6ec" opacity=".2"/>`)
    .join('')}
  <path d="M2.6 11.7 Q-2.6 13 -7 9.8" fill="none" stroke="#7f97bf" stroke-width=".3" opacity=".6"/>`,
);

/** Cells. Half of a leg is stretched from this. */
export const LIMB = 3;
export const limbArt: Art = art(
  [-0.5, -0.5, LIMB + 1, 1],
  `<path d="M0 0 H${LIMB}" stroke="${LEG}" stroke-width=".55"/>`,
);
/** White, to be tinted. */
export const toeArt: Art = art([-1, -1, 2, 2], '<circle r=".55" fill="#fff"/>');

export const silhouetteArt: Art = art(
  [-9, -5, 17, 10],
  '<path d="M7 0 C7 5 3 4 2 3 C-2 5.4 -8.6 4.6 -8.6 0 C-8.6 -4.6 -2 -5.4 2 -3 C3 -4 7 -5 7 0Z"/>',
);
