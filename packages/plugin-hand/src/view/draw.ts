import type { Vec2 } from '@splodge/math';
import { nearness, type Painter, type Placement } from '@splodge/view';
import { LEAN, offsetOf, paintingScale } from '../anatomy';
import { flatness } from '../size';
import { handArt, stainArt } from './painting';

export interface HandPose extends Vec2 {
  /** Cells above the paper. */
  z: number;
  size: number;
  alpha?: number;
  /** Only its shadow shows. */
  isOutOfSight?: boolean;
  /** The paint on its fingers, as 0xaarrggbb. */
  stain?: number;
}

const ORIGIN: Readonly<Vec2> = { x: 0, y: 0 };
/** Cells: how high the back of a flat hand is, and that of a pointing one. */
const FLAT_HEIGHT = 1.5;
const POINTING_HEIGHT = 6;

export function drawHand(
  painter: Painter,
  { x, y, z, size, alpha = 1, stain = 0, isOutOfSight }: HandPose,
): void {
  const flat = flatness(size);
  const near = nearness(z);
  const scale = paintingScale(size) * near;
  const offset = offsetOf(ORIGIN, size, { x: 0, y: 0 });
  const placement: Placement = {
    x: x + offset.x * near,
    y: y + offset.y * near,
    angle: LEAN,
    scaleX: scale,
    scaleY: scale,
    alpha,
  };
  painter.shadow(handArt(flat), placement, z + FLAT_HEIGHT * flat + POINTING_HEIGHT * (1 - flat));
  if (isOutOfSight) return;
  placement.band = 'tools';
  painter.sprite(handArt(flat), placement);
  const cover = (stain >>> 24) / 255;
  if (cover > 0)
    painter.sprite(stainArt(flat), { ...placement, tint: stain & 0xffffff, alpha: cover });
}
