// Carries a doodle towards its goal in its own gait. The numbers are for a tempo of 1, and are tuned by eye.
import { DT, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { approach, atan2, clamp, cos, hypot, sin, TAU, wrapAngle } from '@splodge/math';
import { type Doodle, type Kit, onPage, sizeOf, speak, tempoOf } from './mind';
import type { Gait } from './shape/rig';

/** Cycles a second, and cells that one covers. */
// biome-ignore format: a table
const GAITS: Readonly<Record<Gait, { beats: number; stride: number }>> = {
  walk: { beats: 1.7, stride: 22 },
  hop: { beats: 1.45, stride: 30 },
  slither: { beats: 1.4, stride: 26 },
  swim: { beats: 1.6, stride: 26 },
  flap: { beats: 2.4, stride: 20 },
};
/** The share of a hop that is spent on the ground, and its height as a share of its size. */
const HOP = { crouch: 0.32, height: 0.17 };
/** Cells up at which one with wings flies. */
const FLYING = 22;
/** Cells/s². It is quicker than a falling thing, to keep time with the gait. */
const JUMP_GRAVITY = 700;
/** Cells from its goal at which it is there. */
const THERE = 8;

/** `hurry` is 0 to stand, 1 for its usual pace, and more to run. Returns whether it is at its goal. */
export function move(kit: Kit, doodle: Doodle, hurry: number): boolean {
  const { mind } = doodle;
  const { build, stance, goal } = mind;
  const { gait } = build;
  const tempo = tempoOf(build);
  const isThere = hypot(goal.x - doodle.x, goal.y - doodle.y) < THERE;
  const isGoing = hurry > 0 && !isThere;
  // A hop that has begun must land.
  const isInHop = gait === 'hop' && stance.phase > 0;
  stance.effort = approach(stance.effort, isGoing || isInHop ? 1 : 0, 5 * DT);
  if (isGoing) {
    const turn = wrapAngle(atan2(goal.y - doodle.y, goal.x - doodle.x) - mind.heading);
    const most = (gait === 'slither' ? 3.5 * hurry : 20) * DT;
    mind.heading = wrapAngle(mind.heading + clamp(turn, -most, most));
  }

  const pace = stance.effort === 0 || doodle.z > 4 ? 1 : kit.soles.pace(doodle);
  const isStepping = gait === 'hop' ? isGoing || isInHop : stance.effort > 0;
  const beats = isStepping ? GAITS[gait].beats * tempo * Math.sqrt(Math.max(1, hurry) * pace) : 0;
  const before = stance.phase;
  stance.phase += TAU * beats * DT;
  if (stance.phase >= TAU) stance.phase = gait === 'hop' && !isGoing ? 0 : stance.phase - TAU;
  const stride =
    gait === 'walk'
      ? clamp(1.5 * build.legLength * build.scale, 16, 36)
      : GAITS[gait].stride / tempo;
  let speed = stance.effort * beats * stride * Math.sqrt(Math.max(1, hurry) * pace);

  let height = 0;
  if (gait === 'hop') {
    const aloft = (stance.phase / TAU - HOP.crouch) / (1 - HOP.crouch);
    height = Math.max(0, 4 * aloft * (1 - aloft)) * HOP.height * sizeOf(build);
    speed = aloft > 0 ? speed / (1 - HOP.crouch) : 0;
    stance.stretch +=
      aloft > 0
        ? 0.17 * sin(Math.PI * Math.min(1, 1.5 * aloft))
        : -0.27 * sin(stance.phase / (2 * HOP.crouch));
    if (aloft > 0 && before / TAU <= HOP.crouch) speak(kit, doodle, 'doodle-boing', 0.07);
  } else if (gait === 'flap') {
    height = approach(
      doodle.z - mind.jump,
      stance.effort * (FLYING + 5 * cos(stance.phase)),
      45 * DT,
    );
  }
  mind.jumpSpeed = mind.jump > 0 || mind.jumpSpeed > 0 ? mind.jumpSpeed - JUMP_GRAVITY * DT : 0;
  mind.jump = Math.max(0, mind.jump + mind.jumpSpeed * DT);
  stance.stretch += mind.jump > 0 ? Math.abs(mind.jumpSpeed) / 900 : 0;
  doodle.z = Math.max(0, height) + mind.jump;
  doodle.vx = speed * cos(mind.heading);
  doodle.vy = speed * sin(mind.heading);
  doodle.x += doodle.vx * DT;
  doodle.y += doodle.vy * DT;
  doodle.angle = mind.heading;
  if (Math.floor(before / Math.PI) !== Math.floor(stance.phase / Math.PI)) tread(kit, doodle);
  return isThere;
}

/** Half of its feet come down on each half of the cycle. */
function tread(kit: Kit, doodle: Doodle): void {
  const { build, stance, heading } = doodle.mind;
  const half = stance.phase < Math.PI ? 0 : 1;
  if (doodle.z > 4 || build.gait === 'flap') return;
  const isSliding = build.gait === 'slither' || build.gait === 'swim';
  for (const [foot, place] of build.feet.entries()) {
    if (build.gait !== 'hop' && foot % 2 !== half) continue;
    const { x, y } = onPage(
      doodle,
      isSliding ? build.discs[foot % build.discs.length] : place,
      kit.upright(),
    );
    kit.soles.tread(doodle, foot, { x, y, angle: heading, owner: doodle.owner });
  }
  if (build.gait === 'walk') speak(kit, doodle, 'doodle-step', 0.05);
}

/** One that slithers turns its whole length. Any other stays the right way up, and faces left or right. */
export function turn(kit: Kit, { mind, x, y }: Doodle): void {
  const { build, stance, sight } = mind;
  const isGoing = stance.effort > 0.2;
  const way = (isGoing ? mind.heading : atan2(sight.y - y, sight.x - x)) - kit.upright();
  if (build.gait === 'slither') {
    if (isGoing)
      stance.tilt = wrapAngle(stance.tilt + 0.12 * wrapAngle(way - build.forwards - stance.tilt));
    return;
  }
  const isSure = Math.abs(cos(way)) > 0.3 && (isGoing || hypot(sight.x - x, sight.y - y) > 30);
  const wanted = isSure ? cos(way) * cos(build.forwards) : stance.facing;
  stance.facing = approach(stance.facing, wanted < 0 ? -1 : 1, 11 * DT);
  const pitch = build.gait === 'swim' || build.gait === 'flap' ? 0.4 : 0.08;
  stance.tilt += 0.1 * (stance.effort * pitch * sin(way) * cos(way) * 2 - stance.tilt);
}

/** Cells that its middle keeps from the page's edges, across and down. */
export function marginsOf({ mind: { build } }: Doodle, upright: number): [number, number] {
  const sides =
    build.gait === 'slither'
      ? [0, 0].fill(0.7 * sizeOf(build))
      : [build.width, build.height].map((side) => side * build.scale);
  const [across, down] = upright === 0 ? sides : sides.reverse();
  return [across / 2 + 4, down / 2 + 4];
}

/** The nearest goal at which all of it is on the page. */
export function keepGoalOnPage(kit: Kit, doodle: Doodle, share = 1): void {
  const { goal } = doodle.mind;
  const [across, down] = marginsOf(doodle, kit.upright());
  goal.x = clamp(goal.x, share * across, PAGE_WIDTH - share * across);
  goal.y = clamp(goal.y, share * down, PAGE_HEIGHT - share * down);
}

/** It eases away from any animal that it overlaps. */
export function makeRoom({ creatures }: Kit, doodle: Doodle): void {
  for (const other of creatures.animals) {
    if (other.radius < 8 || other === doodle || other.offTable > 0) continue;
    const dx = doodle.x - other.x || doodle.owner - other.owner;
    const dy = doodle.y - other.y;
    const reach = doodle.radius + other.radius;
    if (Math.abs(dx) > reach || Math.abs(dy) > reach) continue;
    const far = hypot(dx, dy);
    const push = clamp(0.05 * (reach - far), 0, 0.5) / far;
    if (doodle.x + 40 * push * dx > 0 && doodle.x + 40 * push * dx < PAGE_WIDTH)
      doodle.x += push * dx;
    if (doodle.y + 40 * push * dy > 0 && doodle.y + 40 * push * dy < PAGE_HEIGHT)
      doodle.y += push * dy;
  }
}
