import type { Pose } from '@splodge/kernel';
import { smoothstep } from '@splodge/math';
import { Joint, type Mesh, nearness, type PartPainter, SIDES } from '@splodge/view';
import type { PoseField } from '../mind';
import * as parts from './art';

type SnailPose = Pose<PoseField>;

/** Its body is a strip of so many slices, bent along its spine. */
const SLICES = 27;
/** The share of its path's curve that its neck takes up. */
const SUPPLE = 0.6;

/** Cells ahead of its middle at which its head begins. */
const NECK = 13;
/** Cells² that carry its straight shadow into the curve. Tuned by eye. */
const SHADOW_BEND = 30;

const strip: Mesh = {
  positions: new Float32Array(4 * (SLICES + 1)),
  uvs: Float32Array.from({ length: 4 * (SLICES + 1) }, (_, at) =>
    at % 2 ? (at >> 1) % 2 : (at >> 2) / SLICES,
  ),
  indices: Uint32Array.from(
    { length: 6 * SLICES },
    (_, at) => 2 * Math.floor(at / 6) + [0, 1, 2, 1, 3, 2][at % 6],
  ),
};

/** Where a point of the body's picture is on its spine. It stretches and gathers with each wave. */
function alongSpine(middle: Joint, { out, waves, bend, tailBend }: SnailPose, at: number): Joint {
  const surge = 1 + 0.05 * Math.sin(2 * Math.PI * waves - 1.2);
  // Its head keeps its shape, and its neck gives.
  const shift = (out * surge - 1) * Math.min(1, at / NECK) * parts.HEAD;
  const cells = at < 0 ? at * smoothstep(out) * surge : Math.max(0, at + shift);
  const turn = at < 0 ? tailBend * cells : SUPPLE * bend * Math.min(cells, NECK);
  return middle.at(cells * Math.cos(0.6 * turn), cells * Math.sin(0.6 * turn), turn);
}

function drawBody(painter: PartPainter, middle: Joint, pose: SnailPose): void {
  const [left, top, width] = parts.backArt.box;
  for (let slice = 0; slice <= SLICES; slice++) {
    const joint = alongSpine(middle, pose, left + (width * slice) / SLICES);
    const edge = joint.at(0, top);
    strip.positions[4 * slice] = edge.x;
    strip.positions[4 * slice + 1] = edge.y;
    strip.positions[4 * slice + 2] = 2 * joint.x - edge.x;
    strip.positions[4 * slice + 3] = 2 * joint.y - edge.y;
  }
  const { band } = middle;
  const frame = Math.floor(2 * parts.FRAMES * pose.waves) % parts.FRAMES;
  painter.mesh(parts.footArt(frame), strip, { band });
  if (pose.messCover > 0.03)
    painter.mesh(parts.messArt(frame), strip, {
      band,
      tint: pose.mess,
      alpha: 0.8 * pose.messCover,
    });
  painter.mesh(parts.backArt, strip, { band });
}

function drawStalk(head: Joint, pose: SnailPose, side: number): void {
  const out = smoothstep(side < 0 ? pose.leftStalk : pose.rightStalk);
  const gaze = side < 0 ? pose.leftGaze : pose.rightGaze;
  if (out === 0) return;
  const sway = 0.08 * Math.sin(2 * Math.PI * pose.waves + side);
  const root = head.at(-1.6, 3 * side, 0.8 * side + 0.55 * gaze + sway);
  root.wear(parts.stalkArt, 0.2 + 0.8 * out);
  const isWide = pose.surprise > 0.3;
  const size = Math.min(1, 0.35 + 2 * out) * (isWide ? 1.15 : 1);
  const eye = root.at(parts.STALK * (0.2 + 0.8 * out), 0, gaze - 0.6 * side, size);
  eye.wear(pose.blink > 0.5 ? parts.shutEyeArt : parts.eyeArt);
  if (pose.blink <= 0.5)
    eye
      .at(isWide ? 0.3 : 0.9, 0, 0, isWide ? 0.7 : 1)
      .upright()
      .wear(parts.pupilArt);
}

export function drawSnail(painter: PartPainter, pose: SnailPose): void {
  const { z, out, rock, waves } = pose;
  const middle = new Joint(painter, pose, z > 0 ? 'air' : 'animals', nearness(z));
  const lurch = out * Math.sin(2 * Math.PI * waves - 2.2);
  const shell = middle.at(-2 * out + 0.5 * lurch, 3 * rock, rock + 0.04 * lurch);
  shell.cast(parts.shellSilhouetteArt, 6 + 1.5 * z);

  if (out > 0) {
    const head = alongSpine(middle, pose, parts.HEAD);
    middle
      .at(0, SHADOW_BEND * (pose.bend + pose.tailBend))
      .cast(parts.bodySilhouetteArt, 1.5 + z, 0.8 * out, 0.8);
    drawBody(painter, middle, pose);
    head.wear(pose.surprise > 0.3 ? parts.gaspArt : parts.faceArt);
    for (const side of SIDES) drawStalk(head, pose, side);
  }
  shell.wear(parts.shellArt(parts.SHELLS[pose.coat] ?? parts.SHELLS[0]));
  shell.upright().wear(parts.shineArt);
}
