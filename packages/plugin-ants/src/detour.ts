import { type Legs, REACH } from './legs';
import { type Ant, gaitOf } from './mind';
import { THOUGHT } from './numbers';

/** Radians to its side at which it keeps a feeler on what it is going round. */
const TOUCH = 0.75;
/** Seconds without that touch after which the thing has gone. */
const GONE_SECONDS = 1.2;
/** Cells that must be clear towards its goal before it strikes out again. */
const CLEAR = 10;
/** Radians between the ways that it tries when it first meets something. */
const TRY = 0.3;

/** It has met something `far` cells from its goal, and turns whichever way opens first. */
export function startDetour(ant: Ant, legs: Legs, far: number): void {
  const { mind, angle } = ant;
  mind.metAt = far;
  mind.adrift = 0;
  mind.side = mind.drift < 0 ? -1 : 1;
  for (let turn = TRY; turn < Math.PI; turn += TRY) {
    if (!legs.isBarred(ant, angle + mind.side * turn, 2 * REACH)) return;
    if (legs.isBarred(ant, angle - mind.side * turn, 2 * REACH)) continue;
    mind.side = -mind.side;
    return;
  }
}

/**
 * One move along the edge of what is in its way, until it is nearer than where it met it and the way
 * is clear. Returns the cells that it went.
 */
export function followEdge(
  ant: Ant,
  legs: Legs,
  bearing: number,
  far: number,
  pace: number,
): number {
  const { mind } = ant;
  const { speed, turn } = gaitOf(mind);
  const isPast = far < mind.metAt && !legs.isBarred(ant, bearing, CLEAR);
  if (isPast || mind.adrift > GONE_SECONDS) {
    mind.side = mind.onTrail = 0;
    return 0;
  }
  if (legs.isOverEdge(ant, ant.angle, REACH)) {
    // The barrier runs off the page, so it turns about and tries the other end.
    legs.turn(ant, mind.side * turn);
    if (!legs.isOverEdge(ant, ant.angle, REACH)) mind.side = -mind.side;
    mind.adrift = -GONE_SECONDS;
    return 0;
  }
  if (legs.isBarred(ant, ant.angle, REACH)) {
    mind.adrift = 0;
    legs.spin(ant, mind.side);
    return 0;
  }
  const isTouching = legs.isBarred(ant, ant.angle - mind.side * TOUCH, REACH + 3);
  mind.adrift = isTouching ? 0 : mind.adrift + THOUGHT;
  if (legs.isBadAhead(ant, ant.angle - mind.side * TOUCH, REACH))
    legs.turn(ant, 0.5 * mind.side * turn);
  else if (!isTouching) legs.turn(ant, -0.5 * mind.side * turn);
  const walked = legs.advance(ant, 0.85 * pace * speed);
  // A corner can lie between its feelers and its feet.
  if (walked === 0) legs.spin(ant, mind.side);
  return walked;
}
