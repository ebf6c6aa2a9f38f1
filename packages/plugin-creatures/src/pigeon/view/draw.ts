import type { Pose } from '@splodge/kernel';
import { lerp } from '@splodge/math';
import { Joint, nearness, type PartPainter, SIDES } from '@splodge/view';
import type { PoseField } from '../mind';
import * as parts from './body-art';
import { PLUMAGES, type Plumage } from './plumage';
import { ARM_LENGTH, armArt, foldedWingArt, handArt, wingSilhouetteArt } from './wing-art';

type PigeonPose = Pose<PoseField>;

/** From the outside in, so that the middle one lies on top. */
const TAIL_FEATHERS = [-3, 3, -2, 2, -1, 1, 0] as const;
/** Cells. Its body casts a shadow from this high even when it stands. */
const BODY_HEIGHT = 5;
/** Tuned so that its shadow comes out from under its wings as it climbs. */
const SHADOW_STRETCH = 1.5;

/** From above, a raised wing is foreshortened by the cosine of its lift. The hand trails the arm. */
function wingShape({
  beat,
  effort,
  spread,
}: PigeonPose): Record<'arm' | 'hand' | 'sweep' | 'flex', number> {
  const phase = 2 * Math.PI * beat;
  const lift = (lag: number): number => 0.2 + effort * (0.15 + 0.85 * Math.cos(phase - lag));
  const folded = 1 - spread;
  return {
    arm: Math.cos(0.85 * lift(0)) * lerp(0.5, 1, spread),
    hand: Math.cos(lift(0.5)) * lerp(0.6, 1, spread),
    // It reaches forward on the way down, and tucks its hand on the way up.
    sweep: -0.05 - 0.26 * effort * Math.sin(phase - 0.4) + 0.8 * folded,
    flex: 0.12 - 0.3 * effort * Math.sin(phase - 0.2) + 0.7 * folded,
  };
}

function drawWings(body: Joint, pose: PigeonPose, plumage: Plumage): void {
  const { arm, hand, sweep, flex } = wingShape(pose);
  for (const side of SIDES) {
    if (pose.spread < 0.3) {
      body
        .at(5.5, 6 * side, -side * (0.04 + pose.spread + 0.1 * pose.puff))
        .wear(foldedWingArt(plumage), 1, side);
      continue;
    }
    const shoulder = body.at(2.5, 6 * side, side * sweep);
    shoulder.at(0, side * arm * ARM_LENGTH, side * flex).wear(handArt(plumage), 1, side * hand);
    shoulder.wear(armArt(plumage), 1, side * arm);
  }
}

function drawHead(body: Joint, pose: PigeonPose, plumage: Plumage): void {
  const { thrust, gaze, dip, puff, surprise, sway } = pose;
  const neck = body.at(8.6 + 0.45 * thrust, 0, 0.3 * gaze - sway, 1 + 0.22 * puff);
  neck.wear(parts.neckArt(plumage), 1 + 0.04 * thrust);
  // A lowered head is further from the eye, and a surprised one nearer.
  const size = 1 - 0.16 * dip + 0.08 * surprise;
  const head = body.at(0, 0, -sway).at(14.4 + thrust, 1.6 * gaze, gaze, size);
  head.wear(parts.headArt(plumage));
  for (const side of SIDES) {
    const isWide = surprise > 0.25;
    const eye = head.at(2 + dip, 4.4 * side, -0.35 * side, isWide ? 1.15 : 1);
    if (pose.blink > 0.5) {
      eye.wear(parts.shutEyeArt(plumage), 1, side);
      continue;
    }
    eye.wear(isWide ? parts.wideEyeArt : parts.eyeArt);
    eye
      .at(isWide ? 0 : 0.45, 0, 0, 1 / eye.scale)
      .upright()
      .wear(parts.glintArt);
  }
}

export function drawPigeon(painter: PartPainter, pose: PigeonPose, extra: ArrayLike<number>): void {
  const { x, y, z, spread } = pose;
  const plumage = PLUMAGES[pose.coat] ?? PLUMAGES[0];
  const place = { x, y, angle: pose.angle + pose.sway };
  const band = z > 0 ? 'air' : 'animals';

  const up = BODY_HEIGHT + SHADOW_STRETCH * z;
  const below = new Joint(painter, place);
  below.cast(parts.silhouetteArt, up);
  if (spread >= 0.3) {
    const { arm, hand, sweep } = wingShape(pose);
    for (const side of SIDES) {
      const shoulder = below.at(2.5, 10 * side, side * sweep);
      shoulder.cast(wingSilhouetteArt, up, 1, side * 0.45 * (arm + hand));
    }
  }

  for (let side = 0; side < 2 * pose.standing; side++) {
    const at = 4 * side;
    const foot = new Joint(painter, { x: extra[at], y: extra[at + 1], angle: extra[at + 2] }, band);
    // A lifted foot closes its toes.
    const width = 1 - 0.45 * extra[at + 3];
    foot.wear(parts.footArt, 1, width);
    foot.wear(parts.paintedFootArt, 1, width, Math.sqrt(extra[9 + 2 * side]), extra[8 + 2 * side]);
  }

  const body = new Joint(painter, place, band, nearness(z));
  const tail = body.at(-11, 0, 1.6 * pose.sway, 1 - 0.06 * pose.dip);
  for (const i of TAIL_FEATHERS) {
    tail
      .at(0, -0.35 * i, i * lerp(0.055, 0.21, pose.fan))
      .wear(parts.tailFeatherArt(plumage), 1 - 0.012 * i * i * (1 - pose.fan));
  }
  if (spread >= 0.3) drawWings(body, pose, plumage);
  body.wear(parts.bodyArt(plumage), 1, spread >= 0.3 ? 0.95 : 1);
  if (spread < 0.3) drawWings(body, pose, plumage);
  drawHead(body, pose, plumage);
}
