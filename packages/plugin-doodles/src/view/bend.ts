// Bends a drawing by its stance. Each bend is a twist, a shear or a stretch, so none can fold it. All are tuned by eye.
import type { Vec2 } from '@splodge/math';
import type { Stance } from '../figures';
import type { Rig } from '../shape/rig';
import type { Bone, Skin } from './skin';

const point: Vec2 = { x: 0, y: 0 };

/** Swings `point` with a bone, and with each one that it hangs from. */
function swing(rig: Rig, stance: Stance, first: Bone | undefined, weight: number): void {
  const { phase, effort, flail, age, alive } = stance;
  const ahead = Math.cos(rig.forwards);
  for (let bone = first, share = weight; bone; bone = bone.parent, share = 1) {
    const { root } = bone.limb;
    const own = 1.7 * root.x + 2.3 * root.y;
    let turn = 0.5 * flail * Math.sin(17 * age + own);
    let reach = 1;
    if (bone.leg >= 0 && rig.gait === 'walk') {
      // Neighbours take turns, and a leg is drawn up as it swings forwards.
      const beat = phase + Math.PI * bone.leg + 0.5 * (bone.leg >> 1);
      turn = (1 - 0.6 * effort) * turn - effort * ahead * Math.cos(beat);
      reach -= effort * share * (bone.range < 0.4 ? 0.42 : 0.24) * Math.max(0, -Math.sin(beat));
    } else {
      const lag = 1.8 * share;
      turn +=
        0.62 * effort * Math.sin(phase - lag + own) +
        0.2 * (1 - effort) * Math.sin(2.2 * age - lag + own);
    }
    const angle = alive * share * bone.range * Math.max(-1.1, Math.min(1.1, turn));
    const c = reach * Math.cos(angle);
    const s = reach * Math.sin(angle);
    const x = point.x - root.x;
    const y = point.y - root.y;
    point.x = root.x + c * x - s * y;
    point.y = root.y + s * x + c * y;
  }
}

/** Returns what bends `point` with the whole body. */
function bodyBend({ gait, box, forwards, legs }: Rig, stance: Stance): () => void {
  const { phase, effort, alive, age } = stance;
  const width = box.right - box.left;
  const height = box.bottom - box.top;
  const midX = box.left + width / 2;
  const midY = box.top + height / 2;
  const [aheadX, aheadY] = [Math.cos(forwards), Math.sin(forwards)];
  const length = gait === 'swim' ? width : Math.hypot(width, height);
  const legLength = legs.reduce((sum, { from, to }) => sum + (to - from) / legs.length, 0);
  // The shorter its legs, the more it waddles.
  const waddle =
    gait === 'walk'
      ? effort *
        Math.max(0.035, 0.15 - (0.3 * legLength) / height) *
        Math.sqrt(Math.min(1, height / width))
      : 0;
  const rock =
    waddle * Math.sin(phase) + (gait === 'hop' ? -0.12 * effort * aheadX * Math.sin(phase) : 0);
  const bob = gait === 'walk' ? effort * 0.045 * height * Math.abs(Math.sin(phase)) : 0;
  const trot = gait === 'walk' ? -0.045 * effort * Math.cos(2 * phase) : 0;
  const tall = 1 + (gait === 'slither' ? 0.4 : 1) * stance.stretch + trot;
  const sway =
    gait === 'hop'
      ? -0.13 * Math.cos(phase) * Math.sin(phase / 2)
      : gait === 'walk'
        ? 0.05 + 0.04 * Math.sin(2 * phase)
        : 0;
  const lean = stance.lean * Math.sign(stance.facing) + effort * aheadX * sway;
  const beat =
    effort * Math.sin(phase) +
    alive * (1 - effort) * (0.3 * Math.sin(2.5 * age) + 0.6 * stance.flail * Math.sin(17 * age));
  const fold = 0.5 * (beat + Math.abs(effort)) * 0.62;
  // Stubby legs cannot swing far, so its whole underside shuffles.
  const shuffle =
    gait === 'walk'
      ? effort * Math.max(0, 0.11 - (0.22 * legLength) / height) * Math.min(width, 1.5 * height)
      : 0;
  const wave = alive * (0.25 + 0.75 * effort);

  return () => {
    let x = point.x - midX;
    let y = point.y - midY;
    if (gait === 'flap') {
      const out = Math.sign(x) * Math.max(0, Math.abs(x) - 0.07 * width);
      x -= fold * out;
      y -= beat * Math.abs(out) * (0.2 + (0.7 * Math.abs(out)) / width);
    } else if (gait === 'slither' || gait === 'swim') {
      const behind = 0.5 - (x * aheadX + y * aheadY) / length;
      const size = gait === 'swim' ? 0.02 + 0.12 * behind * behind : 0.035 + 0.04 * behind;
      const ripple = phase + 1.5 * age - (gait === 'swim' ? 4 : 10) * behind;
      const aside = wave * length * size * Math.sin(ripple);
      const surge = wave * length * 0.018 * Math.cos(ripple);
      x += surge * aheadX - aside * aheadY;
      y += surge * aheadY + aside * aheadX;
    }
    if (shuffle > 0) {
      const low = (0.5 + y / height) * (0.5 + y / height) * shuffle;
      const step = phase + Math.PI * (0.5 + 0.5 * Math.sin((Math.PI * x) / width));
      x += aheadX * low * Math.cos(step);
      y -= 0.6 * low * (1 - Math.sin(step));
    }
    const up = (height / 2 - y) * tall;
    const across = x / Math.sqrt(tall) + lean * up * (0.4 + (0.6 * up) / height);
    point.x = midX + across + rock * up;
    point.y =
      box.bottom -
      up +
      rock * across -
      bob -
      0.3 * Math.abs(rock) * width * (gait === 'walk' ? 1 : 0);
  };
}

/** Writes each vertex's place, in squares, and returns where one more point has gone. The result is reused. */
export function bend(
  skin: Skin,
  stance: Stance,
  out: Float32Array,
  eyes: Readonly<Vec2>,
): Readonly<Vec2> {
  const { rig, squares, bones, weights, corners, rest, sharers } = skin;
  const { columns } = rig;
  const eyeSquare = Math.floor(eyes.y) * columns + Math.floor(eyes.x);
  let [eyeX, eyeY] = [eyes.x, eyes.y];
  out.set(rest);
  // A long body is all one wave, and wings are beaten by the body.
  const hasLimbs = rig.gait === 'walk' || rig.gait === 'hop' || rig.gait === 'swim';
  for (let n = 0; hasLimbs && n < squares.length; n++) {
    if (!bones[n]) continue;
    const x = (squares[n] % columns) + 0.5;
    const y = Math.floor(squares[n] / columns) + 0.5;
    point.x = x;
    point.y = y;
    swing(rig, stance, bones[n], weights[n]);
    if (squares[n] === eyeSquare) [eyeX, eyeY] = [point.x, point.y];
    for (let corner = 4 * n; corner < 4 * n + 4; corner++) {
      const vertex = corners[corner];
      out[2 * vertex] += (point.x - x) / sharers[vertex];
      out[2 * vertex + 1] += (point.y - y) / sharers[vertex];
    }
  }
  const bendBody = bodyBend(rig, stance);
  for (let at = 0; at < out.length; at += 2) {
    point.x = out[at];
    point.y = out[at + 1];
    bendBody();
    out[at] = point.x;
    out[at + 1] = point.y;
  }
  point.x = eyeX;
  point.y = eyeY;
  bendBody();
  return point;
}
