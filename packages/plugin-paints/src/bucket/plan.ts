import { columnOf, PAGE_CELLS, PAGE_WIDTH, rowOf } from '@splodge/kernel';
import { clamp, hypot, noise } from '@splodge/math';
import { CellIterator } from '@splodge/plugin-paper';
import { clearanceOf, eachBeside, roomsOf, STRAIGHT, WALL } from './rooms';

/** A cell's byte in the plan is the step at which the paint reaches it, plus this if it is in a wall. */
export const IN_WALL = 64;
/** Steps that a pour takes over the smallest area and the largest, and the cells that it gains in a step between. */
const PACE = { least: 14, most: 56, cells: 4 };
/** Cells. Paint goes this far beneath a wall, or to its middle if that is nearer, so that no paper shows beside it. */
const BENEATH = 5;
/** Cells from a tap on a line in which it looks for open paper. */
const SEARCH = 8;
/** The steps to the cells beside one: along its row, and then along its column. */
const SIDES = [-1, 1, -PAGE_WIDTH, PAGE_WIDTH];

function nearestOpen(clearance: Uint8Array, x: number, y: number): number {
  const under = new CellIterator();
  let [best, least] = [-1, Number.POSITIVE_INFINITY];
  for (under.disc(x, y, SEARCH); under.next(); ) {
    // A hole in a crayon line is open too, but is not what was meant.
    const cost = under.distance - 0.25 * Math.min(clearance[under.cell], 12);
    if (clearance[under.cell] > 0 && cost < least) [best, least] = [under.cell, cost];
  }
  return best;
}

/** Says when paint that is poured at a point reaches each cell. Returns the steps that it takes, or 0 if there is no room. */
export function planPour(walls: Uint8Array, x: number, y: number, plan: Uint8Array): number {
  const clearance = clearanceOf(walls);
  const start = nearestOpen(clearance, x, y);
  if (start < 0) return 0;
  const roomOf = roomsOf(walls, clearance);
  const room = roomOf(start);

  // The front is round and lobed, and never gets ahead of the paint that feeds it.
  const far = new Float32Array(PAGE_CELLS);
  const queue = new Int32Array(PAGE_CELLS);
  let count = 0;
  let furthest = 1;
  far[start] = 1;
  queue[count++] = start;
  for (let n = 0; n < count; n++) {
    const cell = queue[n];
    for (let side = 0; side < SIDES.length; side++) {
      const next = cell + SIDES[side];
      const column = columnOf(next);
      const row = rowOf(next);
      const isBeside = next >= 0 && next < PAGE_CELLS && (side > 1 || row === rowOf(cell));
      if (!isBeside || far[next] > 0 || roomOf(next) !== room) continue;
      const lobes = 0.85 + 0.3 * noise(column / 28, row / 28, start);
      far[next] = Math.max(hypot(column - x, row - y) * lobes, far[cell] + 0.4);
      furthest = Math.max(furthest, far[next]);
      queue[count++] = next;
    }
  }
  const steps = Math.round(clamp(PACE.least + furthest / PACE.cells, PACE.least, PACE.most));
  for (let n = 0; n < count; n++)
    plan[queue[n]] = 1 + Math.floor(((steps - 1) * far[queue[n]]) / furthest);

  fillTips(walls, plan);
  seep(walls, clearance, plan);
  return steps;
}

/** A cell that touches the pour only by a corner, as at the tip of a tail, would be left as a speck. */
function fillTips(walls: Uint8Array, plan: Uint8Array): void {
  for (let cell = PAGE_WIDTH; cell < PAGE_CELLS - PAGE_WIDTH; cell++) {
    const above = cell - PAGE_WIDTH;
    const below = cell + PAGE_WIDTH;
    if (walls[cell] || !(walls[cell - 1] && walls[cell + 1] && walls[above] && walls[below]))
      continue;
    if (columnOf(cell) === 0 || columnOf(cell) === PAGE_WIDTH - 1) continue;
    plan[cell] ||= plan[above - 1] || plan[above + 1] || plan[below - 1] || plan[below + 1];
  }
}

/** Gives each cell of a line to the nearest one that has none. The pour wins a tie, and the rim of a plain wall. */
function seep(walls: Uint8Array, clearance: Uint8Array, plan: Uint8Array): void {
  const reached = clearance.slice();
  let front: number[] = [];
  const others: number[] = [];
  for (let cell = 0; cell < PAGE_CELLS; cell++)
    if (clearance[cell] > 0 && clearance[cell] <= STRAIGHT)
      (plan[cell] ? front : others).push(cell);
  const rim = new Set<number>();
  for (const cell of front) eachBeside(cell, (wall) => walls[wall] === WALL.plain && rim.add(wall));
  for (let cell = 0; cell < PAGE_CELLS; cell++) {
    if (walls[cell] !== WALL.plain || rim.has(cell)) continue;
    reached[cell] = 1;
    others.push(cell);
  }
  front = front.concat(others);
  for (let depth = 1; depth <= BENEATH; depth++) {
    const next: number[] = [];
    let cell = 0;
    const enter = (wall: number): void => {
      if (reached[wall]) return;
      reached[wall] = 1;
      next.push(wall);
      if (plan[cell]) plan[wall] = (plan[cell] % IN_WALL) + IN_WALL;
    };
    for (cell of front) eachBeside(cell, enter);
    front = next;
  }
}
