// Where the parts of a pet are. The simulation and the picture both ask here, so they always agree.
import { cos, lerp, sin, type Vec2 } from '@splodge/math';

/** Cells along the spine from the middle of a standing pet, unless it says otherwise. */
export interface Build {
  readonly rump: number;
  readonly hip: number;
  readonly shoulder: number;
  readonly head: number;
  /** From the middle of its head. */
  readonly nose: number;
  /** How far to the side its paws stand. */
  readonly track: number;
  /** The radius that its spine curls to. */
  readonly curled: number;
}

export interface Posture extends Vec2 {
  angle: number;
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

/** From above, a sitting pet is this much shorter. */
export const SHORTER_SITTING = 0.38;

/** The spine is an arc of curvature k: the point s along it is at (sin ks, 1 − cos ks)/k. */
export function spineAt(
  build: Build,
  pose: Readonly<Posture>,
  along: number,
  aside: number,
  out: Place,
): Place {
  const s = along * (1 - SHORTER_SITTING * pose.sit + pose.stretch);
  const k = lerp(pose.bend, 1 / build.curled, pose.curl) || 1e-6;
  const turn = k * s;
  const ahead = (1 / k - aside) * sin(turn);
  const right = 1 / k - (1 / k - aside) * cos(turn) - pose.curl * build.curled;
  const c = cos(pose.angle);
  const n = sin(pose.angle);
  out.x = pose.x + ahead * c - right * n;
  out.y = pose.y + ahead * n + right * c;
  out.angle = pose.angle + turn;
  return out;
}

export function headAt(build: Build, pose: Readonly<Posture>, out: Place): Place {
  const { gaze, curl, crouch, tip } = pose;
  spineAt(build, pose, build.head * (1 + 0.12 * crouch - 0.1 * tip), 0.2 * build.head * gaze, out);
  out.angle += gaze + 0.35 * curl;
  return out;
}

export function noseAt(build: Build, pose: Readonly<Posture>, out: Place): Place {
  headAt(build, pose, out);
  const reach = build.nose * (1 - 0.55 * pose.tip);
  out.x += reach * cos(out.angle);
  out.y += reach * sin(out.angle);
  return out;
}

/** Paws are numbered fore left, fore right, hind left, hind right. */
export const sideOf = (paw: number): number => (paw & 1 ? 1 : -1);

/** Where a paw rests. Sitting or lying, the forepaws show under the chin and the hind ones at the sides. */
export function pawAt(build: Build, pose: Readonly<Posture>, paw: number, out: Place): Place {
  const { sit, lie, curl } = pose;
  const { shoulder, hip, head, track } = build;
  const isFore = paw < 2;
  const along = isFore
    ? shoulder + (2.1 * head - shoulder) * sit + (1.8 * head - shoulder) * lie
    : hip * (1 - 0.95 * sit - 0.5 * lie);
  const spread = isFore ? 1 - 0.3 * (sit + lie) : 1 + 0.45 * sit + 0.35 * lie;
  spineAt(build, pose, along, sideOf(paw) * track * spread * (1 - 0.6 * curl), out);
  out.angle += sideOf(paw) * (isFore ? 0.08 : 0.12 + 0.35 * (sit + lie));
  return out;
}
