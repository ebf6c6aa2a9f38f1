import { figureView, nearness, type ShelfItem, type View } from '@splodge/view';
import { BALLS } from '../balls';
import { CAR, CAR_KIND } from '../car/car';
import { BALL } from '../figures';
import { TYRE, TYRE_TOOL } from '../tyre/tyre';
import { beachBall } from './balls/beach-ball';
import { bouncyBall } from './balls/bouncy-ball';
import { football } from './balls/football';
import { marble } from './balls/marble';
import { tennisBall } from './balls/tennis-ball';
import { CAR_VOICES, drawCar, drawGoal } from './car';
import { carIcon } from './car-art';
import type { BallLook } from './look';
import { paintMap } from './paint-map';
import { drawAim, drawTyre, TYRE_VOICES } from './tyre';
import { tyreIcon, tyreShader } from './tyre-art';
import { words } from './words';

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

const ballItems = BALLS.map(
  ({ id }, at): ShelfItem => ({
    id,
    label: LOOKS[id].label,
    shelf: 'toys',
    order: 10 + at,
    sets: at === 0 ? ['little'] : [],
    icon: () => LOOKS[id].icon,
    tool: id,
    draggable: true,
  }),
);

export const rollingView: View = {
  id: 'rolling',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  // biome-ignore format: a table
  shelf: [
    ...ballItems,
    { shelf: 'toys', order: 16, id: CAR_KIND, label: 'Toy car', sets: ['little'], tool: CAR_KIND, icon: () => carIcon, draggable: true },
    { shelf: 'toys', order: 17, id: TYRE_TOOL, label: 'Monster tyre', tool: TYRE_TOOL, icon: () => tyreIcon, wholePage: true },
  ],
  figures: [ball, figureView(CAR, drawCar), figureView(TYRE, drawTyre)],
  tools: { [CAR_KIND]: drawGoal, [TYRE_TOOL]: drawAim },
  shaders: [...BALLS.map(({ id }) => LOOKS[id].shader), tyreShader],
  voices: {
    ...Object.fromEntries(BALLS.map(({ id }) => [id, LOOKS[id].voice])),
    puncture: [
      { wave: 'sine', from: 520, to: 110, seconds: 0.08, gain: 0.6 },
      { wave: 'noise', from: 3200, to: 700, seconds: 0.5, gain: 0.35 },
    ],
    ...CAR_VOICES,
    ...TYRE_VOICES,
  },
};
