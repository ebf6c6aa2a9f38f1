import { blendTints, figureView, nearness, type Painter, type View } from '@splodge/view';
import { bubbleFigure, foamFigure, POP_SECONDS, popFigure } from '../figures';
import { BUBBLE_FILM, BUBBLE_GLINT, DRAWN_RADIUS, FOAM, POP, WAND, WAND_ICON } from './art';

/** Foam is mostly air, so it shows at most this share of its liquid's colour, and none of a pale one. */
const TINGE = 0.5;

function drawBubble(painter: Painter, x: number, y: number, radius: number, age: number): void {
  const scale = radius / DRAWN_RADIUS;
  const wobble = painter.reducedMotion
    ? 0
    : (0.025 + 0.12 * Math.exp(-2 * age)) * Math.sin(7 * age + radius);
  const angle = 0.6 * age + radius;
  painter.sprite(BUBBLE_FILM, {
    x,
    y,
    angle,
    scaleX: scale * (1 + wobble),
    scaleY: scale * (1 - wobble),
    band: 'air',
  });
  painter.sprite(BUBBLE_GLINT, { x, y, scaleX: scale, scaleY: scale, band: 'air' });
}

const foamView = figureView(foamFigure, (painter, { x, y, z, radius, luck, colour, cover }) => {
  const { rim, body } = FOAM[Math.floor(luck * 997) % FOAM.length];
  const scale = (radius * (1.05 + 0.03 * Math.min(z, 8))) / DRAWN_RADIUS;
  const tint = blendTints(0xffffff, colour, TINGE * cover ** 6);
  const placement = { x, y, angle: luck - 0.5, scaleX: scale, scaleY: scale, tint };
  painter.roundShadow(x, y, 0.9 * radius, 1 + Math.min(z, 8));
  painter.sprite(rim, { ...placement, band: 'shadows' });
  painter.sprite(body, placement);
});

const bubbleView = figureView(bubbleFigure, (painter, { x, y, z, radius, age }) => {
  const scale = radius / DRAWN_RADIUS;
  painter.shadow(BUBBLE_FILM, { x, y, scaleX: scale, scaleY: scale }, z + 2);
  drawBubble(painter, x, y, radius * nearness(z) * Math.min(1, 0.6 + 3 * age), age);
});

const popView = figureView(popFigure, (painter, { x, y, z, radius, age }) => {
  const gone = age / POP_SECONDS;
  const scale = (radius * nearness(z) * (1 + 0.6 * Math.sqrt(gone))) / DRAWN_RADIUS;
  painter.sprite(POP, {
    x,
    y,
    angle: radius,
    scaleX: scale,
    scaleY: scale,
    alpha: 1 - gone * gone,
    band: 'air',
  });
});

export const sudsView: View = {
  id: 'suds',
  translations: (language) => import(`./translations/${language}.json`),
  shelf: [
    {
      id: 'bubble-wand',
      label: 'Bubble wand',
      shelf: 'toys',
      order: 70,
      sets: ['little'],
      tool: 'bubble-wand',
      sized: true,
      icon: () => WAND_ICON,
    },
  ],
  figures: [foamView, bubbleView, popView],
  tools: {
    'bubble-wand'(painter, { x, y, vx, size, pose, age, down }) {
      const placement = { x, y, angle: -0.6 + 0.3 * Math.tanh(vx / 300), scaleX: 0.9, scaleY: 0.9 };
      painter.shadow(WAND, placement, 16);
      painter.sprite(WAND, { ...placement, band: 'tools' });
      if (down) drawBubble(painter, x, y, 6 + 12 * size * pose, age);
    },
  },
  voices: {
    'bubble-blow': [
      { wave: 'noise', from: 900, to: 1400, seconds: 0.16, attack: 0.05, gain: 0.3, q: 2 },
      { wave: 'sine', from: 330, to: 560, seconds: 0.14, delay: 0.05, attack: 0.03, gain: 0.4 },
    ],
    'bubble-pop': [
      { wave: 'sine', from: 520, to: 1500, seconds: 0.05, gain: 0.75 },
      { wave: 'noise', from: 3200, seconds: 0.025, gain: 0.3 },
    ],
  },
};
