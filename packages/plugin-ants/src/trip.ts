import { atan2, cos, hypot, sin, type Vec2, wrapAngle } from '@splodge/math';
import { depthInPage, wayOut } from '@splodge/plugin-creatures';
import { followEdge, startDetour } from './detour';
import type { AntsEvent } from './events';
import type { Habitat } from './habitat';
import { REACH } from './legs';
import { type Ant, begin, gaitOf, isLaden, type Mind, setOff, turnBack } from './mind';
import { HOME_DEPTH, THOUGHT, TRIES } from './numbers';
import { FAINT, LANE, NEAR } from './steering';
import { BERTH } from './surroundings';

/** Cells from its goal: at which it is there, and within which it finds food that lies beside it. */
const THERE = 4;
export const FORAGE = 40;
/** Cells within which one that finds nothing there makes for food, since a child's tap is seldom right on it. */
const HEARSAY = 100;
/** Cells ahead that it can bite: further than it feels the ground, so that it meets honey as food first. */
const JAWS = REACH + 2;
/** Seconds: to break off a crumb, to look round a spot with no food, and to feel for a lost trail. */
const BITE_SECONDS = 0.9;
const LOOK_SECONDS = 5;
const LOST_SECONDS = 2.5;
/** Seconds of being held up after which it starts to brave goop, and after which it gives up its goal. */
const TIMID_SECONDS = 12;
const PATIENCE_SECONDS = 20;
/** Stickiness a second. It braves fresh paint after about 17 s in all, and glue within a minute. */
const NERVE_RATE = 0.025;
/** Radians to the right that it sets off with a crumb, to reach the homeward side of the trail. */
const VEER = 0.35;
/** Cells/s at which it steps round another ant. */
const SIDESTEP = 11;

const spot: Vec2 = { x: 0, y: 0 };

/** Makes the nearest edge to a point its home. */
export function settle(mind: Mind, at: Readonly<Vec2>): void {
  const far = depthInPage(at.x, at.y) + HOME_DEPTH;
  wayOut(spot, at);
  mind.homeX = at.x + spot.x * far;
  mind.homeY = at.y + spot.y * far;
}

/** Makes the nearest food within reach its goal, and says if there was any. */
export function seekFood(ant: Ant, { larder }: Habitat, reach: number): boolean {
  if (!larder.find(ant.x, ant.y, reach, spot)) return false;
  ant.mind.goalX = spot.x;
  ant.mind.goalY = spot.y;
  setOff(ant.mind, 'out');
  return true;
}

function carryOff({ x, y, angle, owner, mind }: Ant, { sound }: Habitat): void {
  mind.isScout = false;
  mind.tries = TRIES;
  setOff(mind, 'home');
  begin(mind, 'biting', BITE_SECONDS);
  mind.heading = angle + Math.PI + VEER;
  sound('ant-nibble', x, y, 0.04, owner);
}

function tryToBite(ant: Ant, habitat: Habitat, bearing: number): boolean {
  const { larder } = habitat;
  const { x, y, angle, mind } = ant;
  let hasCrumb = (mind.thingX !== 0 || mind.thingY !== 0) && larder.nibble(mind, x, y, BERTH);
  // One that is going round its food has it at its side.
  const way = mind.side === 0 ? angle : bearing;
  for (let jaws = 0; jaws <= JAWS && !hasCrumb; jaws += JAWS / 3)
    hasCrumb = larder.bite(mind, x + jaws * cos(way), y + jaws * sin(way));
  if (hasCrumb) carryOff(ant, habitat);
  return hasCrumb;
}

/** Over the edge it walks straight on until it is out of sight, hands in its crumb, and turns round. */
function goIndoors(ant: Ant, habitat: Habitat): void {
  const { mind } = ant;
  const { legs, larder, creatures } = habitat;
  wayOut(spot, ant);
  if (depthInPage(ant.x, ant.y) > -HOME_DEPTH) {
    legs.face(ant, atan2(spot.y, spot.x));
    legs.advance(ant, gaitOf(mind).speed, 0, true);
    return;
  }
  if (isLaden(mind)) {
    larder.store(mind);
    habitat.emit<AntsEvent>('crumb-home', ant.id, ant.kind);
    habitat.sound('ant-home', ant.x, ant.y, 0.05, ant.owner);
  }
  if (mind.tries <= 0) {
    creatures.sendAway(ant, spot);
    return;
  }
  ant.angle = atan2(-spot.y, -spot.x);
  if (hypot(ant.x - mind.homeX, ant.y - mind.homeY) > FORAGE) settle(mind, ant);
  setOff(mind, 'out');
}

/** Being held up makes it braver, and in the end makes it give up. */
function keepHeart(mind: Mind, far: number): void {
  if (far < mind.nearest - 1) {
    mind.nearest = far;
    mind.stuck = 0;
    mind.nerve = Math.max(0, mind.nerve - NERVE_RATE / 10);
  }
  mind.stuck += THOUGHT;
  if (mind.stuck > TIMID_SECONDS) mind.nerve = Math.min(1, mind.nerve + NERVE_RATE * THOUGHT);
  if (mind.isHomeward || mind.stuck < PATIENCE_SECONDS) return;
  turnBack(mind);
  mind.tries = 0;
}

function followTrail(ant: Ant, habitat: Habitat, bearing: number, far: number): number {
  const { mind } = ant;
  const { legs, steering, crowd } = habitat;
  legs.turn(ant, steering.turnFor(ant, bearing, far));
  const isOnCourse = Math.abs(wrapAngle(bearing - ant.angle)) < Math.PI / 2;
  if (legs.isBarred(ant, ant.angle, REACH)) {
    if (isOnCourse) startDetour(ant, legs, far);
    return 0;
  }
  const needsTrail = !mind.isScout && mind.bold === 0 && far > NEAR && isOnCourse;
  const hasRunOut = mind.onTrail > 0.6 && steering.total < FAINT / 3;
  // Where a barrier is what wiped the trail, it goes up to that and round it.
  if (needsTrail && hasRunOut && !legs.isBarred(ant, ant.angle, 2 * REACH)) {
    begin(mind, 'lost', LOST_SECONDS);
    return 0;
  }
  const { pace, sidestep } = crowd.mannersOf(ant);
  const speed = gaitOf(mind).speed * pace * (isOnCourse ? 1 : 0.1);
  const sideways = SIDESTEP * (legs.shyness(ant) || sidestep);
  return legs.advance(ant, speed, sideways) || legs.advance(ant, speed);
}

/** One thought's worth of the way to its goal, or home. */
export function travel(ant: Ant, habitat: Habitat): void {
  const { mind } = ant;
  if (mind.isHomeward && depthInPage(ant.x, ant.y) < 0) {
    goIndoors(ant, habitat);
    return;
  }
  const dx = (mind.isHomeward ? mind.homeX : mind.goalX) - ant.x;
  const dy = (mind.isHomeward ? mind.homeY : mind.goalY) - ant.y;
  const far = hypot(dx, dy);
  const bearing = atan2(dy, dx);
  if (!mind.isHomeward && tryToBite(ant, habitat, bearing)) return;
  if (!mind.isHomeward && far < THERE) {
    if (habitat.larder.bite(mind, mind.goalX, mind.goalY)) carryOff(ant, habitat);
    else if (!seekFood(ant, habitat, FORAGE) && !seekFood(ant, habitat, HEARSAY))
      begin(mind, 'looking', LOOK_SECONDS);
    return;
  }
  const isGoingRound = mind.side !== 0;
  const walked = isGoingRound
    ? followEdge(ant, habitat.legs, bearing, far, habitat.crowd.mannersOf(ant).pace)
    : followTrail(ant, habitat, bearing, far);
  const laid = isGoingRound && !isLaden(mind) ? 0 : walked * gaitOf(mind).lays;
  const aside = isGoingRound ? 0 : LANE;
  habitat.scent.lay(ant.x + aside * sin(ant.angle), ant.y - aside * cos(ant.angle), laid);
  mind.bold = Math.max(0, mind.bold - THOUGHT);
  keepHeart(mind, far);
}
