import { type Context, DT, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { approach, atan2, clamp, cos, hypot, sin, TAU, type Vec2, wrapAngle } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import { type Creatures, type CreaturesEvent, depthInPage, type Soles } from '../public';
import { Grazing } from './grazing';
import { begin, type Snail } from './mind';
import { CRAWL, LOUDNESS, MARGIN, NOSE, REACH, STIFLING } from './numbers';
import { feelsSalt } from './salt';
import { Trail } from './trail';

// All tuned by eye.
/** Cells ahead of its middle that its feelers reach. */
const FEELERS = 2 * REACH + 3;
/** Cells that it goes for each wave of its foot. */
const WAVE = 7;
/** Rad/s at which it turns on the spot. */
const PIVOT = 1.3;
/** Steps for which it shrinks from salt. */
const RECOIL = 45;
/** Steps after that for which it forgets the leaves beyond the salt. */
const PUT_OFF = 600;
/** Cells from a goal at which it is there, and that it likes between itself and another animal. */
const ARRIVED = 14;
const ELBOW_ROOM = 22;
/** How hard bad air and the page's middle pull, beside a pull of 1 for its own whim. */
const URGENT = 6;

/** What a snail does while it is out of its shell. */
export class Crawling {
  private readonly trail: Trail;
  private readonly grazing: Grazing;
  private readonly way: Vec2 = { x: 0, y: 0 };

  constructor(
    private readonly context: Context,
    private readonly creatures: Creatures,
    private readonly paper: Paper | undefined,
    private readonly soles: Soles,
  ) {
    this.trail = new Trail(paper, soles);
    this.grazing = new Grazing(context, creatures);
  }

  step(snail: Snail): void {
    const { mind } = snail;
    const isBusy = this.chooseWay(snail);
    this.grazing.step(snail, !isBusy);
    const isUrgent = isBusy || mind.isHungry === true;
    snail.vx = snail.vy = 0;
    if (mind.act === 'turning') this.turn(snail);
    else if (mind.act === 'crawling') this.crawl(snail, isUrgent);
    if (mind.age < mind.span && !(isUrgent && mind.act === 'looking')) return;

    const { dice } = this.context;
    if (mind.act === 'recoiling') begin(mind, 'turning', 300);
    else if (mind.act === 'crawling' && !isUrgent) begin(mind, 'looking', 90 + dice.below(90));
    else begin(mind, 'crawling', 420 + dice.below(480));
  }

  /** Adds up what draws it into `way`. Says if it is in a hurry. */
  private chooseWay(snail: Snail): boolean {
    const { way } = this;
    const { x, y, mind } = snail;
    way.x = cos(mind.heading);
    way.y = sin(mind.heading);
    if (snail.isLeaving) return true;
    const sniff = this.creatures.sniff(NOSE, snail);
    const isStifled = sniff.disliked > STIFLING;
    const heed = isStifled ? URGENT : mind.isHungry ? 0 : 1;
    way.x += heed * sniff.x;
    way.y += heed * sniff.y;
    mind.hasGoal &&= hypot(mind.goalX - x, mind.goalY - y) > ARRIVED;
    if (mind.hasGoal) this.pull(snail, mind.goalX, mind.goalY, URGENT / 2);
    const depth = depthInPage(x + REACH * cos(snail.angle), y + REACH * sin(snail.angle));
    if (depth < MARGIN && !mind.isHungry)
      this.pull(snail, PAGE_WIDTH / 2, PAGE_HEIGHT / 2, 2 * URGENT * (1 - depth / MARGIN));
    for (const other of this.creatures.animals) {
      const room = snail.radius + other.radius + ELBOW_ROOM;
      const far = hypot(other.x - x, other.y - y);
      const isBig = other !== snail && other.radius >= snail.radius && other.offTable === 0;
      if (isBig && far < room) this.pull(snail, other.x, other.y, -2 * URGENT * (1 - far / room));
    }
    return isStifled || mind.hasGoal || depth < 0;
  }

  private pull(snail: Snail, x: number, y: number, strength: number): void {
    const share = strength / Math.max(1, hypot(x - snail.x, y - snail.y));
    this.way.x += share * (x - snail.x);
    this.way.y += share * (y - snail.y);
  }

  private crawl(snail: Snail, isUrgent: boolean): void {
    const { mind } = snail;
    const { paper } = this;
    // One that salt has fallen on goes straight on out of it.
    const isInSalt = paper !== undefined && feelsSalt(paper, snail, 0);
    if (paper && !isInSalt && feelsSalt(paper, snail, FEELERS)) {
      this.recoil(snail);
      return;
    }
    if (mind.age % 150 === 149 && !snail.isLeaving)
      mind.heading = snail.angle + 0.9 * this.context.dice.bell();
    const turn = isInSalt ? 0 : wrapAngle(atan2(this.way.y, this.way.x) - snail.angle);
    mind.bend = approach(mind.bend, CRAWL.bend * clamp(turn, -1, 1), 0.002);

    // It surges with each wave.
    const pace = (isUrgent || isInSalt ? CRAWL.hurry : CRAWL.speed) * this.soles.pace(snail);
    const speed = pace * (1 + 0.35 * sin(TAU * mind.waves));
    mind.waves += (pace * DT) / WAVE;
    snail.angle = wrapAngle(snail.angle + mind.bend * speed * DT);
    mind.tailBend += ((mind.bend - mind.tailBend) * speed * DT) / REACH;
    snail.vx = speed * cos(snail.angle);
    snail.vy = speed * sin(snail.angle);
    snail.x += snail.vx * DT;
    snail.y += snail.vy * DT;
    this.trail.extend(snail, speed * DT);
  }

  private recoil(snail: Snail): void {
    const { x, y, owner, mind } = snail;
    mind.heading = wrapAngle(snail.angle + Math.PI + this.context.dice.between(-0.4, 0.4));
    mind.hasGoal = false;
    mind.fastsUntil = mind.clock + PUT_OFF;
    mind.surprise = mind.wobble = 1;
    begin(mind, 'recoiling', RECOIL);
    this.context.sound('snail-yuck', x, y, LOUDNESS.salt, owner);
    this.context.emit<CreaturesEvent>('turned-back', snail.id, snail.kind);
  }

  private turn(snail: Snail): void {
    const { mind } = snail;
    const turn = wrapAngle(mind.heading - snail.angle);
    mind.bend = approach(mind.bend, CRAWL.bend * clamp(turn, -1, 1), 0.004);
    mind.tailBend = approach(mind.tailBend, mind.bend, 0.002);
    mind.waves += 2 * DT;
    snail.angle = wrapAngle(snail.angle + clamp(turn, -PIVOT * DT, PIVOT * DT));
    if (Math.abs(turn) < 0.05) mind.span = 0;
  }
}
