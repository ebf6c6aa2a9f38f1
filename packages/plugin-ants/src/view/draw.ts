import type { Pose } from '@splodge/kernel';
import type { PartPainter, Placement } from '@splodge/view';
import type { AntField } from '../figures';
import { BROW, bodyArt, crumbArt, feelerArt, glintArt, headArt, NECK, STRIDE_FRAMES } from './art';

type Part = Required<Omit<Placement, 'scaleX'>>;

const WHITE = 0xffffff;
/** Cells walked in one whole stride. Longer than life, or its legs would be a blur. */
const STRIDE = 4.5;
/** Cells from its neck to the middle of a crumb in its jaws. */
const JAWS = 4.3;

const createPart = (): Part => ({
  x: 0,
  y: 0,
  angle: 0,
  alpha: 1,
  scaleY: 1,
  tint: WHITE,
  band: 'animals',
});
/** Every ant is placed by these same records, which keeps a crowd quick to draw. */
const [body, head, feeler, load] = [createPart(), createPart(), createPart(), createPart()];

/** Puts a part at (x, y) from another in that one's own frame, turned further. */
function attach(part: Part, to: Part, x: number, y: number, turn: number): void {
  const c = Math.cos(to.angle);
  const s = Math.sin(to.angle);
  part.x = to.x + c * x - s * y;
  part.y = to.y + s * x + c * y;
  part.angle = to.angle + turn;
  part.alpha = to.alpha;
}

/** `clock` is the seconds by which it fidgets. */
export function drawAnt(painter: PartPainter, pose: Pose<AntField>, clock: number): void {
  const { x, y, angle, alpha, walked, feeling, biting, startled } = pose;
  if (alpha === 0) return;
  const time = clock + 1.7 * pose.seed;
  const stride = walked / STRIDE;
  const wiggle = 0.05 * Math.sin(2 * Math.PI * stride);
  const picture = bodyArt(Math.floor(stride * STRIDE_FRAMES) % STRIDE_FRAMES);
  body.x = x;
  body.y = y;
  body.angle = angle + wiggle;
  body.alpha = 0.6 * alpha;
  painter.shadow(picture, body, 0);
  body.alpha = alpha;
  painter.sprite(picture, body);

  const glance = 0.4 * feeling * Math.sin(5 * time) + 0.25 * biting * Math.sin(28 * time);
  const lead = Math.max(-0.4, Math.min(0.4, 0.1 * pose.turning));
  attach(head, body, NECK, 0, lead + glance - 2 * wiggle);
  if (pose.laden) {
    attach(load, head, JAWS, 0, -head.angle);
    load.tint = pose.crumb;
    painter.sprite(crumbArt, load);
    load.tint = WHITE;
    painter.sprite(glintArt, load);
  }
  for (let side = -1; side <= 1; side += 2) {
    const wave = (0.22 + 0.25 * feeling) * Math.sin((9 + side) * time + side);
    const spread = 0.55 * pose.laden + 0.8 * startled + wave;
    attach(feeler, head, BROW.x, side * BROW.y, side * spread);
    feeler.scaleY = side;
    painter.sprite(feelerArt, feeler);
  }
  painter.sprite(headArt(startled === 1), head);
}
