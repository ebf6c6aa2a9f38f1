import { type Painter, seenPoint, seenWay } from '@splodge/view';
import { PLANT_SIZE } from '../figures';
import { LEAF, SEED, STEM, STEM_LENGTH } from './art';

/** Cells tall when full grown. */
const TALLEST = 27;
/** What a withered plant's colours are multiplied by. */
const WITHERED = 0xd9903f;
/** And a living one's, so that neighbours stand apart. */
const SHADES = [0xffffff, 0xffffc8, 0xd6ecdc];

/** It grows up the screen, as a child would draw it, and a press lays it over. */
function drawPlant(painter: Painter, plant: Float32Array): void {
  const [x, y, quirk, growth, bendX, bendY, withered] = plant;
  const alpha = 1 - withered * withered;
  const tint = withered > 0 ? WITHERED : SHADES[Math.floor(quirk * 97) % SHADES.length];
  painter.sprite(SEED, { x, y, angle: 40 * quirk, alpha, band: 'flat' });
  if (growth === 0) return;

  const flat = Math.min(1, Math.hypot(bendX, bendY));
  const own = (quirk * 13) % 1;
  const lean = 0.7 * (((quirk * 7) % 1) - 0.5) * (1 + 4 * withered);
  const length = TALLEST * growth * (0.75 + 0.35 * own) * (1 - 0.5 * withered);
  const toX = length * ((1 - flat) * Math.sin(lean) + bendX);
  const toY = length * (bendY - (1 - flat) * Math.cos(lean));
  const angle = Math.atan2(toY, toX);
  painter.sprite(STEM, {
    x,
    y,
    angle: angle + Math.PI / 2,
    scaleX: (own < 0.5 ? -1 : 1) * (0.5 + 0.55 * growth),
    scaleY: Math.hypot(toX, toY) / STEM_LENGTH,
    alpha,
    tint,
    band: 'flat',
  });

  // Two seed leaves unfold first, and a third comes between them after some hours.
  const open = Math.min(1, growth / 0.4) ** 2 * (1 - 0.55 * flat);
  const size = Math.min(1, growth / 0.12) * (0.22 + 0.68 * growth) * (1 - 0.6 * withered);
  for (let leaf = -1; leaf <= 1; leaf++) {
    const scale = leaf === 0 ? size * Math.min(0.9, 3.5 * (growth - 0.64)) : size;
    if (scale <= 0) continue;
    painter.sprite(LEAF, {
      x: x + toX,
      y: y + toY,
      angle: angle + leaf * (0.15 + (0.95 + 0.25 * own) * open + withered),
      scaleX: scale,
      scaleY: leaf < 0 ? -scale : scale,
      alpha,
      tint,
      band: 'flat',
    });
  }
}

function seenPlant(painter: Painter, plant: Float32Array): Float32Array {
  if (!painter.isTurned) return plant;
  const [x, y, quirk, growth, bendX, bendY, withered] = plant;
  const [root, bend] = [seenPoint(painter, x, y), seenWay(painter, bendX, bendY)];
  return Float32Array.of(...root, quirk, growth, ...bend, withered);
}

export function drawCress(painter: Painter, numbers: Float32Array): void {
  const plants: Float32Array[] = [];
  for (let at = 0; at < numbers.length; at += PLANT_SIZE)
    plants.push(seenPlant(painter, numbers.subarray(at, at + PLANT_SIZE)));
  // Those lower on the screen stand in front.
  for (const plant of plants.sort((a, b) => a[1] - b[1])) drawPlant(painter, plant);
}
