import {
  type Art,
  art,
  type Band,
  type Mesh,
  type Painter,
  seenPoint,
  seenWay,
} from '@splodge/view';
import { TONGUE_SIZE } from '../figures';

const TONGUE = 'M0-30C2-22 9.4-15 9.4-7.5A9.4 8.5 0 0 1-9.4-7.5C-9.4-15-2-22 0-30Z';

function tongueArt(foot: string, tip: string, footAlpha: number): Art {
  return art(
    [-10, -31, 20, 33],
    `<linearGradient id="g" x1="0" y1="1" x2="0" y2="0">
      <stop offset="0" stop-color="${foot}" stop-opacity="${footAlpha}"/>
      <stop offset=".3" stop-color="${foot}"/><stop offset="1" stop-color="${tip}"/>
    </linearGradient><path d="${TONGUE}" fill="url(#g)"/>`,
  );
}

/** Each coat is laid over every tongue before the next, so that neighbours melt into one fire. */
const COATS = [
  { art: tongueArt('#fb7d20', '#ee4a33', 0), width: 1, height: 1 },
  { art: tongueArt('#ffbd30', '#fb8a24', 0), width: 0.72, height: 0.73 },
  { art: tongueArt('#fff6bd', '#ffc533', 0.1), width: 0.42, height: 0.5 },
] as const;

export const GLOW: Art = art(
  [-10, -10, 20, 20],
  `<radialGradient id="g"><stop offset="0" stop-color="#ffb43c"/><stop offset=".45" stop-color="#ff9a2e" stop-opacity=".4"/>
    <stop offset="1" stop-color="#ff8a2a" stop-opacity="0"/></radialGradient><circle r="10" fill="url(#g)"/>`,
);
const SPARK = art([-1, -1, 2, 2], '<circle r="1" fill="#ff9a2e"/><circle r=".6" fill="#ffec8a"/>');

/** Rows of a tongue's mesh. */
const ROWS = 9;
/** Cells tall at full strength, and cells/s of wind that lay it over by about 45°. */
const TALLEST = 27;
const LEANING = 34;

/** Two slow beats that never repeat. A tongue's place gives it its own time, and shifts smoothly as it does. */
function flicker(time: number, x: number, y: number, rate: number): number {
  const own = 0.47 * x + 0.31 * y;
  return 0.6 * Math.sin(rate * time + own) + 0.4 * Math.sin(1.63 * rate * time - 1.7 * own);
}

/** Writes the two edges of one tongue, whose spine bends with the wind and carries a wave to its tip. */
function shape(
  out: Float32Array,
  at: number,
  tongue: ArrayLike<number>,
  from: number,
  coat: number,
  time: number,
): void {
  const [x, y, windX, windY] = [tongue[from], tongue[from + 1], tongue[from + 3], tongue[from + 4]];
  const size = Math.sqrt(Math.min(1.25, 1.5 * tongue[from + 2]));
  const height = TALLEST * size * (0.82 + 0.22 * flicker(time, x, y, 6.5));
  const half = 0.27 * TALLEST * size * COATS[coat].width;
  let [spineX, spineY] = [x, y + 0.14 * TALLEST * size * COATS[coat].width];
  for (let row = 0; row < ROWS; row++) {
    const along = (row / (ROWS - 1)) * COATS[coat].height;
    const sway = 0.95 * along * flicker(time - 0.75 * along, y, x, 5.2);
    const angle =
      Math.atan2((along + 0.25) * windX * 1.4, LEANING - Math.min(0.7 * LEANING, along * windY)) +
      sway;
    const [c, s] = [Math.cos(0.7 * angle), Math.sin(0.7 * angle)];
    out[at + 4 * row] = spineX - half * c;
    out[at + 4 * row + 1] = spineY - half * s;
    out[at + 4 * row + 2] = spineX + half * c;
    out[at + 4 * row + 3] = spineY + half * s;
    const stride = (height * COATS[coat].height) / (ROWS - 1);
    spineX += stride * Math.sin(angle);
    spineY -= stride * Math.cos(angle) * (1 - 0.45 * Math.tanh(windY / LEANING));
  }
}

function stripsFor(count: number): Mesh {
  const uvs = new Float32Array(count * ROWS * 4);
  const indices = new Uint32Array(count * (ROWS - 1) * 6);
  for (let n = 0, next = 0; n < count * ROWS; n++) {
    const v = 1 - (n % ROWS) / (ROWS - 1);
    uvs.set([0, v, 1, v], 4 * n);
    if (n % ROWS === ROWS - 1) continue;
    indices.set([2 * n, 2 * n + 1, 2 * n + 2, 2 * n + 1, 2 * n + 3, 2 * n + 2], next);
    next += 6;
  }
  return { positions: new Float32Array(uvs.length), uvs, indices };
}

/**
 * Draws tongues of flame. Each is five numbers: x, y, a strength from 0 to 1 (a match's is 0.3), and the
 * wind's x and y in cells/s.
 */
export function drawFlames(painter: Painter, tongues: ArrayLike<number>, band: Band = 'air'): void {
  const count = tongues.length / TONGUE_SIZE;
  if (count === 0) return;
  const time = painter.time * (painter.reducedMotion ? 0.25 : 1);
  for (let from = 0; from < tongues.length; from += TONGUE_SIZE) {
    const [x, y] = [tongues[from], tongues[from + 1]];
    const size = Math.sqrt(Math.min(1, tongues[from + 2]));
    const scale = 2.6 * size;
    const alpha = 0.2 + 0.05 * flicker(time, x, y, 6.5);
    painter.sprite(GLOW, { x, y: y - 6 * size, scaleX: scale, scaleY: scale, alpha, band });
  }
  const mesh = stripsFor(count);
  for (let coat = 0; coat < COATS.length; coat++) {
    for (let n = 0; n < count; n++)
      shape(mesh.positions, n * ROWS * 4, tongues, n * TONGUE_SIZE, coat, time);
    painter.mesh(COATS[coat].art, mesh, { band });
  }
}

/** Tongues of the page, as an upright figure draws them. */
export function seenTongues(painter: Painter, tongues: Float32Array): Float32Array {
  if (!painter.isTurned) return tongues;
  const seen = tongues.slice();
  for (let from = 0; from < seen.length; from += TONGUE_SIZE) {
    seen.set(seenPoint(painter, seen[from], seen[from + 1]), from);
    seen.set(seenWay(painter, seen[from + 3], seen[from + 4]), from + 3);
  }
  return seen;
}

/** Now and then a strong tongue lets go of a spark, which drifts up and downwind and goes out. */
export function drawSparks(painter: Painter, tongues: ArrayLike<number>): void {
  for (let from = 0; !painter.reducedMotion && from < tongues.length; from += TONGUE_SIZE) {
    const [x, y, strength] = [tongues[from], tongues[from + 1], tongues[from + 2]];
    const own = (Math.floor(x / 8) * 0.618 + Math.floor(y / 8) * 0.377) % 1;
    const life = 2 * ((0.45 * painter.time + own) % 1);
    if (life > 1 || strength < 0.15) continue;
    const scale = 0.9 * (1 - life * life) * Math.min(1, 6 * (strength - 0.15));
    painter.sprite(SPARK, {
      x: x + life * (0.7 * tongues[from + 3] + 5 * Math.sin(7 * life + 40 * own)),
      y: y - 10 + life * (0.5 * tongues[from + 4] - 24),
      scaleX: scale,
      scaleY: scale,
      band: 'air',
    });
  }
}
