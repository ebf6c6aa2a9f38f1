import { type Context, DT } from '@splodge/kernel';
import { approach, atan2, clamp, cos, sin, smoothstep, wrapAngle } from '@splodge/math';
import type { Creatures, Soles } from '../public';
import { Foraging } from './foraging';
import { chooseGoal, distanceToGoal, isBlocked } from './goals';
import { begin, type Pigeon } from './mind';
import { LOUDNESS, WALK } from './numbers';
import { beatWings } from './wings';

/** Steps in one peck, and the step at which the beak meets the paper. */
const PECK = 18;
const STRIKE = 6;
/** Cells that the head reaches forward to peck. */
const REACH = 5.5;
/** Steps that it holds each glance, and that a coo and a stretch of the wings last. */
const GLANCE = 32;
const COO = 70;
export const STRETCH = 44;
/** The share of the paint on it that each beat of a stretch throws off. */
const SHAKEN = 0.2;
/** The widest that it turns its head, in radians. */
export const WIDEST_GLANCE = 1.1;

/** What a pigeon does with itself on the paper. The odds and spans are tuned by eye. */
export class Pottering {
  private readonly foraging: Foraging;

  constructor(
    private readonly context: Context,
    private readonly creatures: Creatures,
    private readonly soles: Soles,
  ) {
    this.foraging = new Foraging(context, creatures, soles);
  }

  step(pigeon: Pigeon): void {
    const { mind } = pigeon;
    if (mind.age >= mind.span) this.chooseNext(pigeon);
    else if (mind.act === 'walking' && mind.age % GLANCE === GLANCE - 1)
      this.foraging.tryOn(pigeon);
    if (mind.act === 'flying') return;
    const { act, age } = mind;
    pigeon.vx = pigeon.vy = 0;
    mind.thrust = approach(mind.thrust, 0, 0.5);
    mind.dip = approach(mind.dip, 0, 0.2);
    mind.puff = approach(mind.puff, act === 'cooing' || act === 'dozing' ? 1 : 0, 0.08);
    mind.fan = approach(mind.fan, act === 'cooing' || act === 'flapping' ? 0.7 : 0, 0.06);
    mind.spread = approach(mind.spread, act === 'flapping' ? 0.85 : 0, 0.1);
    if (mind.spread > 0) beatWings(this.context, pigeon, act === 'flapping' ? 0.9 : 0);

    if (act === 'walking') this.walk(pigeon);
    else if (act === 'foraging' && this.foraging.approach(pigeon)) begin(mind, 'pecking', PECK);
    else if (act === 'pecking') this.peck(pigeon);
    else if (act === 'flapping' && age % 11 === 10) this.soles.shake(pigeon, SHAKEN);
    else if (act === 'cooing') this.coo(pigeon);
    else if (act === 'looking' && age % GLANCE === 0) {
      const side = mind.glance > 0 ? -1 : 1;
      mind.glance = side * this.context.dice.between(0.4, WIDEST_GLANCE);
    }
  }

  private chooseNext(pigeon: Pigeon): void {
    const { dice } = this.context;
    const { mind } = pigeon;
    mind.glance = 0;
    // One that could not get to its food does something else for a while.
    if (mind.act !== 'foraging' && this.foraging.tryOn(pigeon)) return;
    const roll = dice.roll();
    const hasWalked = mind.act === 'walking';
    if (!hasWalked && roll < 0.62) {
      const heading = pigeon.angle + 0.9 * dice.bell();
      chooseGoal(pigeon, this.creatures.animals, heading, dice.between(25, 70));
      begin(mind, 'walking', 240);
    } else if (roll < 0.74) begin(mind, 'pecking', PECK * (2 + dice.below(4)));
    else if (roll < 0.9) begin(mind, 'looking', GLANCE * (2 + dice.below(2)));
    else if (roll < 0.96) begin(mind, 'cooing', COO);
    else begin(mind, 'flapping', STRETCH);
  }

  private walk(pigeon: Pigeon): void {
    const { mind } = pigeon;
    const turn = wrapAngle(atan2(mind.goalY - pigeon.y, mind.goalX - pigeon.x) - pigeon.angle);
    pigeon.angle = wrapAngle(pigeon.angle + clamp(turn, -WALK.turn * DT, WALK.turn * DT));
    mind.glance = clamp(turn, -WIDEST_GLANCE, WIDEST_GLANCE);

    const isInTheWay = isBlocked(pigeon, this.creatures.animals);
    const speed = isInTheWay ? 0 : WALK.speed * this.soles.pace(pigeon) * Math.max(0, cos(turn));
    pigeon.vx = speed * cos(pigeon.angle);
    pigeon.vy = speed * sin(pigeon.angle);
    pigeon.x += pigeon.vx * DT;
    pigeon.y += pigeon.vy * DT;
    if (distanceToGoal(pigeon) < 3 || (isInTheWay && Math.abs(turn) < 0.1)) mind.span = 0;
  }

  private peck(pigeon: Pigeon): void {
    const { x, y, owner, mind } = pigeon;
    const at = mind.age % PECK;
    if (at === 0) mind.glance = 0.3 * this.context.dice.bell();
    mind.dip = smoothstep(at <= STRIKE ? at / STRIKE : (PECK - 3 - at) / (PECK - 3 - STRIKE));
    mind.thrust = REACH * mind.dip;
    if (at !== STRIKE) return;
    this.context.sound('pigeon-peck', x, y, LOUDNESS.peck, owner);
    this.foraging.strike(pigeon);
  }

  private coo({ x, y, owner, mind }: Pigeon): void {
    const pitch = 1 + 0.1 * mind.coat;
    if (mind.age === 0) this.context.sound('pigeon-coo', x, y, LOUDNESS.coo, owner, pitch);
    // It bows twice, in time with the sound.
    const bow = sin((2 * Math.PI * mind.age) / COO);
    mind.dip = 0.5 * bow * bow;
    mind.thrust = 3 * mind.dip;
  }
}
