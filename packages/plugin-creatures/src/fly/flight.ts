import { type Context, DT, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { atan2, clamp, cos, hypot, sin, type Vec2, wrapAngle } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Sniff } from '@splodge/plugin-smells';
import { type Creatures, depthInPage } from '../public';
import { begin, type Fly, isAloft } from './mind';
import { FLIGHT, MARGIN, NOSE, STIFLING, WIND } from './numbers';
import { hasFoodAt, isPerchTaken, isTaken } from './spots';

// Tuned by eye, for straight dashes joined by sharp turns.
/** The share of the gap to the wanted velocity that closes in a step. */
const STEERING = 0.16;
/** How hard its nose and the page's middle pull, beside a pull of 1 for its own whim. */
const PULL = { nose: 2.2, page: 3 } as const;
/** Steps that a dart lasts, that it flies before it thinks of landing, and before any spot will do. */
const DART = 16;
const LEAST_FLIGHT = 50;
const TIRED = { idle: 480, onScent: 1200 } as const;
/** Cells within which it sees a spot to land on, and the level of smell at which it looks for one. */
const SIGHT = 26;
const NEAR_FOOD = 0.04;
/** Steps after which it gives up a landing. */
const LONGEST_LANDING = 120;

/** Leaves whatever it sits on, or changes course if it is up already. */
export function takeOff(fly: Fly, angle: number, speed: number): void {
  const { mind } = fly;
  if (!isAloft(mind)) fly.vz = FLIGHT.jump;
  begin(mind, speed > FLIGHT.cruise ? 'darting' : 'flying', DART);
  fly.perch = mind.goalPerch = 0;
  fly.vx = speed * cos(angle);
  fly.vy = speed * sin(angle);
  mind.heading = angle;
  mind.buzz = 1;
}

/** What a fly does in the air. */
export class Flight {
  private readonly way: Vec2 = { x: 0, y: 0 };

  constructor(
    private readonly context: Context,
    private readonly creatures: Creatures,
    private readonly paper: Paper | undefined,
  ) {}

  /** One step. Returns true as it touches down. */
  step(fly: Fly): boolean {
    const { mind } = fly;
    const wind = this.creatures.windAt(fly);
    const sniff = this.creatures.sniff(NOSE, fly);
    const mayLand = hypot(wind.x, wind.y) < WIND.gentle && sniff.disliked < STIFLING;
    mind.floor = this.creatures.topAt(fly.x, fly.y);
    if (mind.act === 'landing') {
      if (mayLand && mind.age < LONGEST_LANDING) return this.descend(fly);
      takeOff(fly, fly.angle, FLIGHT.cruise);
    }
    if (fly.isLeaving)
      this.steer(fly, FLIGHT.leave * cos(mind.heading), FLIGHT.leave * sin(mind.heading));
    else if (mind.act === 'flying') this.roam(fly, sniff, wind);
    else if (mind.age >= DART || depthInPage(fly.x, fly.y) < 0) begin(mind, 'flying');

    const height = Math.max(FLIGHT.height, mind.floor + 10) + 5 * sin(0.11 * mind.clock);
    fly.vz += 0.2 * (6 * (height - fly.z) - fly.vz);
    this.move(fly);
    if (mayLand && mind.act === 'flying' && !fly.isLeaving) this.lookForSpot(fly, sniff.liked);
    return false;
  }

  private roam(fly: Fly, sniff: Readonly<Sniff>, wind: Readonly<Vec2>): void {
    const { dice } = this.context;
    const { x, y, mind } = fly;
    const { way } = this;
    if (mind.age >= mind.span) {
      mind.heading = fly.angle + (dice.chance(0.5) ? 1 : -1) * dice.between(0.5, 1.9);
      mind.span = mind.age + 12 + dice.below(22);
    }
    way.x = cos(mind.heading) + PULL.nose * sniff.x;
    way.y = sin(mind.heading) + PULL.nose * sniff.y;
    // With nothing to follow it keeps to the middle, where it is likeliest to cross a smell.
    const toMiddle = depthInPage(x, y) < MARGIN ? PULL.page : sniff.liked > 0 ? 0 : 1.1;
    this.pull(fly, PAGE_WIDTH / 2, PAGE_HEIGHT / 2, toMiddle);
    const speed = FLIGHT.cruise / Math.max(0.5, hypot(way.x, way.y));
    // The wind carries it along, but never away for good.
    const drift = depthInPage(x, y) < 0 ? 0 : 1;
    this.steer(fly, speed * way.x + drift * wind.x, speed * way.y + drift * wind.y);
  }

  private pull(fly: Fly, x: number, y: number, strength: number): void {
    const share = strength / Math.max(1, hypot(x - fly.x, y - fly.y));
    this.way.x += share * (x - fly.x);
    this.way.y += share * (y - fly.y);
  }

  /** It glances at one spot in each step. */
  private lookForSpot(fly: Fly, liked: number): void {
    const { dice } = this.context;
    const { paper, creatures } = this;
    const { animals, perches } = creatures;
    const { mind } = fly;
    if (mind.age < LEAST_FLIGHT) return;
    const perch = perches.best(fly.x, fly.y);
    const isByPerch = perch && hypot(perch.x - fly.x, perch.y - fly.y) < SIGHT;
    const isDrawn = isByPerch && perch.appeal * liked > NEAR_FOOD;
    if (isDrawn && !isPerchTaken(fly, animals, perch.owner)) {
      mind.goalPerch = perch.owner;
      begin(mind, 'landing');
      return;
    }
    const x = fly.x + SIGHT * dice.between(-1, 1);
    const y = fly.y + SIGHT * dice.between(-1, 1);
    const isFood =
      liked > NEAR_FOOD && (creatures.topAt(x, y) > 0 || (paper && hasFoodAt(paper, x, y)));
    const isTired = mind.age > (liked > 0 ? TIRED.onScent : TIRED.idle);
    if (!(isFood || isTired) || depthInPage(x, y) < fly.radius) return;
    if (isTaken(fly, animals, x, y)) return;
    mind.goalX = x;
    mind.goalY = y;
    begin(mind, 'landing');
  }

  private descend(fly: Fly): boolean {
    const { mind } = fly;
    const perch = this.creatures.perches.of(mind.goalPerch);
    if (perch) {
      mind.goalX = perch.x;
      mind.goalY = perch.y;
    } else if (mind.goalPerch !== 0) mind.age = LONGEST_LANDING;
    const floor = perch?.z ?? this.creatures.topAt(mind.goalX, mind.goalY);
    const far = hypot(mind.goalX - fly.x, mind.goalY - fly.y);
    const share = Math.min(5, FLIGHT.cruise / Math.max(1, far));
    this.steer(fly, share * (mind.goalX - fly.x), share * (mind.goalY - fly.y), 2 * STEERING);
    fly.vz = clamp(10 * (floor + 0.8 * far - fly.z), -60, FLIGHT.jump);
    this.move(fly);
    if (far > 1.5 || Math.abs(fly.z - floor) > 2.5) return false;
    fly.z = mind.floor = floor;
    fly.perch = mind.goalPerch;
    return true;
  }

  private steer(fly: Fly, vx: number, vy: number, share = STEERING): void {
    fly.vx += share * (vx - fly.vx);
    fly.vy += share * (vy - fly.vy);
  }

  private move(fly: Fly): void {
    const { mind } = fly;
    fly.x += fly.vx * DT;
    fly.y += fly.vy * DT;
    fly.z = Math.max(0, fly.z + fly.vz * DT);
    const turn = hypot(fly.vx, fly.vy) > 12 ? wrapAngle(atan2(fly.vy, fly.vx) - fly.angle) : 0;
    fly.angle = wrapAngle(fly.angle + 0.35 * turn);
    mind.bank += 0.3 * (clamp(2 * turn, -0.7, 0.7) - mind.bank);
    mind.glance = mind.bank;
  }
}
