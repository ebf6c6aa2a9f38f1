import { type Context, type Gesture, reachesPage, type Tool } from '@splodge/kernel';
import { clamp, cos, hypot, lerp, sin } from '@splodge/math';
import { CellIterator, createLoad, type Drop, type Paper } from '@splodge/plugin-paper';

/** Cells: half the side of the smallest and the largest slice, the radius of its corners, and its depth. */
const HALF_SIDES = [12, 27] as const;
const CORNER = 3;
const DEPTH = 2.2;
/** It adds nothing where the page is already this many cells deep. */
const DEEPEST = 9;
/** Radians that a slice may lie askew, and its half sides between one slice and the next of a stroke. */
const MOST_ASKEW = 0.35;
const SPACING = 2.3;
/** Cells above the paper from which it is let go. */
const HEIGHT = 12;

/** Where a stroke's last slice went. */
interface Last {
  x: number;
  y: number;
}

/** Lays square slices of any material. They are goop like any other, so they melt, cook and go mouldy. */
export function slice(context: Context, paper: Paper): Tool<Last> {
  const load = createLoad();
  const under = new CellIterator();
  const drop: Drop = { x: 0, y: 0, z: HEIGHT, vx: 0, vy: 0, vz: -1, owner: 0, load };
  const halfSide = ({ size }: Gesture): number => lerp(HALF_SIDES[0], HALF_SIDES[1], size);

  const lay = (gesture: Gesture): Last => {
    const { x, y, owner, colour } = gesture;
    const material = gesture.with || 'cheese';
    const half = halfSide(gesture);
    if (!reachesPage(x, y, half)) return { x, y };
    context.sound('slice', x, y, 0.12, owner);
    // An empty drop asks whether something such as a cup would catch it.
    if (paper.hooks.catchDrop.call(Object.assign(drop, { x, y, owner }))) {
      paper.make(load, 'slice', material, 4 * half * half * DEPTH, colour);
      paper.throwDrop(drop, load, 1);
      return { x, y };
    }
    const angle = context.dice.between(-MOST_ASKEW, MOST_ASKEW);
    const [alongX, alongY] = [cos(angle), sin(angle)];
    for (under.disc(x, y, 1.5 * half); under.next(); ) {
      const [dx, dy] = [under.column + 0.5 - x, under.row + 0.5 - y];
      const along = Math.max(0, Math.abs(dx * alongX + dy * alongY) - half + CORNER);
      const across = Math.max(0, Math.abs(dy * alongX - dx * alongY) - half + CORNER);
      const covered = clamp((CORNER - hypot(along, across)) / 1.5, 0, 1);
      if (covered === 0 || paper.depthAt(under.cell) > DEEPEST) continue;
      paper.make(load, 'slice', material, covered * DEPTH, colour);
      paper.give(under.cell, load, 1);
    }
    return { x, y };
  };

  return {
    id: 'slice',
    checkWith: (material) => void paper.materials.get(material, 'with'),
    down: lay,
    hold(gesture) {
      const { x, y, data } = gesture;
      if (hypot(x - data.x, y - data.y) > SPACING * halfSide(gesture))
        Object.assign(data, lay(gesture));
    },
  };
}
