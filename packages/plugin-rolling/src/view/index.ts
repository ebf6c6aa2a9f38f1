import { figureView, nearness, type View } from '@splodge/view';
import { BALLS } from '../balls';
import { BALL } from '../figures';
import { beachBall } from './balls/beach-ball';
import { bouncyBall } from './balls/bouncy-ball';
import { football } from './balls/football';
import { marble } from './balls/marble';
import { tennisBall } from './balls/tennis-ball';
import type { BallLook } from './look';
import { paintMap } from './paint-map';

const LOOKS: Readonly<Record<string, BallLook>> = {
  football,
  'beach-ball': beachBall,
  'tennis-ball': tennisBall,
  'bouncy-ball': bouncyBall,
  marble,
};

/** Cells. Higher than this, a ball is drawn over the animals. */
const OVERHEAD = 10;

const ball = figureView(BALL, (painter, pose, colours) => {
  const { x, y, z, radius, squash } = pose;
  const isPainted = colours.length > 0;
  // From above, a squashed ball is a wider one.
  const size = radius * (1 + squash);
  const scale = size * nearness(z);
  // Its shadow is cast by its widest part, which is well off the paper.
  painter.roundShadow(x, y, size, z + 0.45 * radius);
  painter.shaded(
    LOOKS[BALLS[pose.sort].id].shader,
    { x, y, scaleX: scale, scaleY: scale, band: z > OVERHEAD ? 'air' : 'things' },
    {
      values: [pose.qx, pose.qy, pose.qz, pose.qw, radius, isPainted ? 1 : 0],
      texels: isPainted ? paintMap(colours) : undefined,
    },
  );
});

export const rollingView: View = {
  id: 'rolling',
  shelf: BALLS.map(({ id }, at) => ({
    id,
    label: LOOKS[id].label,
    shelf: 'toys',
    order: 10 + at,
    icon: () => LOOKS[id].icon,
    tool: id,
    draggable: true,
  })),
  figures: [ball],
  voices: Object.fromEntries(BALLS.map(({ id }) => [id, LOOKS[id].voice])),
};
