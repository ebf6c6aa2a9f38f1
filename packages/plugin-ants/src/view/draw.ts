import type { Pose } from '@splodge/kernel';
import type { Painter, Placement } from '@splodge/view';
import type { AntField } from '../figures';
import { BROW, bodyArt, crumbArt, feelerArt, glintArt, headArt, NECK, STRIDE_FRAMES } from './art';

export type Canvas = Pick<Painter, 'sprite' | 'shadow' | 'time' | 'reducedMotion'>;

interface Part extends Placement {
  angle: number;
  alpha: number;
  scaleY: number;
  tint: number;
}

const WHITE = 0xffffff;
/** Cells walked in one whole stride. Longer than life, or its legs would be a blur. */
const STRIDE = 4.5;
/** Cells from its neck to the middle of a crumb in its jaws. */
const JAWS = 4.3;
const SIDES = [-1, 1] as const;

/** Every part is placed by a record of this one shape, which keeps a crowd quick to draw. */
function partAt(x: number, y: number, angle: number, alpha: number): Part {
  return { x, y, angle, alpha, scaleY: 1, tint: WHITE, band: 'animals' };
}

/** The place that is (x, y) from another in that one's own frame, turned further. */
function from(place: Part, x: number, y: number, turn: number): Part {
  const c = Math.cos(place.angle);
  const s = Math.sin(place.angle);
  return partAt(place.x + c * x - s * y, place.y + s * x + c * y, place.angle + turn, place.alpha);
}

export function drawAnt(painter: Canvas, pose: Pose<AntField>): void {
  const { x, y, angle, alpha, walked, feeling, biting, startled } = pose;
  if (alpha === 0) return;
  const time = (painter.reducedMotion ? 0 : painter.time) + 1.7 * pose.seed;
  const stride = walked / STRIDE;
  const wiggle = 0.05 * Math.sin(2 * Math.PI * stride);
  const body = partAt(x, y, angle + wiggle, alpha);
  const picture = bodyArt(Math.floor(stride * STRIDE_FRAMES) % STRIDE_FRAMES);
  painter.shadow(picture, partAt(x, y, body.angle, 0.6 * alpha), 0);
  painter.sprite(picture, body);

  const glance = 0.4 * feeling * Math.sin(5 * time) + 0.25 * biting * Math.sin(28 * time);
  const lead = Math.max(-0.4, Math.min(0.4, 0.1 * pose.turning));
  const head = from(body, NECK, 0, lead + glance - 2 * wiggle);
  if (pose.laden) {
    const glint = from(head, JAWS, 0, -head.angle);
    const crumb = partAt(glint.x, glint.y, 0, alpha);
    crumb.tint = pose.crumb;
    painter.sprite(crumbArt, crumb);
    painter.sprite(glintArt, glint);
  }
  for (const side of SIDES) {
    const wave = (0.22 + 0.25 * feeling) * Math.sin((9 + side) * time + side);
    const spread = 0.55 * pose.laden + 0.8 * startled + wave;
    const feeler = from(head, BROW.x, side * BROW.y, side * spread);
    feeler.scaleY = side;
    painter.sprite(feelerArt, feeler);
  }
  painter.sprite(headArt(startled === 1), head);
}
