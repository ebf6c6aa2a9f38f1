import { atan2, hypot, wrapAngle } from '@splodge/math';
import type { Habitat } from './habitat';
import { REACH } from './legs';
import { type Ant, begin, createMove, turnBack } from './mind';
import { GAITS, THOUGHT, THOUGHT_STEPS } from './numbers';
import { FAINT, sway } from './steering';
import { noticeSmells, noticeThings } from './surroundings';
import { FORAGE, seekFood, travel } from './trip';

/** Thoughts between its looks at the things and smells round it. It walks about two cells in that time. */
export const GLANCE_THOUGHTS = 2;
/** Seconds that it looks for the trail after a fright. */
const SEARCH_SECONDS = 1.2;
/** The chance that a lost ant presses on by its sense of direction, and for how many seconds. Tuned so that soap turns most back. */
const PRESSES_ON = 0.25;
const BOLD_SECONDS = 3;
/** Cells that it strays from a spot which it is looking round. */
const STRAYS = 14;
/** Seconds at the end of being lost in which it casts about. Until then it stands and feels. */
const CASTING_SECONDS = 1.7;
/** Seconds between its looks for food while it looks round. */
const FORAGE_SECONDS = 2;

/** A step of hither and thither, turning from whatever is in its way. */
function potter(ant: Ant, { legs, dice }: Habitat, pull: number): void {
  const { speed } = GAITS.searching;
  if (legs.isBarred(ant, ant.angle, REACH) || legs.isOverEdge(ant, ant.angle, REACH)) {
    legs.spin(ant, ant.owner % 2 ? 1 : -1);
    return;
  }
  legs.turn(ant, 3 * sway(ant.mind, dice) + pull);
  legs.advance(ant, speed);
}

function lookRound(ant: Ant, habitat: Habitat): void {
  const { mind } = ant;
  const dx = mind.goalX - ant.x;
  const dy = mind.goalY - ant.y;
  potter(ant, habitat, hypot(dx, dy) > STRAYS ? 2 * wrapAngle(atan2(dy, dx) - ant.angle) : 0);
  mind.idle = mind.timer;
  if (mind.timer <= 0) turnBack(mind);
  else if (habitat.dice.chance(THOUGHT / FORAGE_SECONDS)) seekFood(ant, habitat, FORAGE);
}

function feelAbout(ant: Ant, habitat: Habitat): void {
  const { mind } = ant;
  if (mind.timer < CASTING_SECONDS) potter(ant, habitat, 0);
  if (mind.timer > 0) return;
  begin(mind, 'walking');
  if (!mind.isHomeward && !habitat.dice.chance(PRESSES_ON)) turnBack(mind);
  mind.bold = BOLD_SECONDS;
}

/** It turns on the spot, so that it goes back along the trail that it came by. */
function finishBite(ant: Ant, { legs }: Habitat): void {
  const { mind } = ant;
  if (mind.timer < Math.PI / GAITS.searching.turn) legs.face(ant, mind.heading);
  if (mind.timer <= 0) begin(mind, 'walking');
}

function bolt(ant: Ant, { legs }: Habitat): void {
  const { mind } = ant;
  legs.face(ant, mind.heading);
  const isFacing = Math.abs(wrapAngle(mind.heading - ant.angle)) < 1;
  const isClear = !legs.isBarred(ant, ant.angle, REACH) && !legs.isOverEdge(ant, ant.angle, REACH);
  if (isFacing && isClear) legs.advance(ant, mind.escapeSpeed);
  else if (isFacing) mind.heading += ant.owner % 2 ? 0.8 : -0.8;
  if (mind.timer <= 0) begin(mind, 'searching', SEARCH_SECONDS);
}

function search(ant: Ant, habitat: Habitat): void {
  const { mind } = ant;
  const { steering } = habitat;
  potter(ant, habitat, -GAITS.searching.turn * steering.feel(ant));
  if (mind.timer > 0 && steering.total < 3 * FAINT) return;
  if (mind.idle > 0) begin(mind, 'looking', mind.idle);
  else begin(mind, 'walking');
}

/** Something has been poured or sifted over it, and it makes for the nearest good ground. */
function wade(ant: Ant, { legs }: Habitat): void {
  const { mind } = ant;
  if (mind.glance === 0 || !mind.isWading) legs.startWading(ant);
  legs.face(ant, mind.heading);
  if (Math.abs(wrapAngle(mind.heading - ant.angle)) < 0.3)
    legs.advance(ant, GAITS.empty.speed, 0, true);
}

/** Does a thought's worth of whatever it is doing, all at once. */
function think(ant: Ant, habitat: Habitat): void {
  const { mind } = ant;
  const { creatures, smells, legs } = habitat;
  ant.vx = ant.vy = 0;
  mind.glance = (mind.glance + 1) % GLANCE_THOUGHTS;
  if (mind.glance === 0) noticeThings(ant, creatures);
  if (mind.glance === 0 && smells) noticeSmells(ant, smells);
  mind.timer = Math.max(0, mind.timer - THOUGHT);

  if (legs.isInBadGround(ant)) wade(ant, habitat);
  else if (mind.isWading) mind.isWading = false;
  else if (mind.act === 'walking') travel(ant, habitat);
  else if (mind.act === 'looking') lookRound(ant, habitat);
  else if (mind.act === 'lost') feelAbout(ant, habitat);
  else if (mind.act === 'bolting') bolt(ant, habitat);
  else if (mind.act === 'searching') search(ant, habitat);
  else finishBite(ant, habitat);
}

/** One step. What a thought does is spread evenly over its steps, so that the ant is seen to move smoothly. */
export function act(ant: Ant, habitat: Habitat): void {
  const { x, y, angle, mind } = ant;
  const { walked } = mind;
  mind.move ??= createMove();
  const { move } = mind;
  if (move.steps === 0) {
    think(ant, habitat);
    move.steps = THOUGHT_STEPS;
    move.x = (ant.x - x) / THOUGHT_STEPS;
    move.y = (ant.y - y) / THOUGHT_STEPS;
    move.angle = wrapAngle(ant.angle - angle) / THOUGHT_STEPS;
    move.walked = (mind.walked - walked) / THOUGHT_STEPS;
  }
  move.steps--;
  ant.x = x + move.x;
  ant.y = y + move.y;
  ant.angle = wrapAngle(angle + move.angle);
  mind.walked = walked + move.walked;
}
