import { clamp } from '@splodge/math';
import type { Box, Metrics, Place } from './layout';

/** A tray shows no more buttons than this at once. */
export const FULLEST = 18;

/** Where a tray opens: as near to its opener as the room allows, in the squarest grid with the largest buttons. */
export function placeTray(room: Box, buttons: number, metrics: Metrics, near: Box): Place {
  const count = clamp(buttons, 1, FULLEST);
  const { roomy, rim } = metrics;
  const [{ columns, rows, side }] = Array.from({ length: count }, (_, at) => {
    const [columns, rows] = [at + 1, Math.ceil(count / (at + 1))];
    const side = Math.min(roomy, (room.width - 2 * rim) / columns, (room.height - 2 * rim) / rows);
    return { columns, rows, side, cost: Math.abs(columns - rows - 0.25) + (columns * rows) / 2 };
  }).sort((a, b) => b.side - a.side || a.cost - b.cost);
  const [width, height] = [columns * side + 2 * rim, rows * side + 2 * rim];
  return {
    ...metrics,
    x: clamp(near.x + (near.width - width) / 2, room.x, room.x + room.width - width),
    y: clamp(near.y + (near.height - height) / 2, room.y, room.y + room.height - height),
    width,
    height,
    least: side,
    roomy: side,
    lanes: columns,
    isUpright: true,
  };
}

/** The parts of a room to the right and left of a box, and below and above it. */
function roomsRound(room: Box, { x, y, width, height }: Box, gap: number): Box[] {
  const [right, below] = [x + width + gap, y + height + gap];
  return [
    { ...room, x: right, width: room.x + room.width - right },
    { ...room, width: x - gap - room.x },
    { ...room, y: below, height: room.y + room.height - below },
    { ...room, height: y - gap - room.y },
  ];
}

/** The same, but clear of another tray. Undefined if its buttons would then be too small. */
export function placeBeside(
  other: Box,
  room: Box,
  buttons: number,
  metrics: Metrics,
  opener: Box,
): Place | undefined {
  const distance = ({ x, y, width, height }: Box): number =>
    Math.hypot(
      x - opener.x + (width - opener.width) / 2,
      y - opener.y + (height - opener.height) / 2,
    );
  return roomsRound(room, other, metrics.gap)
    .map((part) => placeTray(part, buttons, metrics, opener))
    .filter(({ roomy }) => roomy >= metrics.least)
    .sort((a, b) => b.roomy - a.roomy || distance(a) - distance(b))[0];
}
