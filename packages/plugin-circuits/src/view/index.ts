import { art, blendTints, figureView, GLOW, type View } from '@splodge/view';
import { LIGHT } from '../figures';
import { currentOverlay } from './overlay';
import { words } from './words';

/** Rays round a globe of radius 10, leaving out the side of its cap. White, to be tinted. */
const RAYS = art(
  [-26, -26, 52, 52],
  [-3, -2, -1, 0, 1, 2, 3]
    .map(
      (n) =>
        `<path d="M-14.5 0h${n % 2 ? -6 : -9.5}" transform="rotate(${40 * n})" stroke="#fff" stroke-width="2.4" stroke-linecap="round"/>`,
    )
    .join(''),
);
const AMBER = 0xff8a00;

export const circuitsView: View = {
  id: 'circuits',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  figures: [
    figureView(LIGHT, (painter, { x, y, angle, radius, brightness, colour }) => {
      const size = Math.sqrt(brightness);
      const glow = (reach: number, tint: number, alpha: number, band: 'flat' | 'air'): void =>
        painter.sprite(GLOW, {
          x,
          y,
          scaleX: reach * radius,
          scaleY: reach * radius,
          tint,
          alpha,
          band,
        });
      glow(8 * size, colour, 0.6, 'flat');
      glow(3.5 * size, colour, 0.8, 'flat');
      glow(1.9, colour, 0.9, 'air');
      glow(1.05, 0xffffff, 1, 'air');
      const scale = (radius / 10) * (0.75 + 0.25 * size);
      const tint = blendTints(colour, AMBER, 0.6);
      painter.sprite(RAYS, { x, y, angle, scaleX: scale, scaleY: scale, tint, band: 'flat' });
    }),
  ],
  overlays: [currentOverlay],
  voices: {
    'switched-on': [
      { wave: 'sine', from: 880, seconds: 0.12, gain: 0.4 },
      { wave: 'sine', from: 1320, seconds: 0.35, gain: 0.45, delay: 0.07 },
    ],
    'switched-off': [{ wave: 'sine', from: 660, to: 330, seconds: 0.16, gain: 0.45 }],
  },
};
