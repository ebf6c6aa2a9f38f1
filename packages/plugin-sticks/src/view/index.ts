import type { Pose } from '@splodge/kernel';
import { drawFlames } from '@splodge/plugin-heat/view';
import { LIGHT, type Painter, seenAngle, seenWay, uprightView, type View } from '@splodge/view';
import { type Field, figureOf } from '../figures';
import { FORESHORTENING, SORTS } from '../stick';
import { CANDLE_ICON, PICTURES, TOOTHPICK_ICON } from './art';
import { words } from './words';

/** As `drawFlames` counts it. */
const FLAME = 0.26;
/** A wick leans with air that would hardly move a bonfire. */
const LEANS_MORE = 2.5;

function drawStick(painter: Painter, sort: string, pose: Pose<Field>): void {
  const { x, z, length } = pose;
  const [leanX, leanY] = seenWay(painter, pose.leanX, pose.leanY);
  // Pictures come in steps of three cells, and are stretched the rest of the way.
  const drawn = 3 * Math.ceil(length / 3);
  const picture = PICTURES[sort](drawn, pose.isSnapped, pose.owner);
  const along = (dx: number, dy: number): { angle: number; scaleY: number } => ({
    angle: Math.atan2(dx, -dy),
    scaleY: Math.hypot(dx, dy) / drawn,
  });

  if (!pose.isStanding) {
    const angle = seenAngle(painter, pose.angle);
    const [dx, dy] = [length * Math.cos(angle), length * Math.sin(angle)];
    const lying = { x: x - dx / 2, y: pose.y - dy / 2, ...along(dx, dy) };
    painter.shadow(picture, lying, z + 1.5);
    painter.sprite(picture, lying);
    return;
  }
  const lean = Math.hypot(leanX, leanY);
  const out = lean > 0 ? (length * Math.sin(lean)) / lean : 0;
  const high = length * Math.cos(lean);
  const [dx, dy] = [out * leanX, out * leanY - FORESHORTENING * high];
  const y = pose.y - 0.3 * z;
  const [lightX, lightY] = seenWay(painter, LIGHT.x, LIGHT.y);
  painter.shadow(
    picture,
    { x, y: pose.y, ...along(out * leanX - high * lightX, out * leanY - 0.6 * high * lightY) },
    z,
  );
  painter.sprite(picture, { x, y, ...along(dx, dy) });
  if (pose.isLit)
    drawFlames(painter, [
      x + dx,
      y + dy - 3,
      FLAME,
      ...seenWay(painter, LEANS_MORE * pose.windX, LEANS_MORE * pose.windY),
    ]);
}

const item = { shelf: 'workshop', draggable: true } as const;

export const sticksView: View = {
  id: 'sticks',
  translations: (language) => import(`./translations/${language}.json`),
  words,
  // biome-ignore format: a table
  shelf: [
    { ...item, order: 31, id: 'candle', label: 'Candle', tool: 'candle', fire: true, icon: () => CANDLE_ICON },
    { ...item, order: 12, id: 'toothpick', label: 'Toothpick', tool: 'toothpick', icon: () => TOOTHPICK_ICON },
  ],
  figures: SORTS.map(({ id }) =>
    uprightView(figureOf(id), (painter, pose) => drawStick(painter, id, pose)),
  ),
  voices: {
    stick: [{ wave: 'triangle', from: 1500, to: 1100, seconds: 0.04, gain: 0.5 }],
    'stick-snap': [
      { wave: 'noise', from: 2600, to: 1500, seconds: 0.05, gain: 0.8, q: 1.5 },
      { wave: 'triangle', from: 900, to: 500, seconds: 0.06, gain: 0.4, delay: 0.015 },
    ],
    'candle-lit': [
      { wave: 'noise', from: 400, to: 900, seconds: 0.25, attack: 0.06, gain: 0.4 },
      { wave: 'sine', from: 1046, seconds: 0.4, gain: 0.2, delay: 0.08 },
    ],
    'candle-hiss': [
      {
        wave: 'noise',
        from: 6400,
        to: 3800,
        seconds: 0.6,
        attack: 0.01,
        gain: 0.9,
        q: 1,
        lowpass: 8000,
      },
    ],
    'candle-out': [{ wave: 'noise', from: 1100, to: 350, seconds: 0.22, attack: 0.02, gain: 0.55 }],
  },
};
