import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { figureView, type View } from '@splodge/view';
import { SHAKE } from '../figures';
import { SHAKE_ICON, WOBBLE } from './art';

/** Cells from each corner to its wobble lines, and how far a jolt throws them. */
const INSET = 30;
const THROW = 5;
/** They fade away over this many steps. */
const FADE_STEPS = 10;

/** Wobble lines in the corners, so that a shake shows even on an empty page. */
const shake = figureView(SHAKE, (painter, { stepsLeft, angle }) => {
  const thrown = painter.reducedMotion ? 0 : THROW;
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      painter.sprite(WOBBLE, {
        x: PAGE_WIDTH / 2 + across * (PAGE_WIDTH / 2 - INSET) + thrown * Math.cos(angle),
        y: PAGE_HEIGHT / 2 + down * (PAGE_HEIGHT / 2 - INSET) + thrown * Math.sin(angle),
        angle: Math.atan2(down, across),
        alpha: 0.8 * Math.min(1, stepsLeft / FADE_STEPS),
        band: 'overlay',
      });
    }
  }
});

export const tiltView: View = {
  id: 'tilt',
  translations: (language) => import(`./translations/${language}.json`),
  buttons: [
    {
      id: 'shake',
      label: 'Shake the table',
      shelf: 'workshop',
      order: 70,
      command: { do: 'shake' },
      harmless: true,
      icon: () => SHAKE_ICON,
    },
  ],
  figures: [shake],
  voices: {
    shake: [
      { wave: 'sine', from: 130, to: 70, seconds: 0.16, gain: 0.8 },
      { wave: 'triangle', from: 260, to: 190, seconds: 0.07, gain: 0.35 },
      { wave: 'noise', from: 1100, seconds: 0.05, delay: 0.03, gain: 0.3, q: 3 },
    ],
  },
};
