import { cellIndex, isOnPage } from '@splodge/kernel';
import { cos, hypot, noise, sin, smoothstep } from '@splodge/math';
import { createLoad, type Load, type Paper, transfer } from '@splodge/plugin-paper';

/** A low dome with a ragged outline. */
export interface Blot {
  x: number;
  y: number;
  angle: number;
  /** How far it reaches along `angle`, and across. */
  length: number;
  width: number;
  /** How far its outline strays, as a share. */
  ragged: number;
  /** From 0 for round ends to 1 for pointed ones. */
  pointed: number;
  /** How far its ends curl to one side, as a share of its width. */
  curl: number;
  /** Nothing lies within this share of the way to its outline. */
  hollow: number;
  /** It is thick at the rim and thin in the middle, like half a shell. */
  isDished?: boolean;
  seed: number;
}

/** About so many lobes lie along each unit of its outline. */
const LOBES = 2.6;
/** Cells between the lumps of its surface, and how high they stand as a share of its depth. */
const CHUNK = 3.5;
const CHUNKINESS = 1.3;
/** Whole weights, so that the last cell gets exactly what is left. */
const FULL_WEIGHT = 1024;

function weightAt(blot: Blot, dx: number, dy: number): number {
  const { angle, ragged, seed } = blot;
  const u = (dx * cos(angle) + dy * sin(angle)) / blot.length;
  const across = (dy * cos(angle) - dx * sin(angle)) / blot.width - blot.curl * (u * u - 0.3);
  const v = across / Math.max(0.2, 1 - blot.pointed * u * u);
  const out = Math.max(hypot(u, v), 1e-6);
  const lobe = noise((LOBES * u) / out, (LOBES * v) / out, seed);
  // Levelled off, so that its fingers have round tips and round bays between them.
  const share = out / (1 + ragged * (1.6 * smoothstep(1.5 * lobe - 0.3) - 0.7));
  if (share >= 1 || share < blot.hollow) return 0;
  if (blot.isDished)
    return Math.ceil(FULL_WEIGHT * (0.22 + share * share * share * (u > 0.5 ? 0.2 : 1)));
  const chunk = 1 + ragged * CHUNKINESS * (2 * noise(dx / CHUNK, dy / CHUNK, seed + 1) - 1);
  return Math.ceil(FULL_WEIGHT * chunk * Math.sqrt(1 - share * share));
}

/** Moves a share of a load onto the paper in that shape. What misses the page leaves by its edge. */
export function layBlot(paper: Paper, blot: Blot, load: Load, share: number, at: number): void {
  const { x, y, length, width } = blot;
  const reach = Math.max(length, width) * (1 + blot.ragged) + width * Math.abs(blot.curl) + 1;
  const spots: [number, number, number][] = [];
  let left = 0;
  for (let row = Math.floor(y - reach); row < y + reach; row++) {
    for (let column = Math.floor(x - reach); column < x + reach; column++) {
      const weight = weightAt(blot, column + 0.5 - x, row + 0.5 - y);
      if (weight > 0) spots.push([column, row, weight]);
      left += weight;
    }
  }
  if (left === 0) {
    paper.print(x, y, 0, load, share, at);
    return;
  }
  const parcel = createLoad();
  transfer(load, parcel, share, at);
  for (const [column, row, weight] of spots) {
    if (isOnPage(column, row)) paper.give(cellIndex(column, row), parcel, weight / left);
    else paper.discard(parcel, 'edge', weight / left);
    left -= weight;
  }
}
