import {
  type Art,
  art,
  type Band,
  type Painter,
  type Placement,
  seenPoint,
  seenWay,
} from '@splodge/view';
import { TONGUE_SIZE } from '../figures';
import { sizeOf } from '../tongues';
import { flicker, LEAPING, TongueMesh } from './tongue-mesh';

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

export const FIRELIGHT: Art = art(
  [-10, -10, 20, 20],
  `<radialGradient id="g"><stop offset="0" stop-color="#ffb43c"/><stop offset=".45" stop-color="#ff9a2e" stop-opacity=".4"/>
    <stop offset="1" stop-color="#ff8a2a" stop-opacity="0"/></radialGradient><circle r="10" fill="url(#g)"/>`,
);
const SPARK = art([-1, -1, 2, 2], '<circle r="1" fill="#ff9a2e"/><circle r=".6" fill="#ffec8a"/>');

const tongueMesh = new TongueMesh();
/** A fire has many glows, so they share one placement. */
const glow: Placement = { x: 0, y: 0, scaleX: 1, scaleY: 1, alpha: 1, band: 'air' };

/**
 * Draws tongues of flame. Each is five numbers: x, y, a strength from 0 to 1 (a match's is 0.3), and the
 * wind's x and y in cells/s.
 */
export function drawFlames(painter: Painter, tongues: ArrayLike<number>, band: Band = 'air'): void {
  if (tongues.length === 0) return;
  const time = painter.time * (painter.reducedMotion ? 0.25 : 1);
  for (let from = 0; from < tongues.length; from += TONGUE_SIZE) {
    const size = Math.sqrt(Math.min(1, tongues[from + 2]));
    glow.x = tongues[from];
    glow.y = tongues[from + 1] - 6 * size;
    glow.scaleX = glow.scaleY = 2.6 * size;
    glow.alpha = 0.2 + 0.05 * flicker(time, tongues[from], tongues[from + 1], LEAPING);
    glow.band = band;
    painter.sprite(FIRELIGHT, glow);
  }
  tongueMesh.bend(tongues, time);
  for (const { art, width, height } of COATS)
    painter.mesh(art, tongueMesh.coat(width, height), { band });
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
    const x = tongues[from];
    const y = tongues[from + 1];
    const strength = tongues[from + 2];
    const own = (Math.floor(x / 8) * 0.618 + Math.floor(y / 8) * 0.377) % 1;
    const life = 2 * ((0.45 * painter.time + own) % 1);
    if (life > 1 || strength < 0.15) continue;
    const scale = 0.9 * (1 - life * life) * Math.min(1, 6 * (strength - 0.15));
    // It goes out within the reach of its tongue, which keeps off the animals.
    const size = 0.7 * sizeOf(strength);
    painter.sprite(SPARK, {
      x: x + size * life * (0.7 * tongues[from + 3] + 5 * Math.sin(7 * life + 40 * own)),
      y: y + size * (life * (0.5 * tongues[from + 4] - 24) - 14),
      scaleX: scale,
      scaleY: scale,
      band: 'air',
    });
  }
}
