import { isOnPage, PAGE_HEIGHT, PAGE_WIDTH, SQUARE } from '@splodge/kernel';
import {
  atan2,
  cos,
  hypot,
  Outline,
  STROKE_SIZE,
  sin,
  TAU,
  type Vec2,
  wrapAngle,
} from '@splodge/math';
import type { Gas } from '@splodge/plugin-air';
import type { Animal } from '../animal';
import { type Capsule, gapBetween } from '../capsule';
import { isResting, type LooseThings } from '../loose-things';
import type { Species } from '../species';
import { type Circle, concerns, type Danger, type Dangers, encircle } from './dangers';
import { smokeRound, WISP } from './fire';

/** Cells to spare at a refuge: beyond each berth, and at the least from each picture. */
const SPARE = 6;
const CLEARANCE = 3;
/** Ways that are tried. The rings of them start so many cells out, and then grow by a share. */
const WAYS = 16;
const RINGS = { first: 3, grows: 1.15 } as const;
/** The ways, as turns from the first: 0, +1, −1, +2, −2 and so on. */
const SWERVES: readonly Vec2[] = Array.from({ length: WAYS }, (_, way) => {
  const angle = ((way & 1 ? way + 1 : -way) / 2) * (TAU / WAYS);
  return { x: cos(angle), y: sin(angle) };
});

/** How much it asks of a spot. It settles for less only where there is nothing better. */
export const ASKS = { anywhere: 0, onPage: 1, outOfTheWay: 2, atEase: 3 } as const;

/** The move to a safe spot, and the radians to turn so as to fit there. */
export interface Move extends Vec2 {
  turn: number;
}

/** Finds the nearest spot at which all of an animal's picture is safe. */
export class Refuge {
  /** The last that was found. */
  readonly move: Move = { x: 0, y: 0, turn: 0 };
  private readonly turned = new Outline();
  private readonly circle: Circle = { x: 0, y: 0, radius: 0 };
  private readonly body: Capsule = { x: 0, y: 0, radius: 0, halfLength: 0, angle: 0 };
  private readonly way: Vec2 = { x: 0, y: 0 };
  /** For each way, what spoilt the last spot. It will most likely spoil the next, so it is tried first. */
  private readonly spoilers: number[] = Array(WAYS).fill(0);
  /** For each way, the cells out to which it is known to be spoilt, and how far beyond the last spot that is. */
  private readonly spoiltTo = new Float64Array(WAYS);
  private depth = 0;
  /** The last search came upon a spot that was safe, even if it was not pleasant. */
  private hasSeenSafeSpot = false;

  constructor(
    private readonly dangers: Dangers,
    private readonly things: LooseThings,
    private readonly smoke: Gas | undefined,
  ) {}

  /** A spot out of every path and berth, within `reach` cells. A long animal may have to turn to fit beside `danger`. */
  findBest(
    animal: Animal,
    species: Species,
    outline: Outline,
    reach: number,
    danger?: Danger,
  ): boolean {
    if (this.find(animal, species, outline, ASKS.atEase, reach)) return true;
    if (!danger) return false;
    if (this.hasSeenSafeSpot && this.find(animal, species, outline, ASKS.outOfTheWay, reach))
      return true;
    if (animal.halfLength === 0 || danger.speed === 0) return false;
    const turn = wrapAngle(2 * (atan2(danger.hazard.vy, danger.hazard.vx) - animal.angle)) / 2;
    const isFound = this.find(
      animal,
      species,
      this.turn(animal, outline, turn),
      ASKS.outOfTheWay,
      reach,
    );
    this.move.turn = turn;
    return isFound;
  }

  find(animal: Animal, species: Species, outline: Outline, asks: number, reach: number): boolean {
    const { move, spoiltTo } = this;
    const mayBeOff = asks === ASKS.anywhere || animal.isLeaving || !isOnPage(animal.x, animal.y);
    // Of two ways that are as near, it takes the one with more room.
    const inwards = atan2(PAGE_HEIGHT / 2 - animal.y, PAGE_WIDTH / 2 - animal.x);
    const [c, s] = [cos(inwards), sin(inwards)];
    encircle(this.circle, outline);
    move.turn = 0;
    this.hasSeenSafeSpot = false;
    spoiltTo.fill(0);
    for (let far: number = RINGS.first; far < reach; far = RINGS.grows * far + 2) {
      for (let way = 0; way < WAYS; way++) {
        if (far < spoiltTo[way]) continue;
        const { x, y } = SWERVES[way];
        move.x = far * (c * x - s * y);
        move.y = far * (s * x + c * y);
        if (!mayBeOff && !this.isWhollyOnPage(outline)) continue;
        if (this.isSpoilt(animal, species, outline, asks, way)) {
          spoiltTo[way] = far + this.depth;
          continue;
        }
        this.hasSeenSafeSpot = true;
        if (asks < ASKS.atEase || this.isPleasant(animal, species, outline)) return true;
      }
    }
    return false;
  }

  /** Whether a spot that was found earlier is still out of every path and berth. It sets `move`. */
  isStillGood(animal: Animal, species: Species, outline: Outline, spot: Readonly<Vec2>): boolean {
    const { move } = this;
    move.x = spot.x - animal.x;
    move.y = spot.y - animal.y;
    move.turn = 0;
    encircle(this.circle, outline);
    return !this.isSpoilt(animal, species, outline, ASKS.outOfTheWay, 0);
  }

  private isWhollyOnPage({ left, top, right, bottom }: Outline): boolean {
    const { x, y } = this.move;
    return left + x >= 0 && top + y >= 0 && right + x <= PAGE_WIDTH && bottom + y <= PAGE_HEIGHT;
  }

  private isSpoilt(
    animal: Animal,
    species: Species,
    outline: Outline,
    asks: number,
    way: number,
  ): boolean {
    const { all, length } = this.dangers;
    const isChoosy = asks >= ASKS.outOfTheWay;
    const { circle, move } = this;
    const x = circle.x + move.x;
    const y = circle.y + move.y;
    const { radius } = circle;
    const { strokes } = outline;
    for (let n = 0, at = this.spoilers[way]; n < length; n++, at++) {
      if (at >= length) at = 0;
      const danger = all[at];
      const { hazard } = danger;
      const gap = isChoosy ? hazard.berth + SPARE : CLEARANCE;
      if ((hazard.isGentle && !isChoosy) || !danger.mayPass(x, y, radius + gap)) continue;
      const depth = isChoosy
        ? danger.depthOf(strokes[0] + move.x, strokes[1] + move.y, strokes[4] + gap)
        : 0;
      const isNear =
        depth > 0 ||
        outline.isNear(hazard.outline, gap, move) ||
        (isChoosy && outline.isNear(danger.path, gap, move));
      if (!isNear || !concerns(hazard, animal, species)) continue;
      this.spoilers[way] = at;
      this.depth = depth;
      return true;
    }
    return false;
  }

  /** In clear air that is not beyond the smoke, and not inside anything that stands there. */
  private isPleasant(animal: Animal, species: Species, outline: Outline): boolean {
    const { body, move } = this;
    if (smokeRound(this.smoke, outline, move) > WISP / 2) return false;
    if (this.isThroughSmoke(animal)) return false;
    body.x = animal.x + move.x;
    body.y = animal.y + move.y;
    body.radius = animal.radius;
    body.halfLength = animal.halfLength;
    body.angle = animal.angle;
    const reach = body.radius + body.halfLength;
    for (const thing of this.things.near(body, reach)) {
      const isNear =
        hypot(thing.x - body.x, thing.y - body.y) < reach + thing.radius + thing.halfLength;
      const isInTheWay = isNear && thing.height > species.height / 2 && isResting(thing);
      if (isInTheWay && gapBetween(body, thing, this.way) < 0) return false;
    }
    return true;
  }

  private isThroughSmoke({ x, y }: Animal): boolean {
    const { smoke, move } = this;
    if (!smoke?.isAwake) return false;
    const most = smoke.at(x, y) + WISP;
    const squares = hypot(move.x, move.y) / SQUARE;
    for (let n = 1; n < squares; n++)
      if (smoke.at(x + (move.x * n) / squares, y + (move.y * n) / squares) > most) return true;
    return false;
  }

  private turn({ x, y }: Animal, { strokes, length }: Outline, radians: number): Outline {
    const turned = this.turned.clear().at(x, y, radians);
    for (let at = 0; at < length; at += STROKE_SIZE) {
      const [fromX, fromY, toX, toY, radius] = strokes.slice(at, at + STROKE_SIZE);
      turned.add(radius, fromX - x, fromY - y, toX - x, toY - y);
    }
    return turned;
  }
}
