import type { Pose } from '@splodge/kernel';
import { blendTints, nearness, type Painter, type ToolView, type View } from '@splodge/view';
import {
  BAR_PITCH,
  CAR_COLOURS,
  CAR_KIND,
  type CarField,
  WHEEL_AHEAD,
  WHEEL_ASIDE,
  WHEELS,
} from '../car/car';
import { barsArt, carArt, goalArt, wheelArt } from './car-art';

const CLEAN_BARS = 0x7d7589;
/** Cells. Higher than this, it is drawn over the animals. */
const OVERHEAD = 10;

export function drawCar(painter: Painter, pose: Pose<CarField>, paint: Float32Array): void {
  const { x, y, z, angle, steer } = pose;
  const scale = nearness(z);
  const band = z > OVERHEAD ? 'air' : 'things';
  const place = { x, y, angle, scaleX: scale, scaleY: scale, band } as const;
  const shell = carArt(CAR_COLOURS[pose.colour]);
  const bars = barsArt(Math.floor((4 * pose.rolled) / BAR_PITCH) & 3);
  const c = scale * Math.cos(angle);
  const s = scale * Math.sin(angle);
  painter.shadow(shell, { x, y, angle }, z + 6);
  for (const [at, [ahead, aside]] of WHEELS.entries()) {
    const wheel = {
      ...place,
      x: x + ahead * WHEEL_AHEAD * c - aside * WHEEL_ASIDE * s,
      y: y + ahead * WHEEL_AHEAD * s + aside * WHEEL_ASIDE * c,
      angle: angle + (ahead > 0 ? steer : 0),
    };
    const cover = Math.min(1, 2 * (paint[2 * at + 1] ?? 0));
    const tint = blendTints(CLEAN_BARS, paint[2 * at] ?? 0, cover);
    painter.sprite(wheelArt, wheel);
    painter.sprite(bars, { ...wheel, tint });
  }
  painter.sprite(shell, place);
}

export const drawGoal: ToolView = (painter, { x, y, down, pose, age }) => {
  if (down && pose > 0)
    painter.sprite(goalArt, { x, y, angle: painter.reducedMotion ? 0 : 1.5 * age, band: 'flat' });
};

export const CAR_VOICES: View['voices'] = {
  [CAR_KIND]: [
    { wave: 'triangle', from: 620, to: 420, seconds: 0.07, gain: 0.7 },
    { wave: 'noise', from: 2100, seconds: 0.04, gain: 0.35, q: 2, delay: 0.02 },
  ],
  'car-toot': [0, 0.13].flatMap((delay) => [
    { wave: 'square', from: 520, seconds: 0.12, gain: 0.3, delay, attack: 0.012, lowpass: 1500 },
    { wave: 'triangle', from: 655, seconds: 0.12, gain: 0.4, delay, attack: 0.012 },
  ]),
  'car-motor': [
    {
      wave: 'sawtooth',
      from: 125,
      seconds: 0.3,
      attack: 0.06,
      gain: 0.6,
      lowpass: 800,
      wobble: { rate: 27, depth: 0.1 },
    },
  ],
};
