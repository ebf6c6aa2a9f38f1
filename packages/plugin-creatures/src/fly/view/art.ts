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

export const headArt = artFor(({ base, outline }: Tones) =>
  art(
    [-2.6, -3.6, 8.2, 7.2],
    `<path d="M2 -.5 Q3.6 -.5 4.4 -1.6 M2 .5 Q3.6 .5 4.4 1.6" fill="none" stroke="${LEG}" stroke-width=".35"/>
    <circle cx="4.4" cy="-1.6" r=".45" fill="${LEG}"/><circle cx="4.4" cy="1.6" r=".45" fill="${LEG}"/>
    <ellipse cx=".4" rx="2.5" ry="2.9" fill="${base}" stroke="${outline}" stroke-width=".4"/>`,
  ),
);

export const eyeArt: Art = art(
  [-2.6, -2.6, 5.2, 5.2],
  `<circle r="2.15" fill="#f0705c" stroke="#8f3440" stroke-width=".35"/>
  <circle cx=".2" r="1.72" fill="#fffdf6"/>`,
);
export const pupilArt: Art = art(
  [-1.3, -1.3, 2.6, 2.6],
  `<circle r="1.02" fill="${PALETTE.ink}"/><circle cx="-.32" cy="-.38" r=".36" fill="#fff"/>`,
);
export const shutEyeArt: Art = art(
  eyeArt.box,
  `<circle r="2.15" fill="#f0705c" stroke="#8f3440" stroke-width=".35"/>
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
  [-10, -0.5, 16, 12.5],
  `<radialGradient id="fly-blur" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="11.2">
    <stop offset=".15" stop-color="#cfe2f7" stop-opacity=".75"/><stop offset=".8" stop-color="#bcd3ef" stop-opacity=".45"/>
    <stop offset="1" stop-color="#bcd3ef" stop-opacity=".1"/>
  </radialGradient>
  <path d="M0 0 L4.2 9.4 Q-2.6 13.6 -8.8 6.6Z" fill="url(#fly-blur)"/>
  <path d="M1.6 10.4 Q-2.4 11.4 -5.8 9" fill="none" stroke="#7f97bf" stroke-width=".3" opacity=".7"/>`,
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
