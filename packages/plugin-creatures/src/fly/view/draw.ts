import type { Pose } from '@splodge/kernel';
import { lerp } from '@splodge/math';
import { Joint, nearness, type PartPainter, SIDES } from '@splodge/view';
import type { PoseField } from '../mind';
import * as parts from './art';

type FlyPose = Pose<PoseField>;
/** Hip, knee and toe of a right leg: x, y, x, y, x, y. */
type Leg = readonly number[];

/** About life size: 9 mm from nose to wing tip. */
const SIZE = 0.88;
/** Tuned so that its shadow is clear of it by the time that it cruises. */
const SHADOW_STRETCH = 0.9;
const TOE = 0x413850;

const LEGS: readonly Leg[] = [
  [1.6, 1.8, 3.4, 5.2, 6.4, 6],
  [0.4, 2.2, 0.6, 5.6, -0.4, 7.8],
  [-0.8, 2, -3.2, 5.6, -6.4, 6.8],
];

function mix(from: Leg, to: Leg, share: number): Leg {
  return share === 0 ? from : from.map((value, at) => lerp(value, to[at], share));
}

/** It walks on two tripods by turns, rubs its front legs, brushes with its back ones, and trails all in flight. */
function legShape({ strides, clock, rub, brush, buzz }: FlyPose, pair: number, side: number): Leg {
  const [hipX, hipY, kneeX, kneeY, toeX, toeY] = LEGS[pair];
  const swing = 1.3 * Math.sin(Math.PI * (strides + pair + (side + 1) / 2));
  const scrub = side * Math.sin(0.75 * clock);
  let leg: Leg = [hipX, hipY, kneeX + swing / 2, kneeY, toeX + swing, toeY];
  if (pair === 0) leg = mix(leg, [4, hipY, 8.2 + 0.6 * scrub, 2.9, 11.4 + scrub, 0.3], rub);
  if (pair === 2) leg = mix(leg, [-4, hipY, -9 + 0.6 * scrub, 3.6, -12.4 + scrub, 0.3], brush);
  return mix(leg, [hipX, hipY, kneeX - 1, 4.2, kneeX - 3.4, 4.8], buzz);
}

function drawLegs(body: Joint, pose: FlyPose): void {
  for (const side of SIDES) {
    for (let pair = 0; pair < LEGS.length; pair++) {
      const [hipX, hipY, kneeX, kneeY, toeX, toeY] = legShape(pose, pair, side);
      body.span(parts.limbArt, parts.LIMB, hipX, side * hipY, kneeX, side * kneeY);
      body.span(parts.limbArt, parts.LIMB, kneeX, side * kneeY, toeX, side * toeY);
      const toe = body.at(toeX, side * toeY);
      toe.wear(parts.toeArt, 1, 1, 1, TOE);
      if (pose.messCover > 0.05) toe.wear(parts.toeArt, 1.6, 1.6, pose.messCover, pose.mess);
    }
  }
}

function drawWings(body: Joint, { buzz, clock, bank, brush }: FlyPose): void {
  for (const side of SIDES) {
    const root = body.at(0.2, 1.3 * side);
    const reach = 1 - 0.35 * Math.max(0, side * bank);
    const flick = clock % 140 < 8 ? 0.3 : 0;
    const folded = 0.3 + flick + 0.3 * brush;
    // The eye catches a beating wing at a different place in each frame.
    const out = lerp(folded, 1.25 + 0.5 * Math.sin(2.3 * clock), buzz);
    if (buzz > 0) root.wear(parts.blurArt, 1, side * reach, buzz);
    root.at(0, 0, side * (Math.PI - out)).wear(parts.wingArt, reach, side, 1 - 0.35 * buzz);
  }
}

function drawHead(body: Joint, pose: FlyPose): void {
  const { gaze, sip, rub, clock, surprise } = pose;
  const nod = 0.18 * rub * Math.sin(0.75 * clock);
  const head = body.at(4.2 + 0.4 * sip, 0.6 * gaze, gaze + nod);
  if (sip > 0) head.at(3.2, 0).wear(parts.tongueArt, sip * (0.85 + 0.2 * Math.sin(0.4 * clock)));
  head.wear(parts.headArt(parts.COLOURS[pose.coat] ?? parts.COLOURS[0]));
  const isWide = surprise > 0.25;
  for (const side of SIDES) {
    const eye = head.at(0.3, 2.05 * side, 0, isWide ? 1.2 : 1);
    // It shuts its eyes over a good sip.
    const isShut = pose.blink > 0.5 || (sip > 0.9 && clock % 90 > 40);
    eye.wear(isShut ? parts.shutEyeArt : parts.eyeArt);
    const pupil = eye.at(
      isWide ? 0.2 : 0.65,
      0.7 * gaze - side * (0.15 + 0.3 * rub),
      0,
      isWide ? 0.65 : 1,
    );
    if (!isShut) pupil.upright().wear(parts.pupilArt);
  }
}

export function drawFly(painter: PartPainter, pose: FlyPose): void {
  const { x, y, z, angle } = pose;
  const up = 1.5 + SHADOW_STRETCH * Math.max(0, z - pose.floor);
  // Twice over, or so small a shadow is lost as it softens.
  for (let pass = up > 8 ? 2 : 1; pass > 0; pass--)
    painter.shadow(parts.silhouetteArt, { x, y, angle, scaleX: SIZE, scaleY: SIZE }, up);

  // On a perch, or above one, it must be drawn over the animal that offers it.
  const body = new Joint(painter, pose, z > 0 ? 'air' : 'animals', SIZE * nearness(2 * z));
  drawLegs(body, pose);
  body.wear(parts.bodyArt(parts.COLOURS[pose.coat] ?? parts.COLOURS[0]));
  drawWings(body, pose);
  drawHead(body, pose);
}
