import { type Context, DT } from '@splodge/kernel';
import { cos, hypot, sin, TAU, wrapAngle } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import { type Creatures, type Diet, depthInPage, type Larder, type Soles } from '../public';
import { takeOff } from './flight';
import { begin, type Fly } from './mind';
import { FLIGHT, LOUDNESS, NOSE, STIFLING, WALK, WIND } from './numbers';
import { hasFoodAt, isTaken } from './spots';

/** Steps that it sits: at least, and how many more at most. Tuned so that it is mostly still enough to watch. */
const STAY = { least: 300, more: 540, bare: 150, perch: 1200 } as const;
/** Cells from its middle to the feet on one side. */
const STRADDLE = 3;
/** Nothing that is food is bad for a fly, mould least of all. It sips what is within so many cells. */
const DIET: Diet = { eats: { soft: 0.1, crumbs: 0.1, drink: 0 }, avoids: [] };
const TONGUE = 3;

/** What a fly does where it sits. The odds and spans are tuned by eye. */
export class Sitting {
  private readonly fall = { x: 0, y: 0, angle: 0, owner: 0 };
  private readonly larder: Larder;

  constructor(
    private readonly context: Context,
    private readonly creatures: Creatures,
    private readonly paper: Paper | undefined,
    private readonly soles: Soles,
  ) {
    this.larder = creatures.createLarder(DIET);
  }

  land(fly: Fly): void {
    const { mind } = fly;
    fly.vx = fly.vy = fly.vz = mind.bank = mind.glance = 0;
    if (fly.perch !== 0) mind.restless = STAY.perch;
    else if (this.isOnFood(fly)) mind.restless = STAY.least + this.context.dice.below(STAY.more);
    else mind.restless = STAY.bare;
    begin(mind, 'looking', 20);
    this.tread(fly, 0);
    this.tread(fly, 1);
  }

  step(fly: Fly): void {
    const { mind } = fly;
    if (this.isPutUp(fly)) return;
    if (mind.age >= mind.span) this.chooseNext(fly);
    fly.vx = fly.vy = 0;
    if (mind.act === 'walking') this.walk(fly);
    else if (mind.act === 'looking' && mind.age % 22 === 1)
      mind.glance = 0.5 * this.context.dice.between(-1, 1);
  }

  /** Takes off if it cannot stay, or no longer wants to. */
  private isPutUp(fly: Fly): boolean {
    const { creatures } = this;
    const { mind } = fly;
    const perch = creatures.perches.of(fly.perch);
    if (perch) {
      fly.x = perch.x;
      fly.y = perch.y;
      fly.z = mind.floor = perch.z;
    }
    const wind = creatures.windAt(fly);
    const isBlown = hypot(wind.x, wind.y) > WIND.strong;
    const hasFooting = fly.perch !== 0 ? perch : Math.abs(this.topAt(fly.x, fly.y) - fly.z) < 1;
    const isStifled = creatures.sniff(NOSE, fly).disliked > STIFLING;
    if (hasFooting && !isBlown && !isStifled && --mind.restless > 0) return false;
    takeOff(fly, fly.angle, hasFooting ? FLIGHT.cruise / 2 : FLIGHT.dart);
    if (isBlown) {
      fly.vx = wind.x;
      fly.vy = wind.y;
      mind.surprise = 1;
    }
    return true;
  }

  private chooseNext(fly: Fly): void {
    const { dice } = this.context;
    const { x, y, owner, mind } = fly;
    const roll = dice.roll();
    mind.glance = 0;
    if (mind.act !== 'walking' && roll < 0.5 && fly.perch === 0) {
      mind.heading = fly.angle + 1.3 * dice.bell();
      begin(mind, 'walking', 24 + dice.below(40));
    } else if (mind.act !== 'sipping' && dice.chance(0.45) && this.canSip(fly)) {
      begin(mind, 'sipping', 60 + dice.below(60));
    } else if (mind.act !== 'rubbing' && roll < 0.75) {
      begin(mind, 'rubbing', 70 + dice.below(50));
      this.context.sound('fly-rub', x, y, LOUDNESS.rub, owner);
    } else begin(mind, roll < 0.87 ? 'brushing' : 'looking', 55);
  }

  private walk(fly: Fly): void {
    const { mind } = fly;
    const turn = 0.25 * wrapAngle(mind.heading - fly.angle);
    fly.angle = wrapAngle(fly.angle + turn);
    const speed = WALK.speed * (fly.z > 0 ? 1 : this.soles.pace(fly));
    const x = fly.x + speed * DT * cos(fly.angle);
    const y = fly.y + speed * DT * sin(fly.angle);
    const { animals } = this.creatures;
    const isCrowding = isTaken(fly, animals, x, y) && !isTaken(fly, animals, fly.x, fly.y);
    const isOverEdge = depthInPage(x, y) < Math.min(fly.radius, depthInPage(fly.x, fly.y));
    const { paper } = this;
    const isOffFood = paper && hasFoodAt(paper, fly.x, fly.y) && !hasFoodAt(paper, x, y);
    if (isCrowding || isOverEdge || isOffFood || Math.abs(this.topAt(x, y) - fly.z) >= 1) {
      mind.heading = fly.angle + TAU / 4;
      mind.strides += 0.1;
      return;
    }
    fly.vx = (x - fly.x) / DT;
    fly.vy = (y - fly.y) / DT;
    fly.x = x;
    fly.y = y;
    const before = Math.floor(mind.strides);
    mind.strides += (speed * DT) / WALK.stride;
    if (Math.floor(mind.strides) > before) this.tread(fly, before % 2);
  }

  private tread(fly: Fly, side: number): void {
    if (fly.z > 0) return;
    const { fall } = this;
    const aside = side ? STRADDLE : -STRADDLE;
    fall.x = fly.x - aside * sin(fly.angle);
    fall.y = fly.y + aside * cos(fly.angle);
    fall.owner = fly.owner;
    this.soles.tread(fly, side, fall);
  }

  private topAt(x: number, y: number): number {
    return this.creatures.topAt(x, y);
  }

  private canSip(fly: Fly): boolean {
    return this.isOnFood(fly) && this.larder.look(fly, TONGUE) !== undefined;
  }

  private isOnFood(fly: Fly): boolean {
    const { paper } = this;
    if (fly.perch !== 0 || this.creatures.sniff(NOSE, fly).liked === 0) return false;
    return fly.z > 0 || (paper !== undefined && hasFoodAt(paper, fly.x, fly.y));
  }
}
