import { markArt, type Overlay, strengthOf } from '@splodge/view';

const GUST = markArt(9, 'M-8 0q4-1.6 8 0t7 0M4-2.6L7.4 0L4 2.8', '#5cc0f5');
const SPACING = 17;
/** Cells/s: a breath, and the fan from close by. */
const [FAINTEST, FULLEST] = [1.5, 120];
/** Each arrow is born, slides downwind and fades so many times a second. */
const LIVES = 1.6;

/** Arrows that ride the wind. A steady breeze is in no layer, and so does not show. */
export const windOverlay: Overlay = {
  id: 'wind',
  layers: ['air.wind-x', 'air.wind-y'],
  draw(painter, lens) {
    lens.scatter(SPACING, (x, y, luck) => {
      // Each value stands on a side of its square, half a square from the middle.
      const [vx, vy] = [lens.read('air.wind-x', x - 4, y), lens.read('air.wind-y', x, y - 4)];
      const strength = strengthOf(Math.hypot(vx, vy), FAINTEST, FULLEST);
      if (strength === 0) return;
      const age = painter.reducedMotion ? 0.5 : (painter.time * LIVES + luck) % 1;
      const angle = Math.atan2(vy, vx);
      const slide = (age - 0.5) * SPACING * (0.4 + strength);
      painter.sprite(GUST, {
        x: x + slide * Math.cos(angle),
        y: y + slide * Math.sin(angle),
        angle,
        scaleX: 0.45 + 0.65 * strength,
        scaleY: 0.55 + 0.45 * strength,
        alpha: Math.min(1, 4 * strength) * Math.min(1, 1.8 * Math.sin(Math.PI * age)),
      });
    });
  },
};
