import type { Painter, ToolPose } from '@splodge/view';
import { fanRadius } from '../fan-size';
import { BLADES, CAGE, CAGE_RADIUS, GUST, STAND } from './art';

/** Turns a second. Any faster, and four blades would seem to go backwards on a slow screen. */
const TURNS = 3;
const GUSTS = 16;
/** Seconds that a curl of wind flies for, and how far it gets, in radii of the fan. */
const GUST_SECONDS = 0.8;
const GUST_REACH = 4.6;
/** The golden angle, so that each curl leaves by the widest gap. */
const GOLDEN = 2.399963;

/** Curls fly out all round, slowing as the air does: the square of their distance grows steadily. */
function drawGusts(painter: Painter, { x, y, age }: ToolPose, radius: number): void {
  const born = (age * GUSTS) / GUST_SECONDS;
  for (let gust = Math.max(-2, Math.ceil(born - GUSTS)); gust <= born; gust++) {
    const life = (born - gust) / GUSTS;
    const angle = gust * GOLDEN;
    const out = radius * Math.sqrt(1 + (GUST_REACH * GUST_REACH - 1) * life * (0.4 + 0.6 * life));
    const scale = (radius / CAGE_RADIUS) * (0.65 + 0.55 * life);
    painter.sprite(GUST, {
      x: x + out * Math.cos(angle),
      y: y + out * Math.sin(angle),
      angle,
      scaleX: scale,
      scaleY: gust % 2 === 0 ? scale : -scale,
      alpha: Math.min(1, 8 * life, 2.5 * (1 - life)),
      band: 'air',
    });
  }
}

export function drawFan(painter: Painter, pose: ToolPose): void {
  const { x, y, down, age, vx } = pose;
  const radius = fanRadius(pose.size);
  const scale = radius / CAGE_RADIUS;
  const buzz = down && !painter.reducedMotion ? 0.015 * Math.sin(55 * age) : 0;
  const angle = buzz + 0.25 * Math.tanh(vx / 300);
  const place = { x, y, angle, scaleX: scale, scaleY: scale };
  const turn = down ? 2 * Math.PI * TURNS * age : 0;

  if (down) drawGusts(painter, pose, radius);
  painter.shadow(STAND, place, down ? 10 : 18);
  painter.sprite(STAND, { ...place, band: 'tools' });
  for (let ghost = down ? 2 : 0; ghost >= 0; ghost--) {
    const alpha = down ? 0.85 - 0.3 * ghost : 1;
    painter.sprite(BLADES, { ...place, angle: turn - 0.3 * ghost, alpha, band: 'tools' });
  }
  painter.sprite(CAGE, { ...place, band: 'tools' });
}
