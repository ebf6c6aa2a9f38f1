import { cellAt } from '@splodge/kernel';
import type { Bodies } from '@splodge/plugin-bodies';
import type { Paper } from '@splodge/plugin-paper';
import { RADIUS, type Rope, WAKEFUL } from './rope';

/** So many seconds pass for a string in glue. It holds by the rule for loose things, judged at the middle point that lies in any. */
export function glueDown(rope: Rope, seconds: number, paper: Paper, bodies: Bodies): void {
  const { bond, count, x, y } = rope;
  const wasGlued = bond.glue > 0;
  if (!wasGlued && !bond.isInGlue && !bodies.isGlueWet()) return;
  if (rope.holds.length > 0 && !wasGlued) {
    bond.isInGlue = false;
    return;
  }
  const points: number[] = [];
  for (let point = wasGlued ? bond.first : 0; point < (wasGlued ? bond.last + 1 : count); point++)
    if (paper.materialAt(cellAt(x[point], y[point]), 'goop', 0.05)?.glues) points.push(point);
  const middle = points[points.length >> 1] ?? 0;
  const shape = { x: x[middle], y: y[middle], radius: RADIUS, halfLength: 0, angle: 0 };
  bodies.updateBond(bond, shape, seconds);
  bond.first = points[0] ?? 0;
  bond.last = points.at(-1) ?? 0;
  if (wasGlued && bond.glue === 0) rope.awake = WAKEFUL;
}
