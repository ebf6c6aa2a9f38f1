import { figureView, type Note, type View } from '@splodge/view';
import { ANT_FIGURE, CALL_FIGURE } from '../figures';
import { ringArt } from './art';
import { drawAnt } from './draw';
import { antIcon } from './icon';
import { scentOverlay } from './overlay';
import { words } from './words';

/** Seconds that the ring shows where a finger called. */
const RING_SECONDS = 1.3;

const pip = (delay: number, from: number, gain: number): Note => ({
  wave: 'triangle',
  from,
  to: 1.06 * from,
  seconds: 0.09,
  delay,
  gain,
});

const tick = (delay: number, from: number): Note => ({
  wave: 'noise',
  from,
  q: 5,
  seconds: 0.02,
  delay,
  gain: 0.3,
});

export const antsView: View = {
  id: 'ants',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  shelf: [
    { id: 'ants', label: 'Ants', shelf: 'animals', order: 20, icon: () => antIcon, tool: 'ants' },
  ],
  figures: [
    figureView(ANT_FIGURE, (painter, pose) =>
      drawAnt(painter, pose, painter.reducedMotion ? 0 : painter.time),
    ),
    figureView(CALL_FIGURE, (painter, { x, y, age }) => {
      const left = 1 - age / RING_SECONDS;
      if (left <= 0) return;
      const scale = painter.reducedMotion ? 1 : 1.3 - 0.8 * left ** 3;
      const alpha = Math.min(1, 2 * left);
      painter.sprite(ringArt, { x, y, scaleX: scale, scaleY: scale, alpha, band: 'animals' });
    }),
  ],
  overlays: [scentOverlay],
  voices: {
    // A tiny bugle.
    'ant-call': [pip(0, 784, 0.4), pip(0.1, 1047, 0.4), pip(0.2, 1319, 0.4), pip(0.3, 1568, 0.45)],
    'ant-nibble': [tick(0, 3200), tick(0.09, 2700), tick(0.18, 3400)],
    'ant-home': [pip(0, 1568, 0.18), pip(0.07, 2093, 0.14)],
    'ant-scurry': [tick(0, 4200), tick(0.04, 3600), tick(0.08, 4400), pip(0, 2400, 0.1)],
  },
};
