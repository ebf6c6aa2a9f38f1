import type { Tool } from '@splodge/kernel';
import { clamp, cos, hypot, sin, type Vec2 } from '@splodge/math';
import { CellIterator, type Paper, SPOTS_PER_CELL } from '@splodge/plugin-paper';
import type { Lump } from './lump';

/** The radius of its line, in spots. */
const NIB = 2.2;

interface Writing {
  isNew: boolean;
  /** False for one that is dragged in from the shelf, which would scribble over the picture on its way. */
  writes: boolean;
  /** Where its nib last touched the paper, in spots. */
  nib: Vec2 | null;
}

/** The tool of a lump with `inks`: it carries it as usual, and the front end draws a line. */
export function writingTool(
  ordinary: Tool<{ isNew: boolean }>,
  paper: Paper,
  lumps: readonly Lump[],
  inks: readonly string[],
): Tool<Writing> {
  const spots = new CellIterator(SPOTS_PER_CELL);
  return {
    ...ordinary,
    down: (gesture) => ({ ...ordinary.down(gesture), writes: gesture.travelled === 0, nib: null }),
    hold({ owner, data }) {
      const lump = lumps.find(({ holder }) => holder === owner);
      if (!lump || lump.z > 0 || !data.writes) return;
      const reach = lump.halfLength + lump.radius;
      const x = SPOTS_PER_CELL * (lump.x + reach * cos(lump.angle));
      const y = SPOTS_PER_CELL * (lump.y + reach * sin(lump.angle));
      const from = data.nib;
      data.nib = { x, y };
      if (!from || (from.x === x && from.y === y)) return;
      const colour = Number.parseInt(inks[(lump.data.design - 1) % inks.length].slice(1), 16);
      for (spots.stroke(from.x, from.y, x, y, NIB); spots.next(); ) {
        const before = clamp(NIB + 0.5 - hypot(spots.dx, spots.dy), 0, 1);
        if (spots.weight > before)
          paper.marks.ink(spots.cell, colour, spots.weight - before, 'pen', before);
      }
    },
  };
}
