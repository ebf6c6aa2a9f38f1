import type { Pose } from '@splodge/kernel';
import type { Painter, Placement } from '@splodge/view';
import type { AntField } from '../figures';
import { BROW, bodyArt, crumbArt, feelerArt, glintArt, headArt, NECK, STRIDE_FRAMES } from './art';

export type Canvas = Pick<Painter, 'sprite' | 'shadow' | 'time' | 'reducedMotion'>;

/** Cells walked in one whole stride. Longer than life, or its legs would be a blur. */
const STRIDE = 4.5;
/** Cells from its neck to the middle of a crumb in its jaws. */
const JAWS = 4.3;
const SIDES = [-1, 1] as const;

/** The place that is (x, y) from another in that one's own frame, turned further. */
function from(place: Placement, x: number, y: number, turn: number): Placement {
  const { angle = 0 } = place;
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  return { ...place, x: place.x + c * x - s * y, y: place.y + s * x + c * y, angle: angle + turn };
}

export function drawAnt(painter: Canvas, pose: Pose<AntField>): void {
  const { x, y, angle, alpha, walked, feeling, biting, startled } = pose;
  if (alpha === 0) return;
  const time = (painter.reducedMotion ? 0 : painter.time) + 1.7 * pose.seed;
  const stride = walked / STRIDE;
  const wiggle = 0.05 * Math.sin(2 * Math.PI * stride);
  const body: Placement = { x, y, angle: angle + wiggle, alpha, band: 'animals' };
  const picture = bodyArt(Math.floor(stride * STRIDE_FRAMES) % STRIDE_FRAMES);
  painter.shadow(picture, { ...body, alpha: 0.6 * alpha, band: 'shadows' }, 0);
  painter.sprite(picture, body);

  const glance = 0.4 * feeling * Math.sin(5 * time) + 0.25 * biting * Math.sin(28 * time);
  const lead = Math.max(-0.4, Math.min(0.4, 0.1 * pose.turning));
  const head = from(body, NECK, 0, lead + glance - 2 * wiggle);
  if (pose.laden) {
    const crumb = { ...from(head, JAWS, 0, 0), angle: 0 };
    painter.sprite(crumbArt, { ...crumb, tint: pose.crumb });
    painter.sprite(glintArt, crumb);
  }
  for (const side of SIDES) {
    const wave = (0.22 + 0.25 * feeling) * Math.sin((9 + side) * time + side);
    const spread = 0.55 * pose.laden + 0.8 * startled + wave;
    painter.sprite(feelerArt, {
      ...from(head, BROW.x, side * BROW.y, side * spread),
      scaleY: side,
    });
  }
  painter.sprite(headArt(startled === 1), head);
}
