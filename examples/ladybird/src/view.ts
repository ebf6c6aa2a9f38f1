import {
  type Art,
  art,
  artFor,
  figureView,
  nearness,
  PALETTE,
  tones,
  type View,
} from '@splodge/view';
import { FIGURE } from './figure';

const { ink, cream, slate, pink } = PALETTE;
const red = tones(PALETTE.red);
const part = (body: string) => art([-15, -19, 34, 38], body);
const both = (half: string) => `${half}<g transform="scale(1 -1)">${half}</g>`;
const dot = (x: number, y: number, r: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
const line = (path: string, stroke: string, width: number) =>
  `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;

// It faces +x. The legs are a tripod, so one picture and its mirror make an insect's gait.
const legs = part(line('M3 6 L7 9.5 H9.5 M-4 7 L-8 11 H-10.5 M0 -7 V-12 L-1.5 -13.5', ink, 1.2));
const body = part(`<ellipse cx="-2" rx="8.5" ry="7" fill="${slate}" stroke="${ink}"/>
  <path d="M-7 -5 Q-9 0 -7 5 M-3.5 -6.5 Q-5.5 0 -3.5 6.5" fill="none" stroke="${ink}"/>`);
const feeler = line('M12 2 Q15.5 2 16.3 5', ink, 0.8) + dot(16.3, 5, 1.1, ink);
const face = (eye: string) =>
  part(`<ellipse cx="8.3" rx="5.2" ry="6.2" fill="${ink}"/>${both(feeler + eye)}
  ${line('M11.9 -1.1 Q13.1 0 11.9 1.1', pink, 0.55)}`);
const head = face(dot(9, 2.5, 2.2, cream) + dot(9.5, 2.3, 1.25, ink) + dot(9.1, 2, 0.4, cream));
const blinking = face(line('M9 1 Q10.5 2.5 9 4', cream, 0.6));
const wing = part(`<path d="M2 0 Q4 15 -3 18 Q-9 15 2 0 L-2.5 14"
  fill="${cream}" fill-opacity=".8" stroke="${slate}" stroke-width=".35"/>`);
const SPOTS = [dot(-4, 5, 2.3, ink), dot(1.2, 5.4, 1.6, ink), dot(-8.4, 2.5, 1.4, ink)];
const wingCase = artFor((spots: number) =>
  part(`<path d="M5 0 H-12 C-12 10.5 5 13.5 6 3Z"
  fill="${red.shade}" stroke="${red.outline}" stroke-width=".7"/>
  <path d="M5 .4 H-10.8 C-10.3 8.5 4 11.5 5.3 3Z" fill="${red.base}"/>
  <path d="M4 0 A2.2 2.2 0 0 1 -.4 0Z" fill="${ink}"/>${SPOTS.slice(0, spots / 2).join('')}`),
);
const shine = part(`<g opacity=".7">${line('M-6 -1.5 Q-5 -5 -1.5 -6', cream, 1.4)}</g>`);
const icon = art(
  [-18, -19, 37, 37],
  `<g transform="rotate(-50)">${both(legs.body + wingCase(7).body)}${head.body}</g>${shine.body}`,
);

const figure = figureView(FIGURE, (painter, { x, y, z, angle, walked, spots }) => {
  const [open, scale] = [Math.min(1, z / 9), nearness(z)];
  const draw = (picture: Art, side: number, turn: number, alpha = 1) =>
    painter.sprite(picture, {
      x,
      y,
      angle: angle + turn,
      scaleX: scale,
      scaleY: scale * side,
      alpha,
      band: z > 0 ? 'air' : 'animals',
    });
  painter.roundShadow(x, y, 10, z);
  for (const side of [1, -1]) draw(legs, side, 0.16 * Math.sin(walked * 1.4));
  draw(body, 1, 0);
  for (const side of [1, -1])
    draw(wing, side, side * (0.35 + 0.25 * Math.sin(painter.time * 90)), open);
  for (const side of [1, -1]) draw(wingCase(spots), side, -side * 0.8 * open);
  draw((painter.time + spots) % 3.3 < 0.15 ? blinking : head, 1, 0);
  draw(shine, 1, -angle, 1 - open);
});

// biome-ignore format: a row for each entry
export const ladybirdView: View = {
  id: 'ladybird', figures: [figure],
  words: { names: { ladybird: 'the ladybird' } },
  translations: (language) => import(`./translations/${language}.json`),
  shelf: [{ id: 'ladybird', label: 'Ladybird', shelf: 'animals', order: 45,
    icon: () => icon, tool: 'ladybird', draggable: true }],
  voices: { 'ladybird-whirr': [{ wave: 'sawtooth', from: 170, to: 260, seconds: 0.6,
    attack: 0.08, gain: 0.5, lowpass: 900, wobble: { rate: 28, depth: 0.08 } }] },
};
