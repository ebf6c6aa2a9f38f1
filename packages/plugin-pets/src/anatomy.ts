// The spine and the head of a pet. The simulation and the picture both ask here, so they always agree.
import { cos, Heading, lerp, sin, type Vec2, wrapAngle } from '@splodge/math';

/** Cells along the spine from the middle of a standing pet, unless it says otherwise. */
export interface Build {
  readonly rump: number;
  /** Where its hind paws and its forepaws stand. */
  readonly hip: number;
  readonly shoulder: number;
  readonly head: number;
  /** From the middle of its head, when that is level. */
  readonly nose: number;
  /** How far to the side its paws stand. */
  readonly track: number;
  /** The radius that its spine curls to. */
  readonly curled: number;
  /** How far back it moves as it sits, which brings its nose over its middle. */
  readonly seat: number;
}

export interface Posture extends Vec2 {
  angle: number;
  /** The way to the bottom of the screen, where the child is. */
  down: number;
  sit: number;
  lie: number;
  curl: number;
  crouch: number;
  tip: number;
  gaze: number;
  /** Radians that the spine curves in a cell. */
  bend: number;
  /** The share by which a bound lengthens it. */
  stretch: number;
}

export interface Place extends Vec2 {
  angle: number;
}

export const createPlace = (): Place => ({ x: 0, y: 0, angle: 0 });

/**
 * The way down the screen, on a page that lies as usual and on one that is turned. The simulation
 * is never told which, so a resting pet turns about its nose, and its outline covers both.
 */
export const DOWN = { usual: Math.PI / 2, turned: 0 } as const;

/** A sitting pet's back is this much shorter. */
export const SHORTER_SITTING = 0.46;
/** Radians. A half turn could go either way, so the choice is moved off the angles at which pets walk in. */
const BIAS = 0.3;

const turnBetween = (from: number, to: number): number => wrapAngle(to - from - BIAS) + BIAS;

/** From 0 to 1: how far its face is turned to the child. */
export const facingOf = ({ sit, lie, curl }: Pick<Posture, 'sit' | 'lie' | 'curl'>): number =>
  Math.min(1, sit + lie + curl);

/** Radians that its body has swung round to sit up, with its rump towards the child. */
export const swivelOf = ({ sit, angle, down }: Readonly<Posture>): number =>
  sit * turnBetween(angle, down + Math.PI);

/** A skeleton asks for dozens of points at one angle. */
const heading = new Heading();

/**
 * The spine is an arc of curvature k: the point s along it is at (sin ks, 1 − cos ks)/k.
 * A `sit` of 0 gives the point as if it had not sat up.
 */
export function spineAt(
  build: Build,
  pose: Readonly<Posture>,
  along: number,
  aside: number,
  out: Place,
  sit: number = pose.sit,
): Place {
  const s = along * (1 - SHORTER_SITTING * sit - 0.1 * pose.lie + pose.stretch) - sit * build.seat;
  const k = lerp(pose.bend * (1 - sit), 1 / build.curled, pose.curl) || 1e-6;
  const turn = k * s;
  const ahead = (1 / k - aside) * sin(turn);
  const right = 1 / k - (1 / k - aside) * cos(turn) - pose.curl * build.curled;
  const angle = sit === 0 ? pose.angle : pose.angle + swivelOf(pose);
  const { x: c, y: n } = heading.at(angle);
  out.x = pose.x + ahead * c - right * n;
  out.y = pose.y + ahead * n + right * c;
  out.angle = angle + turn;
  return out;
}

/** The end of its neck, and the way that its chin points. */
function neckAt(build: Build, pose: Readonly<Posture>, out: Place): Place {
  const { angle, gaze, sit, curl, crouch, tip } = pose;
  const facing = facingOf(pose);
  const along = build.head * (1 + 0.12 * crouch - 0.1 * tip - 0.1 * sit - 0.12 * curl);
  spineAt(build, pose, along, 0.2 * build.head * gaze * (1 - 0.8 * sit), out);
  const own = out.angle - angle - swivelOf(pose) + gaze;
  // Once it faces the child, a glance only cocks its head.
  const cocked = turnBetween(angle, pose.down) + 0.4 * gaze + 0.25 * curl * cos(pose.down - angle);
  out.angle = angle + lerp(own, cocked, facing);
  return out;
}

/** From the middle of its head to its nose, as seen from above. */
const muzzleOf = (build: Build, { tip }: Readonly<Posture>): number =>
  build.nose * (1 - 0.62 * tip);

function advance(place: Place, cells: number): Place {
  place.x += cells * cos(place.angle);
  place.y += cells * sin(place.angle);
  return place;
}

export const headAt = (build: Build, pose: Readonly<Posture>, out: Place): Place =>
  advance(neckAt(build, pose, out), -facingOf(pose) * muzzleOf(build, pose));

export const noseAt = (build: Build, pose: Readonly<Posture>, out: Place): Place =>
  advance(neckAt(build, pose, out), (1 - facingOf(pose)) * muzzleOf(build, pose));

/** Paws are numbered fore left, fore right, hind left, hind right. */
export const sideOf = (paw: number): number => (paw & 1 ? 1 : -1);

/** Where a paw stands. Resting only tucks it in from there, so that makes no prints. */
export function pawAt(build: Build, pose: Readonly<Posture>, paw: number, out: Place): Place {
  const isFore = paw < 2;
  const aside = sideOf(paw) * build.track * (1 - 0.6 * pose.curl);
  spineAt(build, pose, isFore ? build.shoulder : build.hip, aside, out, 0);
  out.angle += sideOf(paw) * (isFore ? 0.12 : 0.25);
  return out;
}
