import { art, type FigureView, figureView, nearness } from '@splodge/view';
import { dropFigure } from '../figures';

/** Grey, so that a tint gives it any colour. */
const BODY = art(
  [-2.2, -2.2, 4.4, 4.4],
  '<circle r="2" fill="#b4b4b4"/><circle cx="-.15" cy="-.2" r="1.65" fill="#fff"/>',
);
const GLINT = art([-2.2, -2.2, 4.4, 4.4], '<circle cx="-.7" cy="-.8" r=".5" fill="#fff"/>');
/** A drop at this speed, in cells/s, is drawn twice as long. */
const STRETCH_SPEED = 260;
/** A smaller drop than this, in cells, is too small for a shadow or a glint. */
const MIST = 0.6;

export const dropView: FigureView = figureView(
  dropFigure,
  (painter, { x, y, z, vx, vy, radius, colour, cover }) => {
    const scale = (radius * nearness(z)) / 2;
    const stretch = 1 + Math.hypot(vx, vy) / STRETCH_SPEED;
    const alpha = 0.45 + 0.55 * cover;
    const angle = Math.atan2(vy, vx);
    painter.sprite(BODY, {
      x,
      y,
      angle,
      scaleX: scale * stretch,
      scaleY: scale,
      tint: colour,
      alpha,
      band: 'air',
    });
    if (radius < MIST) return;
    painter.roundShadow(x, y, radius, z);
    painter.sprite(GLINT, { x, y, scaleX: scale, scaleY: scale, alpha: 0.85, band: 'air' });
  },
);
