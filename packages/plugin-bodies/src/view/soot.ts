import { art, figureView } from '@splodge/view';
import { SOOT } from '../figures';

const SMUT = art(
  [-12, -12, 24, 24],
  '<radialGradient id="g"><stop offset=".45" stop-color="#2b231f"/><stop offset=".72" stop-color="#6b3d1a" stop-opacity=".75"/>' +
    '<stop offset="1" stop-color="#b9701f" stop-opacity="0"/></radialGradient><circle r="12" fill="url(#g)"/>',
);
const SMUTS = 16;
const GOLDEN_ANGLE = 2.4;

/** Smuts that start at a thing's edge, and grow inwards until they cover it. */
export const soot = figureView(SOOT, (painter, pose) => {
  const { radius, halfLength, angle, owner, charred } = pose;
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  for (let n = 0; n < SMUTS; n++) {
    const grown = Math.min(1, 2.2 * charred - n / SMUTS);
    if (grown <= 0) break;
    const out = 0.88 * Math.sqrt(1 - n / SMUTS);
    const way = owner + GOLDEN_ANGLE * n;
    const ahead = out * (radius + halfLength) * Math.cos(way);
    const aside = out * radius * Math.sin(way);
    const scale = (grown * (0.62 * radius + 1)) / 12;
    const [x, y] = [pose.x + ahead * c - aside * s, pose.y + ahead * s + aside * c];
    painter.sprite(SMUT, { x, y, scaleX: scale, scaleY: scale });
  }
});
