import type { Pose } from '@splodge/kernel';
import type { Painter } from '@splodge/view';
import { hammer, hammerRadius } from '../hammer';
import { HAMMER_RADIUS, placeHammer } from '../hammer-place';
import { OUT_OF_SIGHT, type SwingField } from '../striker';
import { bangArt, hammerArt } from './hammer-art';

const HANDLE_HEIGHT = 8;

export function drawHammer(painter: Painter, pose: Pose<SwingField>): void {
  const { x, y, lift, impact, alpha, side } = pose;
  const radius = hammerRadius(pose.size);
  const size = radius / HAMMER_RADIUS;
  const z = lift * hammer.top;
  // The shadow of its face shows a child where it will land.
  if (alpha > 0.5 && lift > 0) painter.roundShadow(x, y, radius, z / 8);
  if (lift === OUT_OF_SIGHT) return;
  const offset = placeHammer(radius, lift);
  const place = {
    x: x + side * offset.x,
    y: y + offset.y,
    angle: side * offset.angle,
    scaleX: side * offset.scale,
    scaleY: offset.scale * (impact > 0 && impact < 1 ? 0.94 : 1),
    alpha,
  };

  painter.shadow(hammerArt, place, HANDLE_HEIGHT + z / 2);
  if (impact > 0 && !painter.reducedMotion) {
    const burst = size * (0.7 + 0.6 * impact);
    painter.sprite(bangArt, { x, y, scaleX: burst, scaleY: burst, band: 'tools' });
  }
  painter.sprite(hammerArt, { ...place, band: 'tools' });
}
