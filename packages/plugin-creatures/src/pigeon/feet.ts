import { type Context, createContact, DT } from '@splodge/kernel';
import { cos, hypot, sin, smoothstep, wrapAngle } from '@splodge/math';
import type { Soles } from '../public';
import type { Foot, Pigeon } from './mind';
import { STANCE, TOES, WALK } from './numbers';

/** Radians that the toes point outwards. */
const SPLAY = 0.35;
/** Cells from its place at which a standing bird moves a foot. */
const SLACK = 2.5;
/** The share of each step for which the head stays still over the page, as a real pigeon's does. */
const HEAD_HOLD = 0.6;
/** Radians. */
const SWAY = 0.07;

/** Cells ahead of its place: the head drops back at walking speed, and then darts forward. */
function headThrust(stride: number, stepLength: number): number {
  const darted = smoothstep((stride - HEAD_HOLD) / (1 - HEAD_HOLD));
  return stepLength * (darted - stride + HEAD_HOLD / 2);
}

/** Two feet that stay planted while the body goes over them. */
export class Feet {
  private readonly toes = createContact({ ...TOES, firmness: 0.6, maker: 'pigeon' });
  private readonly place: Foot = { x: 0, y: 0, angle: 0, lift: 0 };

  constructor(
    private readonly context: Context,
    private readonly soles: Soles,
  ) {}

  /** Puts both feet straight under the body. */
  gather(pigeon: Pigeon): void {
    const { mind } = pigeon;
    for (let side = 0; side < 2; side++) Object.assign(mind.feet[side], this.home(pigeon, side, 0));
    mind.stride = 0;
  }

  land(pigeon: Pigeon): void {
    this.gather(pigeon);
    for (let side = 0; side < 2; side++) this.tread(pigeon, side);
  }

  step(pigeon: Pigeon): void {
    const { mind } = pigeon;
    const stepLength = hypot(pigeon.vx, pigeon.vy) * WALK.stepSeconds;
    if (mind.stride === 0 && stepLength === 0 && !this.findStray(pigeon)) return;

    const before = mind.stride;
    mind.stride = Math.min(1, before + DT / WALK.stepSeconds + 1e-9);
    // Raibert's rule: a foot lands ahead by half of the ground that it will cover while it is down.
    const target = this.home(pigeon, mind.swinging, stepLength * (1.5 - mind.stride));
    const share = 1 - (1 - smoothstep(mind.stride)) / (1 - smoothstep(before));
    const foot = mind.feet[mind.swinging];
    foot.x += (target.x - foot.x) * share;
    foot.y += (target.y - foot.y) * share;
    foot.angle = wrapAngle(foot.angle + wrapAngle(target.angle - foot.angle) * share);
    foot.lift = 4 * mind.stride * (1 - mind.stride);
    mind.sway = (mind.swinging ? -SWAY : SWAY) * foot.lift;
    if (stepLength > 0) mind.thrust = headThrust(mind.stride, stepLength);
    if (mind.stride < 1) return;
    mind.stride = 0;
    this.tread(pigeon, mind.swinging);
    mind.swinging = 1 - mind.swinging;
  }

  /** Makes a foot that is out of place the next to move, if there is one. */
  private findStray(pigeon: Pigeon): boolean {
    const { mind } = pigeon;
    for (let turn = 0; turn < 2; turn++) {
      const side = (mind.swinging + turn) % 2;
      const home = this.home(pigeon, side, 0);
      if (hypot(home.x - mind.feet[side].x, home.y - mind.feet[side].y) <= SLACK) continue;
      mind.swinging = side;
      return true;
    }
    return false;
  }

  private home({ x, y, angle }: Pigeon, side: number, lead: number): Foot {
    const { place } = this;
    const sign = side ? 1 : -1;
    const ahead = STANCE.ahead + lead;
    place.x = x + ahead * cos(angle) - sign * STANCE.aside * sin(angle);
    place.y = y + ahead * sin(angle) + sign * STANCE.aside * cos(angle);
    place.angle = angle + sign * SPLAY;
    return place;
  }

  private tread(pigeon: Pigeon, side: number): void {
    const { toes } = this;
    const foot = pigeon.mind.feet[side];
    toes.x = foot.x;
    toes.y = foot.y;
    toes.angle = foot.angle;
    toes.owner = pigeon.owner;
    if (!this.soles.tread(pigeon, side, toes)) this.context.press(toes);
  }
}
