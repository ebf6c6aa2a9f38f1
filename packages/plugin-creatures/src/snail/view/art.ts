// Every part is seen from above and faces +x. The shell lies over to one side, so that its spiral shows.
import { lerp, smoothstep } from '@splodge/math';
import { type Art, art, artFor, PALETTE, type Tones, tones } from '@splodge/view';

export const SHELLS: readonly Tones[] = ['#ee8f3c', '#ee7fa6', '#4fb6c4', '#a582d8'].map(tones);

const skin = tones('#ecd09a');
const SKIN_LINE = '#9b7650';

/** Cells, and turns. */
const SHELL_RADIUS = 13.2;
const WHORLS = 3;

/** A point on a logarithmic spiral that halves with each turn inwards. Its mouth is at `turns` 0. */
function whorl(turns: number, share = 1): string {
  const radius = SHELL_RADIUS * share * 0.53 ** turns;
  const angle = 0.75 + 2 * Math.PI * turns;
  return `${(radius * Math.cos(angle)).toFixed(2)} ${(radius * Math.sin(angle) - 1.4).toFixed(2)}`;
}

function spiral(from: number, to: number, share = 1): string {
  const count = Math.ceil(48 * Math.abs(to - from));
  const along = (_: unknown, at: number): string => whorl(from + ((to - from) * at) / count, share);
  return Array.from({ length: count + 1 }, along).join(' L');
}

/** A band that winds all the way in, between two shares of the whorl's radius. */
function band(outer: number, inner: number): string {
  return `M${spiral(0, WHORLS, outer)} L${spiral(WHORLS, 0, inner)}Z`;
}

const SHELL = `M${spiral(0, 1)}Z`;

export const shellArt = artFor(({ base, light, shade, outline }: Tones) => {
  const ribs = Array.from({ length: 26 }, (_, at) => (at + 0.7) / 14)
    .map((turns) => `M${whorl(turns, 0.96)} Q${whorl(turns + 0.022, 0.78)} ${whorl(turns, 0.58)}`)
    .join('');
  return art(
    [-14, -14, 28, 28],
    `<g transform="scale(1.12)"><path d="${SHELL}" fill="${shade}"/>
    <path d="${band(0.93, 0.57)}" fill="${base}"/>
    <path d="${band(0.83, 0.69)}" fill="${light}"/>
    <path d="${band(0.785, 0.735)}" fill="${PALETTE.cream}"/>
    <path d="${ribs}" fill="none" stroke="${shade}" stroke-width=".35" opacity=".55"/>
    <path d="M${spiral(0, WHORLS)}" fill="none" stroke="${outline}" stroke-width=".7"/>
    <path d="M${whorl(0, 1.01)} Q${whorl(-0.035, 0.8)} ${whorl(1)}" fill="none" stroke="${outline}" stroke-width="2.4"/>
    <path d="M${whorl(0, 1.01)} Q${whorl(-0.035, 0.8)} ${whorl(1)}" fill="none" stroke="${PALETTE.cream}" stroke-width="1.2"/></g>`,
  );
});

export const shellSilhouetteArt: Art = art(
  [-14, -14, 28, 28],
  `<path transform="scale(1.12)" d="${SHELL}"/>`,
);

/** It stays square to the page. */
export const shineArt: Art = art(
  [-9, -9, 10, 10],
  `<path d="M-7 -2 Q-6.2 -5.4 -3.2 -6.7" fill="none" stroke="#fff" stroke-width="1.3" opacity=".6"/>
  <circle cx="-1.2" cy="-7.2" r=".65" fill="#fff" opacity=".6"/>`,
);

/** Cells from its middle to the tip of its tail and to the middle of its head. */
const TAIL = -25;
export const HEAD = 19;
/** Pictures in one wave of its foot. */
export const FRAMES = 8;
const RIPPLES = 5;
const BODY_BOX = [-27, -10, 54, 20] as const;

/** The edge of its foot, with ripples that run forwards. */
function footOutline(frame: number): string {
  const edge = Array.from({ length: 81 }, (_, at) => {
    const share = at / 80;
    const taper = Math.sin(0.5 * Math.PI * Math.min(1, share / 0.45)) ** 0.75;
    const neck = smoothstep((share - 0.75) / 0.25);
    const ripple = 0.75 * (1 - neck) * Math.sin(2 * Math.PI * (RIPPLES * share - frame / FRAMES));
    return [lerp(TAIL, HEAD, share).toFixed(2), taper * (lerp(7.6, 4.6, neck) + ripple)] as const;
  });
  const side = (sign: number): string[] => edge.map(([x, y]) => `${x} ${(sign * y).toFixed(2)}`);
  return `M${[...side(1), ...side(-1).reverse()].join(' L')}Z`;
}

const BACK = `M-21.5 0 C-16 2.6 -10 4.8 -2 5 C6 5.2 11 4.4 14.6 4.9`;

export const footArt = artFor((frame: number) =>
  art(
    BODY_BOX,
    `<path d="${footOutline(frame)}" fill="#dab478" stroke="${SKIN_LINE}" stroke-width=".6"/>`,
  ),
);
/** White, to be tinted with the paint that it has crawled through. */
export const messArt = artFor((frame: number) =>
  art(BODY_BOX, `<path d="${footOutline(frame)}" fill="#fff"/>`),
);
export const backArt: Art = art(
  BODY_BOX,
  `<circle cx="${HEAD}" r="6.1" fill="${skin.base}" stroke="${SKIN_LINE}" stroke-width=".6"/>
  <g fill="${skin.base}"><path d="${BACK} L17 0Z"/><path transform="scale(1 -1)" d="${BACK} L17 0Z"/></g>
  <path d="M-19 0 Q-8 2.4 6 2.2 Q19 2.6 19 0 Q19 -2.6 6 -2.2 Q-8 -2.4 -19 0Z" fill="${skin.light}"/>
  <g fill="#d2aa70"><ellipse cx="11.6" cy="-2" rx=".8" ry=".5"/><ellipse cx="13" cy="1.7" rx=".8" ry=".5"/>
  <ellipse cx="14.6" cy="-.5" rx=".55" ry=".4"/><ellipse cx="-15.4" cy=".9" rx=".7" ry=".45"/>
  <ellipse cx="-17.4" cy="-.5" rx=".55" ry=".35"/></g>`,
);
export const bodySilhouetteArt: Art = art(
  BODY_BOX,
  `<path d="M-24 0 Q-12 7.6 0 7 L19 6 Q27 0 19 -6 L0 -7 Q-12 -7.6 -24 0Z"/>`,
);

export const faceArt: Art = art(
  [-3, -6, 9, 12],
  `<g fill="#f59a94" opacity=".75"><ellipse cx="2.6" cy="-3.7" rx="1.1" ry="1.2"/><ellipse cx="2.6" cy="3.7" rx="1.1" ry="1.2"/></g>
  <path d="M2.7 -2 Q5.2 0 2.7 2" fill="none" stroke="#7c4f3c" stroke-width=".6"/>`,
);
export const gaspArt: Art = art(
  faceArt.box,
  '<ellipse cx="3" rx="1" ry="1.2" fill="#a4524e" stroke="#7c4f3c" stroke-width=".4"/>',
);

/** Cells. Its root is at (0, 0). */
export const STALK = 9.5;
export const stalkArt: Art = art(
  [-1, -2.2, STALK + 2, 4.4],
  `<path d="M0 -1.6 Q3 -.7 ${STALK} -.8 V.8 Q3 .7 0 1.6 Q-1 0 0 -1.6Z" fill="${skin.base}"/>
  <path d="M.8 -1.4 Q3.4 -.7 ${STALK} -.8 M.8 1.4 Q3.4 .7 ${STALK} .8" fill="none" stroke="${SKIN_LINE}" stroke-width=".55"/>`,
);

const EYE_BOX = [-3.4, -3.4, 6.8, 6.8] as const;
export const eyeArt: Art = art(
  EYE_BOX,
  `<circle r="2.85" fill="${skin.base}" stroke="${SKIN_LINE}" stroke-width=".55"/><circle cx=".3" r="2.3" fill="#fffdf6"/>`,
);
export const shutEyeArt: Art = art(
  EYE_BOX,
  `<circle r="2.85" fill="${skin.base}" stroke="${SKIN_LINE}" stroke-width=".55"/>
  <path d="M.2 -1.7 Q2.1 0 .2 1.7" fill="none" stroke="#7c4f3c" stroke-width=".55"/>`,
);
export const pupilArt: Art = art(
  [-1.7, -1.7, 3.4, 3.4],
  `<circle r="1.4" fill="${PALETTE.ink}"/><circle cx="-.45" cy="-.5" r=".48" fill="#fff"/>`,
);
