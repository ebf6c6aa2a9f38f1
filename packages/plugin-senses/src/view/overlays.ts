import { markArt, type Overlay, PALETTE, strengthOf } from '@splodge/view';
import { FAINTEST } from '../constants';

const RIPPLES = markArt(
  9,
  'M-4-2.4q1.8 2.4 0 4.8M-1-4.6q3.6 4.6 0 9.2M2-6.8q5.4 6.8 0 13.6',
  PALETTE.purple,
);
const ZIGZAG = markArt(7, 'M-6 1.6l2.4-3.4 2.4 3.4 2.4-3.4 2.4 3.4 2.4-3.4', PALETTE.teal);

const [NOISE, SHAKING] = ['senses.noise', 'senses.vibration'];

/** Ripples that face away from a sound. */
export const noiseOverlay: Overlay = {
  id: 'noise',
  layers: [NOISE],
  order: 2,
  draw(painter, lens) {
    lens.scatter(34, (x, y, luck) => {
      const strength = strengthOf(lens.read(NOISE, x, y), FAINTEST, 1);
      if (strength === 0) return;
      const awayX = lens.read(NOISE, x - 8, y) - lens.read(NOISE, x + 8, y);
      const awayY = lens.read(NOISE, x, y - 8) - lens.read(NOISE, x, y + 8);
      const beat = painter.reducedMotion ? 0 : Math.sin(14 * painter.time + 6 * luck);
      const scale = (0.55 + 0.55 * strength) * (1 + 0.1 * beat);
      const angle = Math.atan2(awayY, awayX);
      painter.sprite(RIPPLES, { x, y, angle, scaleX: scale, scaleY: scale, alpha: 5 * strength });
    });
  },
};

/** Zigzags that tremble. */
export const shakingOverlay: Overlay = {
  id: 'shaking',
  layers: [SHAKING],
  order: 1,
  draw(painter, lens) {
    lens.scatter(26, (x, y, luck) => {
      const strength = strengthOf(lens.read(SHAKING, x, y), FAINTEST, 1);
      if (strength === 0) return;
      const tremble = painter.reducedMotion ? 0 : strength * Math.sin(55 * painter.time + 6 * luck);
      painter.sprite(ZIGZAG, {
        x: x + 1.5 * tremble,
        y,
        angle: (lens.upright ?? 0) + luck - 0.5,
        scaleX: 0.6 + 0.5 * strength,
        scaleY: 0.4 + 0.9 * strength,
        alpha: 5 * strength,
      });
    });
  },
};
