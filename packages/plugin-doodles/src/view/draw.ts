import type { Pose } from '@splodge/kernel';
import { TEXELS_PER_CELL } from '@splodge/plugin-cut-outs';
import { drawPiece, uvsOf } from '@splodge/plugin-cut-outs/view';
import { Joint, type Mesh, type Painter, SIDES } from '@splodge/view';
import { type DOODLE, THINNEST } from '../figures';
import { rigOf } from '../shape/rig';
import { MOST_SQUARES } from '../shape/silhouette';
import { EYE_RADIUS, HEART, LID, PUPIL, SNORE, WHITE } from './art';
import { bend } from './bend';
import { type Skin, skinOf } from './skin';

type DoodlePose = Pose<(typeof DOODLE.fields)[number]>;

interface Puppet {
  readonly skin: Skin;
  readonly eyes: { x: number; y: number };
  readonly mesh: Mesh;
  readonly footprint: Float32Array;
}

/** Rigs are kept for so many doodles, of this page and of any that the gallery draws. */
const MOST_KEPT = 48;
const puppets = new Map<string, Puppet>();

function puppetOf(pose: DoodlePose, words: Float32Array): Puppet {
  const { left, top, width, height, columns, rows, pitch, eyeX, eyeY } = pose;
  const key = `${left} ${top} ${width} ${eyeX} ${eyeY} ${words.reduce((sum, word) => (31 * sum + word) | 0, 0)}`;
  const known = puppets.get(key);
  if (known) return known;
  // The eyes sit in the middle of a square, which the draw list's rounding must not change.
  const [x, y] = [TEXELS_PER_CELL * eyeX + width / 2, TEXELS_PER_CELL * eyeY + height / 2].map(
    (texels) => Math.floor(texels / pitch) + 0.5,
  );
  const skin = skinOf(
    rigOf({ columns, rows, pitch, words, hasSpine: pose.hasSpine > 0 }, { x, y }),
  );
  // The last squares overhang the piece, where another may lie.
  const texels = skin.rest.map((square, at) => Math.min(square * pitch, at % 2 ? height : width));
  const mesh = { positions: skin.rest.slice(), uvs: uvsOf(pose, texels), indices: skin.indices };
  const puppet = { skin, eyes: { x, y }, mesh, footprint: skin.rest.slice() };
  skin.rest.set(texels.map((texel) => texel / pitch));
  if (puppets.size >= MOST_KEPT) puppets.clear();
  puppets.set(key, puppet);
  return puppet;
}

export function drawDoodle(
  painter: Painter,
  pose: DoodlePose,
  words: Float32Array,
  hasBody = true,
): void {
  // A damaged page may hold any numbers, and the search for limbs would never end.
  if (![pose.columns, pose.rows].every((count) => count >= 1 && count <= MOST_SQUARES)) return;
  const { x, y, z, width, height, pitch, scale, facing, tilt, alive } = pose;
  const { skin, eyes, mesh, footprint } = puppetOf(pose, words);
  const { positions } = mesh;
  const seat = bend(skin, pose, positions, eyes);
  const mirror = (facing < 0 ? -1 : 1) * Math.max(THINNEST, Math.abs(facing));
  const [c, s] = [Math.cos(tilt), Math.sin(tilt)].map((each) => (each * scale) / TEXELS_PER_CELL);
  const place = (into: Float32Array, at: number): void => {
    const across = mirror * (pitch * into[at] - width / 2);
    const down = pitch * into[at + 1] - height / 2;
    into[at] = x + c * across - s * down;
    into[at + 1] = y + s * across + c * down - z;
  };
  for (let at = 0; at < positions.length; at += 2) {
    place(positions, at);
    footprint[at] = positions[at];
    footprint[at + 1] = positions[at + 1] + 0.7 * z;
  }
  if (hasBody) drawPiece(painter, mesh, { band: 'animals', z: 4 * alive + 0.3 * z, footprint });

  const middle = Float32Array.of(seat.x, seat.y);
  place(middle, 0);
  drawFace(
    new Joint(painter, { x: middle[0], y: middle[1] }),
    pose,
    skin.rig.gait === 'slither' ? 0 : tilt,
  );
}

function drawFace(head: Joint, pose: DoodlePose, tilt: number): void {
  const { eyeRadius, scale, goggle, lids, pupilX, pupilY, age, alive, slept, glad, lean, stretch } =
    pose;
  // They pop on with an overshoot, and shrink away as it lies down.
  const pop = age < 1 ? 1 + 0.5 * Math.exp(-7 * age) * Math.cos(24 * age) : alive;
  const radius = eyeRadius * scale * pop * (1 + 0.4 * goggle);
  const apart = radius * (0.55 + 0.4 * Math.abs(pose.facing));
  for (const side of SIDES) {
    const size = (radius * (1 + 0.09 * side)) / EYE_RADIUS;
    const eye = head.at(side * apart, side * apart * (tilt + 0.8 * lean), 0, size);
    const tall = 1 + 0.4 * stretch;
    // Each pupil swings a little differently, as a pair of googly eyes does.
    const askew = side * (0.22 + 0.9 * pose.flail * Math.sin(9 * age));
    const roam = 4.2 + 1.2 * goggle;
    eye.wear(WHITE, 1, tall);
    eye
      .at(0, 0, askew)
      .at(roam * pupilX, roam * pupilY, -askew)
      .wear(PUPIL, 1 - 0.35 * goggle, 1 - 0.35 * goggle);
    eye.at(0, -EYE_RADIUS * tall).wear(LID, Math.sqrt(Math.sqrt(lids)), lids * tall);
  }
  for (let n = 0; n < 3 && (slept > 0 || glad > 0); n++) {
    const risen = slept > 0 ? (slept / 3 - n / 3) % 1 : glad / 1.1 - n / 4;
    if (risen <= 0 || risen >= 1) continue;
    const [aside, size] = [
      slept > 0 ? radius + 16 * risen : 14 * (n - 1) * risen,
      0.6 + 0.7 * risen,
    ];
    head
      .at(aside, -radius - 4 - 26 * risen)
      .wear(slept > 0 ? SNORE : HEART, size, size, Math.min(1, 4 * (1 - risen)));
  }
}
