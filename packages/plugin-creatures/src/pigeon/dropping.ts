import { cos, sin } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Pigeon } from './mind';

/** In cells, and tuned by eye: how far behind its middle it falls, and a splat with specks round it. */
const BEHIND = 14;
const BLOBS = [
  { back: 0, aside: 0, radius: 6, depth: 1.4 },
  { back: 8, aside: 3, radius: 2.6, depth: 1 },
  { back: -3, aside: -9, radius: 1.6, depth: 0.8 },
] as const;

/** What a pigeon leaves behind when it has had enough, if any plugin has brought `droppings`. */
export function leaveDropping(paper: Paper, { x, y, angle }: Pigeon): void {
  const material = 'droppings';
  if (!paper.materials.list().some(({ id }) => id === material)) return;
  const [c, s] = [cos(angle), sin(angle)];
  for (const { back, aside, radius, depth } of BLOBS) {
    const far = BEHIND + back;
    const from = [x - far * c - aside * s, y - far * s + aside * c] as const;
    paper.spread({ material, from, radius, depth }, 'pigeon');
  }
}
