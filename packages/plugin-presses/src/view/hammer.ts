import type { Pose } from '@splodge/kernel';
import { nearness, type Painter } from '@splodge/view';
import { HAMMER_RADIUS, hammer, hammerRadius } from '../hammer';
import type { SwingField } from '../striker';
import { bangArt, GRIP, hammerArt } from './hammer-art';

/** Radians that it leans on the paper, and that it turns about the grip as it rises. */
const LEAN = 0.22;
const SWING = 0.62;
const HANDLE_HEIGHT = 8;

export function drawHammer(painter: Painter, pose: Pose<SwingField>): void {
  const { x, y, lift, impact, alpha } = pose;
  const radius = hammerRadius(pose.size);
  const size = radius / HAMMER_RADIUS;
  const z = lift * hammer.top;
  const scale = size * nearness(z);
  const angle = LEAN + SWING * lift;
  const gripX = (turn: number): number => GRIP.x * Math.cos(turn) - GRIP.y * Math.sin(turn);
  const gripY = (turn: number): number => GRIP.x * Math.sin(turn) + GRIP.y * Math.cos(turn);
  const place = {
    x: x + size * gripX(LEAN) - scale * gripX(angle),
    y: y + radius / 2 + size * gripY(LEAN) - scale * gripY(angle),
    angle,
    scaleX: scale,
    scaleY: scale * (impact > 0 && impact < 1 ? 0.94 : 1),
    alpha,
  };

  // The shadow of its face shows a child where it will land.
  if (alpha > 0.5 && lift > 0) painter.roundShadow(x, y, radius, z / 8);
  painter.shadow(hammerArt, place, HANDLE_HEIGHT + z / 2);
  if (impact > 0 && !painter.reducedMotion) {
    const burst = size * (0.7 + 0.6 * impact);
    painter.sprite(bangArt, { x, y, scaleX: burst, scaleY: burst, band: 'tools' });
  }
  painter.sprite(hammerArt, { ...place, band: 'tools' });
}
