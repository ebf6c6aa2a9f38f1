import { colourNumber, PALETTE, type Painter, type ToolPose, type ToolView } from '@splodge/view';
import { dryerRadius, MATCH_ANGLE, MATCH_FLAME, MATCH_WAITING } from '../tools';
import { DRYER, MATCH } from './art';
import { drawFlames, FIRELIGHT } from './flames';

/** Cells from an animal within which a hovering match shows only its shadow. */
const MATCH_BERTH = 70;

/** Radians: the dryer points down to the left. */
const DRYER_ANGLE = -0.6;
/** Cells from the dryer's nozzle to where it is aimed. */
const STAND_OFF = 30;

/** Wavy lines of hot air that run from the nozzle and fan out. */
function drawBreath(painter: Painter, { x, y, size, age }: ToolPose): void {
  const radius = dryerRadius(size);
  const [c, s] = [Math.cos(DRYER_ANGLE), Math.sin(DRYER_ANGLE)];
  const time = painter.reducedMotion ? 0.2 : age;
  painter.sprite(FIRELIGHT, {
    x,
    y,
    scaleX: radius / 7,
    scaleY: radius / 7,
    alpha: 0.22,
    band: 'air',
  });
  for (let lane = -2; lane <= 2; lane++) {
    const start = (2.2 * time + 0.37 * (lane + 2)) % 1;
    const points: number[] = [];
    for (let n = 0; n <= 10; n++) {
      const gone = 0.75 * start + 0.045 * n;
      const along = STAND_OFF - gone * (STAND_OFF + 0.3 * radius);
      const across = lane * (3 + 0.3 * radius * gone * gone) + 1.3 * Math.sin(17 * gone - 9 * time);
      points.push(x + along * c - across * s, y + along * s + across * c);
    }
    const alpha = 0.85 * Math.sin(Math.PI * start);
    painter.line(points, {
      width: 1.3,
      colour: colourNumber(PALETTE.orange),
      alpha,
      band: 'tools',
    });
  }
}

export const AT_FINGER: Readonly<Record<string, ToolView>> = {
  match(painter, { x, y, vx, vy, down, age, pose, toAnimal = MATCH_BERTH }) {
    const placement = { x, y, angle: MATCH_ANGLE };
    painter.shadow(MATCH, placement, down ? 3 : 14);
    if (down ? pose === MATCH_WAITING : toAnimal < MATCH_BERTH) return;
    if (down && pose > 0) {
      const { flaring, steady, trails } = MATCH_FLAME;
      const flare = steady + (flaring - steady) * Math.exp(-6 * age);
      drawFlames(painter, [x, y, flare, -trails * vx, -trails * vy], 'tools');
    }
    painter.sprite(MATCH, { ...placement, band: 'tools' });
  },
  'hair-dryer'(painter, pose) {
    const shake = pose.down && !painter.reducedMotion ? 0.015 * Math.sin(70 * pose.age) : 0;
    const scale = 0.8 + 0.3 * pose.size;
    const placement = {
      x: pose.x + STAND_OFF * Math.cos(DRYER_ANGLE),
      y: pose.y + STAND_OFF * Math.sin(DRYER_ANGLE),
      angle: DRYER_ANGLE + shake,
      scaleX: scale,
      scaleY: scale,
    };
    if (pose.down) drawBreath(painter, pose);
    painter.shadow(DRYER, placement, pose.down ? 14 : 22);
    painter.sprite(DRYER, { ...placement, band: 'tools' });
  },
};
