import { GLOW, type Overlay, strengthOf } from '@splodge/view';

const SCENT = 'ants.scent';
const GOLD = 0xeda012;
/** A scout's single pass shows faintly, and a busy road in full. */
const [FAINTEST, FULLEST] = [0.01, 0.8];

/** The trail, as a road of gold dust. */
export const scentOverlay: Overlay = {
  id: 'scent',
  layers: [SCENT],
  draw(painter, lens) {
    lens.scatter(2.5, (x, y, luck) => {
      const strength = strengthOf(lens.read(SCENT, x, y), FAINTEST, FULLEST);
      if (strength === 0) return;
      const twinkle = painter.reducedMotion ? 0 : Math.sin(4 * painter.time + 30 * luck);
      const scale = 1.6 + 1.4 * strength;
      const alpha = (0.15 + 0.5 * strength) * (1 + 0.3 * twinkle);
      painter.sprite(GLOW, {
        x,
        y,
        scaleX: scale,
        scaleY: scale,
        tint: GOLD,
        alpha,
        band: 'sheet',
      });
    });
  },
};
