import type { Tones } from '@splodge/view';
import { oval } from '../outline';
import { egg as wholeEgg } from '../sorts/egg';
import * as sorts from '../sorts/fruit';
import { dot, leaf, stalk, strewn, stroke } from './marks';
import { edge, fruitLook, gleam, type Look, pathOf, rounded, shrunk } from './painting';

function colours(shade: string, base: string, light: string, outline: string): Tones {
  return { shade, base, light, outline };
}

const [WHITE, YOLK] = sorts.eggYolk.reliefs.map(({ outline }) => outline);

export const eggYolk: Look = {
  shadow: YOLK,
  coats: [
    { svg: `<path d="${pathOf(WHITE)}" fill="#fdf0b8" opacity=".4"/>` },
    { svg: stroke('M-11.6-1.5Q-11-7-6-8.6M6 8.2Q9.6 7 11 3.6', '#ffffff', 1, 0.9) },
    { svg: dot(0, 0, 7.9, '#b89a86', 0.4), lean: -1.1 },
    ...rounded(YOLK, colours('#f58d0c', '#ffb514', '#ffd043', ''), 7.6),
    { svg: edge(WHITE, '#c4ae74', 0.5) + edge(YOLK, '#bf6a10', 0.5) },
    gleam(7.6, 0.95),
  ],
};

export const egg: Look = fruitLook(
  wholeEgg,
  colours('#cf9260', '#e8b585', '#f6d2a8', '#8f5c36'),
  strewn(26, 9, (x, y, chance) => dot(x, 1.2 * y, 0.16 + 0.2 * chance, '#a86a3c', 0.55)),
  0.5,
);

// biome-ignore format: rows of seeds
const SEEDS = [
  [-6.4, -2.4], [-2.2, -2], [2.2, -2], [6.4, -2.4],
  [-4.6, 1.2], [0, 1.5], [4.6, 1.2],
  [-2.4, 4.7], [2.4, 4.7], [-5.2, 4.3], [5.2, 4.3],
  [0, 7.4], [-2.6, 8.2], [2.6, 8.2],
].map(([x, y]) => `<g transform="translate(${x} ${y}) rotate(${3 * x})">
  <ellipse rx=".8" ry="1.1" fill="#a8122f" opacity=".45"/><path d="M0-.8C.7 0 .5.7 0 .7C-.5.7-.7 0 0-.8Z" fill="#ffe98f"/></g>`);

export const strawberry: Look = fruitLook(
  sorts.strawberry,
  colours('#bd1a3c', '#ec2f45', '#f75c5e', '#7c1230'),
  SEEDS.join(''),
  0.55,
  stalk('M0-8C0-10.5 .6-12 2-13', 1.3) +
    [-165, -15, 165, 15].map((degrees) => leaf(0, -8.4, degrees, 7.6, 1.7)).join('') +
    [128, 52].map((degrees) => leaf(0, -8.6, degrees, 5.8, 1.6)).join('') +
    leaf(0, -8.8, 90, 4.8, 1.4),
);

export const tomato: Look = fruitLook(
  sorts.tomato,
  colours('#c32420', '#ee3d26', '#f96a42', '#7f1a1c'),
  stroke('M-4-5C-7.4-3-8.6 1-8 4.4M4-5C7.4-3 8.6 1 8 4.4', '#b21f1e', 0.55, 0.4),
  0.85,
  [-160, -20, 163, 17].map((degrees) => leaf(0, -7.6, degrees, 8, 1.3)).join('') +
    [118, 62].map((degrees) => leaf(0, -7.8, degrees, 6.4, 1.3)).join('') +
    stalk('M0-7.6C-.2-10 .4-12.4 2-13.8', 1.6),
);

const BANANA = sorts.banana.reliefs[0].outline;

export const banana: Look = {
  sprigs: `<path d="M24.6-10.6L26.2-15.6L29.8-14.8L28.6-9.4Q26.6-8.6 24.6-10.6Z" fill="#b9b73c" stroke="#7b5c14" stroke-width=".6"/>
    ${stalk('M26.5-15.7L29.6-15', 0.9, '#6b4423', '#4a2c18')}
    <path d="M-30.8-7.8Q-30.4-9.6-28.2-9.1Q-27.6-7-30.5-5.9Z" fill="#6b4423" stroke="#4a2c18" stroke-width=".6"/>`,
  coats: [
    ...rounded(BANANA, colours('#e8a91c', '#fdd535', '#ffec86', ''), 7.6),
    {
      svg:
        stroke('M-28-6.4C-16 5.4 14 8.6 26.4-9', '#c98f16', 0.55, 0.75) +
        stroke('M-25 .4C-12 10.6 12 11.4 23.6-.4', '#c98f16', 0.45, 0.45) +
        [
          [-17, 3.6],
          [-14.6, 5.4],
          [10, 6.2],
          [13, 4.6],
          [12.6, 7],
          [-4, 1.6],
        ]
          .map(([x, y], n) => dot(x, y, 0.32 + 0.09 * (n % 3), '#94601e', 0.7))
          .join('') +
        edge(BANANA, '#8d6413'),
    },
  ],
};

const RIND = sorts.passionFruit.reliefs[0].outline;
const PULP = oval(0, 0, 7.9, 7.3);
const pip = (x: number, y: number, chance: number): string =>
  `<g transform="translate(${x} ${y}) rotate(${Math.round(180 * chance)})"><ellipse rx="1.45" ry="1.2" fill="#ffdc5c"/><ellipse rx=".95" ry=".65" fill="#33201f"/></g>`;

/** It is cut open, since a whole one would pass for a plum. */
export const passionFruit: Look = {
  sprigs: stalk('M7.6-8.6Q9.4-11.4 11.6-11.8', 1.2, '#8fa84a', '#43502a'),
  coats: [
    { svg: `<path d="${pathOf(RIND)}" fill="#55205a"/>` },
    { svg: shrunk(RIND, 0.7, '#86357e'), lean: 0.65 },
    {
      svg: `<ellipse rx="10" ry="9.3" fill="#d1588c"/><ellipse rx="9.3" ry="8.65" fill="#fff1dc"/><path d="${pathOf(PULP)}" fill="#e58a0c"/>`,
    },
    { svg: shrunk(PULP, 0.7, '#fdb218'), lean: -0.6 },
    { svg: strewn(17, 6.5, pip) + edge(PULP, '#d9a05c', 0.35) + edge(RIND, '#381440') },
    gleam(7.4, 0.55),
  ],
};

export const orange: Look = fruitLook(
  sorts.orange,
  colours('#e56a12', '#fc921c', '#ffb443', '#96420f'),
  strewn(64, 13.2, (x, y, chance) =>
    dot(x + chance - 0.5, y, 0.22 + 0.16 * chance, '#c9560c', 0.5),
  ) + stroke('M-2.6-9.4L-1.4-10.2M.2-8.2L.4-9.4M3.4-9L2.4-9.8', '#c9560c', 0.45, 0.8),
  0.5,
  leaf(0.8, -11.2, -28, 12, 3.1) + dot(0.6, -11.2, 1.5, '#27582c') + dot(0.6, -11.2, 1, '#7dbb4a'),
);

/** It is green, so that nobody takes it for the tomato. */
export const apple: Look = fruitLook(
  sorts.apple,
  colours('#5ca332', '#8bcb3a', '#b7e35e', '#35642a'),
  strewn(16, 11, (x, y, chance) => dot(x, y + 1.5, 0.2 + 0.12 * chance, '#f4fbc6', 0.75)) +
    stroke('M-4-8.2Q0-5.2 4-8.2', '#417c2b', 0.6) +
    stroke('M-1.4 12.6L0 11.6L1.4 12.6', '#417c2b', 0.5),
  0.8,
  leaf(-0.4, -13.4, -22, 10.5, 2.7) +
    stalk('M0-7.4C.4-11-.2-14.4-2.2-17', 1.3, '#99623a', '#54341f'),
);
