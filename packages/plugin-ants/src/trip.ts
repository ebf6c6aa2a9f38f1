import { DT } from '@splodge/kernel';
import { atan2, cos, hypot, sin, type Vec2, wrapAngle } from '@splodge/math';
import { depthInPage, wayOut } from '@splodge/plugin-creatures';
import { followEdge, startDetour } from './detour';
import type { Habitat } from './habitat';
import { REACH } from './legs';
import { type Ant, begin, gaitOf, isLaden, type Mind, setOff, turnBack } from './mind';
import { HOME_DEPTH, TRIES } from './numbers';
import { FAINT } from './steering';
import { BERTH } from './surroundings';

/** Cells from its goal: at which it is there, and within which it finds food that lies beside it. */
const THERE = 4;
export const FORAGE = 40;
/** Seconds: to break off a crumb, to look round a spot with no food, and to feel for a lost trail. */
const BITE_SECONDS = 0.6;
const LOOK_SECONDS = 5;
const LOST_SECONDS = 2.5;
/** Seconds of being held up after which it starts to brave goop, and after which it gives up its goal. */
const TIMID_SECONDS = 12;
const PATIENCE_SECONDS = 20;
/** Stickiness a second. It braves fresh paint after about 17 s in all, and glue within a minute. */
const NERVE_RATE = 0.025;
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

function tryToBite(ant: Ant, { larder, sound }: Habitat, far: number): boolean {
  const { x, y, angle, mind } = ant;
  const jaws = far < THERE ? far : REACH;
  const way = far < THERE ? atan2(mind.goalY - y, mind.goalX - x) : angle;
  const isByThing = mind.thingX !== 0 || mind.thingY !== 0;
  const hasCrumb =
    larder.bite(mind, x + jaws * cos(way), y + jaws * sin(way)) ||
    (isByThing && larder.nibble(mind, x, y, BERTH));
  if (!hasCrumb) return false;
  mind.isScout = false;
  mind.tries = TRIES;
  setOff(mind, 'home');
  begin(mind, 'biting', BITE_SECONDS);
  sound('ant-nibble', x, y, 0.04, ant.owner);
  return true;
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
    habitat.emit('crumb-home', ant.id, ant.kind);
    habitat.sound('ant-home', ant.x, ant.y, 0.05, ant.owner);
  }
  if (mind.tries <= 0) {
    creatures.sendAway(ant, spot);
    return;
  }
  ant.angle = atan2(-spot.y, -spot.x);
  settle(mind, ant);
  setOff(mind, 'out');
}

/** Being held up makes it braver, and in the end makes it give up. */
function keepHeart(mind: Mind, far: number): void {
  if (far < mind.nearest - 1) {
    mind.nearest = far;
    mind.stuck = 0;
    mind.nerve = Math.max(0, mind.nerve - NERVE_RATE / 10);
  }
  mind.stuck += DT;
  if (mind.stuck > TIMID_SECONDS) mind.nerve = Math.min(1, mind.nerve + NERVE_RATE * DT);
  if (mind.isHomeward || mind.stuck < PATIENCE_SECONDS) return;
  turnBack(mind);
  mind.tries = 0;
}

function followTrail(ant: Ant, habitat: Habitat, bearing: number, far: number): number {
  const { mind } = ant;
  const { legs, steering, crowd } = habitat;
  legs.turn(ant, steering.turnFor(ant, bearing));
  const isOnCourse = Math.abs(wrapAngle(bearing - ant.angle)) < Math.PI / 2;
  if (legs.isBarred(ant, ant.angle, REACH)) {
    if (isOnCourse) startDetour(ant, legs, far);
    return 0;
  }
  const needsTrail = !mind.isScout && mind.bold === 0 && far > FORAGE / 2 && isOnCourse;
  if (needsTrail && mind.onTrail > 0.6 && steering.total < FAINT / 10) {
    begin(mind, 'lost', LOST_SECONDS);
    return 0;
  }
  const { pace, sidestep } = crowd.mannersOf(ant);
  // One that has to step aside expects to be off the trail for a moment.
  if (sidestep !== 0) mind.onTrail = 0;
  const speed = gaitOf(mind).speed * pace * (isOnCourse ? 1 : 0.3);
  return legs.advance(ant, speed, sidestep * SIDESTEP);
}

/** One step of the way to its goal, or home. */
export function travel(ant: Ant, habitat: Habitat): void {
  const { mind } = ant;
  if (mind.isHomeward && depthInPage(ant.x, ant.y) < 0) {
    goIndoors(ant, habitat);
    return;
  }
  const dx = (mind.isHomeward ? mind.homeX : mind.goalX) - ant.x;
  const dy = (mind.isHomeward ? mind.homeY : mind.goalY) - ant.y;
  const far = hypot(dx, dy);
  if (!mind.isHomeward && tryToBite(ant, habitat, far)) return;
  if (!mind.isHomeward && far < THERE) {
    if (!seekFood(ant, habitat, FORAGE)) begin(mind, 'looking', LOOK_SECONDS);
    return;
  }
  const bearing = atan2(dy, dx);
  const isGoingRound = mind.side !== 0;
  const walked = isGoingRound
    ? followEdge(ant, habitat.legs, bearing, far)
    : followTrail(ant, habitat, bearing, far);
  if (!isGoingRound || isLaden(mind)) habitat.scent.lay(ant.x, ant.y, walked * gaitOf(mind).lays);
  mind.bold = Math.max(0, mind.bold - DT);
  keepHeart(mind, far);
}
