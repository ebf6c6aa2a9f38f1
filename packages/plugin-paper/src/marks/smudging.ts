import { type Contact, NO_CELL } from '@splodge/kernel';
import { hypot, lerp } from '@splodge/math';
import type { Internals } from '../internals';
import { SPOTS_ACROSS, SPOTS_DOWN, SPOTS_PER_CELL, spotAt } from './spots';
import { HOLDS } from './store';
import { byteOf, coverOf, wordOf } from './words';

/** A haze covers at most this much, out of 255, and keeps this share of that from one cell to the next. */
const HAZE = { most: 96, kept: 0.93 };
/** The share of a line that one rub takes. All of these are tuned by eye. */
const TAKEN = 0.22;
/** A soft foot that presses this hard, as a finger does, smudges fully. */
const FULL_RUB = 0.4;

/** A soft foot that slides drags a haze out of any coat whose medium `smudges`. */
export function smudge({ marks }: Internals, contact: Contact): void {
  const { x, y, sweptX, sweptY, radius } = contact;
  const swept = hypot(sweptX, sweptY);
  const rub = Math.min(1, (contact.slip * (1 - contact.firmness) * contact.pressure) / FULL_RUB);
  if (rub < 0.5 || swept === 0 || contact.takes !== 'nothing' || marks.coats.newest === 0) return;
  const [wayX, wayY] = [sweptX / swept, sweptY / swept];
  const edge = (at: number, most: number): number =>
    Math.max(0, Math.min(most - 1, Math.floor(SPOTS_PER_CELL * at)));
  const left = edge(Math.min(x, x - sweptX) - radius, SPOTS_ACROSS);
  const right = edge(Math.max(x, x - sweptX) + radius, SPOTS_ACROSS);
  const top = edge(Math.min(y, y - sweptY) - radius, SPOTS_DOWN);
  const bottom = edge(Math.max(y, y - sweptY) + radius, SPOTS_DOWN);

  if (!isSmudgyIn(marks, left, top, right, bottom)) return;

  // In the stroke's own direction, so that the haze is drawn out along it.
  for (let j = 0; j <= bottom - top; j++) {
    const row = wayY < 0 ? bottom - j : top + j;
    for (let i = 0; i <= right - left; i++) {
      const column = wayX < 0 ? right - i : left + i;
      const atX = (column + 0.5) / SPOTS_PER_CELL;
      const atY = (row + 0.5) / SPOTS_PER_CELL;
      const dx = atX - x;
      const dy = atY - y;
      // Each spot is rubbed once, as the foot's leading edge reaches it.
      const toGo = Math.max(
        hypot(dx, dy) - radius - swept,
        radius - hypot(dx + sweptX, dy + sweptY),
        -swept - (dx * wayX + dy * wayY),
      );
      if (toGo > 0) {
        // Each spot along the row is at most its own width nearer to that edge.
        i += (SPOTS_PER_CELL * toGo) | 0;
        continue;
      }
      const behind = spotAt(atX - wayX, atY - wayY);
      if (behind === NO_CELL || !(marks.holds(behind) & HOLDS.smudgy)) continue;
      const inside = radius - Math.abs(dy * wayX - dx * wayY);
      if (inside <= 0) continue;
      const chord = Math.sqrt(inside * (2 * radius - inside));
      const beyond = dx * wayX + dy * wayY - chord;
      if (beyond > 0 || beyond <= -swept) continue;
      const share = rub * Math.min(1, inside / 3) * (marks.mediumAt(behind)?.smudges ?? 0);
      if (share > 0) drag(marks, behind, row * SPOTS_ACROSS + column, share);
    }
  }
}

/** Whether any tile may have a coat that smudges, within a cell of a box of spots. */
function isSmudgyIn(
  { coats }: Internals['marks'],
  left: number,
  top: number,
  right: number,
  bottom: number,
): boolean {
  for (let row = (top - SPOTS_PER_CELL) >> 4; row <= (bottom + SPOTS_PER_CELL) >> 4; row++)
    for (let at = (left - SPOTS_PER_CELL) >> 4; at <= (right + SPOTS_PER_CELL) >> 4; at++)
      if (coats.awake[row * coats.tilesAcross + at] & HOLDS.smudgy) return true;
  return false;
}

function drag(marks: Internals['marks'], from: number, to: number, share: number): void {
  const [source, target] = [marks.coats.data[from], marks.coats.data[to]];
  const haze = Math.min(HAZE.most * Math.sqrt(share), HAZE.kept * coverOf(source));
  const place = marks.places.data[from];
  // Thinning it on paint would thin the paint too, since a spot has one coat.
  if (coverOf(source) > HAZE.most && coverOf(source) < 255)
    marks.thinCoat(from, Math.round(coverOf(source) * (1 - TAKEN * share)), 'smudging');
  const own = haze / (haze + coverOf(target));
  const mixed = (at: number): number =>
    Math.round(lerp(byteOf(target, at), byteOf(source, at), own));
  const cover = Math.max(coverOf(target), Math.floor(haze));
  marks.setCoat(to, wordOf(mixed(0), mixed(1), mixed(2), cover), 'smudging');
  if (target === 0 && cover > 0) marks.setPlace(to, place);
}
