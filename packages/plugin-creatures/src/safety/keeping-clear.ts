import { type Contact, type Context, DT, Hazard, peakPressure } from '@splodge/kernel';
import {
  clamp,
  cos,
  direction,
  hypot,
  type Outline,
  STROKE_SIZE,
  sin,
  turnsFor,
  type Vec2,
  wrapAngle,
} from '@splodge/math';
import type { Gas } from '@splodge/plugin-air';
import type { Animal } from '../animal';
import { escapeSpeed } from '../clear-spot';
import { outOfSight } from '../edges';
import type { Herd } from '../herd';
import type { LooseThings } from '../loose-things';
import type { Species } from '../species';
import { concerns, type Danger, Dangers } from './dangers';
import { dodge, hasJustDodged } from './dodge';
import { smokeRound, WISP } from './fire';
import { ASKS, Refuge } from './refuge';

/** Cells. Pictures nearer than this touch. */
const TOUCHING = 1;
/** Cells within which it looks for a refuge: to go to, to be nudged or slid to, and when it must. */
const REACH = { going: 300, nudged: 6, slid: 110, last: 1400 } as const;
/** Seconds that a leap should take. */
const LEAP = 0.35;
/** Cells/s and radians/s at most at which it is helped along. Any faster would look like a cut in a film. */
const FASTEST = { going: 700, turning: 12 } as const;
/** Cells/s to which it is helped even with time to spare, so that the slowest gets out of a fire. */
const UNHURRIED = 35;
/** Steps between its sniffs for smoke. */
const SNIFF_STEPS = 6;
/** Steps for which it keeps to what a search has found: from a danger that stays where it is, and otherwise. */
const PLAN_STEPS = { steady: 20, hasty: 8 } as const;
/** Among more than so many dangers a search is slow, and is made again later. It is kept clear meanwhile all the same. */
const CROWD = { each: 16, mostTurns: 4 } as const;
/** Being slid moves its paws, which may then be touching again. */
const MOST_SLIDES = 3;
const UNMOVED: Readonly<Vec2> = { x: 0, y: 0 };

function leapSpeed(far: number, { escape: { least, most } }: Species): number {
  return clamp(far / LEAP, least, most);
}

/** How far a picture reaches in a unit direction. */
function extent({ strokes, length }: Outline, c: number, s: number): number {
  let most = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < length; at += STROKE_SIZE) {
    const end = Math.max(
      strokes[at] * c + strokes[at + 1] * s,
      strokes[at + 2] * c + strokes[at + 3] * s,
    );
    most = Math.max(most, end + strokes[at + 4]);
  }
  return most;
}

/** At the soonest. */
function secondsUntilMet(danger: Danger, outline: Outline): number {
  const { hazard, speed } = danger;
  if (!outline.isNear(danger.soon, TOUCHING)) return Number.POSITIVE_INFINITY;
  const c = hazard.vx / speed;
  const s = hazard.vy / speed;
  return Math.max(DT, (-extent(outline, -c, -s) - extent(hazard.outline, c, s)) / speed);
}

/** A quick test that saves working out its outline. */
function mayReach(animal: Animal, { left, top, right, bottom }: Outline, gap: number): boolean {
  const { x, y } = animal;
  const reach = outOfSight(animal) + animal.z + gap;
  return x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
}

/** Keeps every animal's picture from every hazard's. It goes by itself if there is time, and is helped if not. */
export class KeepingClear {
  private readonly dangers: Dangers;
  private readonly refuge: Refuge;
  private readonly blow = Object.assign(new Hazard(), { berth: 0 });
  private readonly way: Vec2 = { x: 0, y: 0 };

  constructor(
    private readonly context: Context,
    private readonly herd: Herd,
    things: LooseThings,
    private readonly smoke: Gas | undefined,
  ) {
    this.dangers = new Dangers(context);
    this.refuge = new Refuge(this.dangers, things, smoke);
  }

  /** Call it once everything has moved. */
  step(): void {
    const { herd, dangers } = this;
    if (herd.animals.length === 0 || (dangers.gather().length === 0 && !this.smoke?.isAwake))
      return;
    for (const animal of herd.animals) {
      const species = herd.awake(animal);
      if (!species) continue;
      const { step } = this.context.clock;
      const sniffs = this.smoke?.isAwake === true && (step + animal.owner) % SNIFF_STEPS === 0;
      const near = dangers.round(animal);
      if (!sniffs && near.length === 0) continue;
      let outline = herd.outlineOf(animal);
      let hasMoved = this.makeWay(animal, species, outline, near, sniffs);
      for (let n = 0; n < MOST_SLIDES; n++) {
        if (hasMoved) outline = herd.outlineOf(animal);
        hasMoved = this.slideClear(
          animal,
          species,
          outline,
          hasMoved ? dangers.round(animal) : near,
        );
        if (!hasMoved) break;
      }
    }
  }

  /** Whether a blow must wait. Whoever it waits for is shown the way out, and goes there by itself. */
  holdsBlow(foot: Contact, picture: Outline | undefined): boolean {
    const { herd, blow, dangers } = this;
    this.aim(foot, picture);
    let isHeld = false;
    let isGathered = false;
    for (const animal of herd.animals) {
      const species = mayReach(animal, blow.outline, TOUCHING) ? herd.awake(animal) : undefined;
      if (!species || (!picture && peakPressure(foot) <= species.minds)) continue;
      const outline = herd.outlineOf(animal);
      if (!outline.isNear(blow.outline, TOUCHING) || !concerns(blow, animal, species)) continue;
      isHeld = true;
      if (hasJustDodged(animal)) continue;
      if (!isGathered) dangers.gather(blow);
      isGathered = true;
      const far = this.chooseWay(animal, species, outline, dangers.all[0]);
      // It is as much of a fright as the bang that it never hears.
      if (animal.dodging === 0 && foot.vz < 0) {
        if (species.fear) animal.fear++;
        animal.isBraced = true;
        herd.emit('startled', animal);
      }
      const speed = Math.max(leapSpeed(far, species), escapeSpeed(peakPressure(foot), species));
      dodge(herd, animal, species, this.way, speed);
    }
    return isHeld;
  }

  isAnyUnder(picture: Outline): boolean {
    const { herd } = this;
    return herd.animals.some(
      (animal) =>
        mayReach(animal, picture, TOUCHING) &&
        herd.awake(animal) &&
        herd.outlineOf(animal).isNear(picture, TOUCHING),
    );
  }

  private aim(foot: Contact, picture: Outline | undefined): void {
    const { blow } = this;
    const { x, y, angle, radius, lumps, halfLength } = foot;
    blow.outline.clear();
    const { strokes = [], length = 0 } = picture ?? {};
    for (let at = 0; at < length; at += STROKE_SIZE)
      blow.outline.add(
        strokes[at + 4],
        strokes[at],
        strokes[at + 1],
        strokes[at + 2],
        strokes[at + 3],
      );
    blow.outline.at(x, y, angle).add(radius * (1 + Math.abs(lumps)), -halfLength, 0, halfLength, 0);
    blow.vx = foot.vx;
    blow.vy = foot.vy;
    blow.owner = foot.owner;
  }

  /** Whether there is a refuge. It searches only when its plan is old, or something has spoilt it. */
  private followPlan(animal: Animal, species: Species, outline: Outline, danger?: Danger): boolean {
    const { refuge } = this;
    const { plan } = animal;
    const { step } = this.context.clock;
    if (plan && step < plan.until) {
      if (!plan.hasRefuge) return false;
      if (refuge.isStillGood(animal, species, outline, plan)) return true;
    }
    const hasRefuge = refuge.findBest(animal, species, outline, REACH.going, danger);
    const { x, y, turn } = refuge.move;
    // A search that was only for clear air says nothing of where a danger can be dodged.
    const isKept = hasRefuge ? turn === 0 : danger !== undefined;
    const turns = turnsFor(this.dangers.length, CROWD.each, CROWD.mostTurns);
    const until =
      step + turns * (hasRefuge && !danger?.speed ? PLAN_STEPS.steady : PLAN_STEPS.hasty);
    animal.plan = isKept ? { x: animal.x + x, y: animal.y + y, hasRefuge, until } : null;
    return hasRefuge;
  }

  /** Sets `way`, and returns how far that way it has to go. With no refuge, it is straight away from the danger. */
  private chooseWay(animal: Animal, species: Species, outline: Outline, danger?: Danger): number {
    const { refuge, way } = this;
    const { move } = refuge;
    if (!this.followPlan(animal, species, outline, danger)) {
      if (!danger) return 0;
      const { left, top, right, bottom } = danger.hazard.outline;
      direction(
        move,
        animal.x - (left + right) / 2 || cos(animal.angle),
        animal.y - (top + bottom) / 2 || sin(animal.angle),
      );
      move.turn = 0;
    }
    direction(way, move.x, move.y);
    return hypot(move.x, move.y);
  }

  /** Returns false if it has left the animal as it was. */
  private makeWay(
    animal: Animal,
    species: Species,
    outline: Outline,
    near: readonly Danger[],
    sniffs: boolean,
  ): boolean {
    let worst: Danger | undefined;
    let seconds = Number.POSITIVE_INFINITY;
    for (const danger of near) {
      const { hazard } = danger;
      const isBeside = outline.isNear(hazard.outline, hazard.berth);
      if (!isBeside && !outline.isNear(danger.soon, hazard.berth)) continue;
      // It was the animal that came to the thing, so it has nothing to fear.
      const isOwnDoing = isBeside && hazard.isGentle && animal.dodging === 0;
      if (isOwnDoing || !concerns(hazard, animal, species)) continue;
      const until = secondsUntilMet(danger, outline);
      if (!worst || until < seconds) worst = danger;
      seconds = Math.min(seconds, until);
    }
    if (!worst && !(sniffs && smokeRound(this.smoke, outline, UNMOVED) > WISP)) return false;
    const far = this.chooseWay(animal, species, outline, worst);
    if (far === 0) return false;

    const { way } = this;
    const { most } = species.escape;
    const needed = clamp(far / seconds, UNHURRIED, worst?.hazard.isGentle ? most : FASTEST.going);
    const help = clamp((needed - animal.vx * way.x - animal.vy * way.y) * DT, 0, far);
    const turn = clamp(this.refuge.move.turn, -FASTEST.turning * DT, FASTEST.turning * DT);
    animal.x += help * way.x;
    animal.y += help * way.y;
    if (turn !== 0) animal.angle = wrapAngle(animal.angle + turn);
    if (!hasJustDodged(animal)) dodge(this.herd, animal, species, way, leapSpeed(far, species));
    return true;
  }

  /** The last resort, for what gave no warning. Returns false if nothing was touching it. */
  private slideClear(
    animal: Animal,
    species: Species,
    outline: Outline,
    near: readonly Danger[],
  ): boolean {
    const { refuge, herd } = this;
    for (const danger of near) {
      const { hazard } = danger;
      if (hazard.isGentle || !outline.isNear(hazard.outline, 0)) continue;
      if (!concerns(hazard, animal, species)) continue;
      // A graze needs only a nudge, even if its tail must hang over the edge.
      // From anything worse it goes to the side, or it would be shoved along.
      const isFound =
        refuge.find(animal, species, outline, ASKS.onPage, REACH.nudged) ||
        (danger.speed === 0 &&
          refuge.find(animal, species, outline, ASKS.anywhere, 3 * REACH.nudged)) ||
        (danger.speed > 0 && refuge.findBest(animal, species, outline, REACH.slid, danger)) ||
        refuge.find(animal, species, outline, ASKS.onPage, REACH.going) ||
        refuge.find(animal, species, outline, ASKS.anywhere, REACH.last);
      if (!isFound) return false;
      const { x, y, turn } = refuge.move;
      animal.x += x;
      animal.y += y;
      if (turn !== 0) animal.angle = wrapAngle(animal.angle + turn);
      dodge(herd, animal, species, direction(this.way, x, y), species.escape.least);
      return true;
    }
    return false;
  }
}
