// Where a fly would like to sit.
import { cellAt } from '@splodge/kernel';
import { hypot } from '@splodge/math';
import type { Material, Paper } from '@splodge/plugin-paper';
import type { Animal } from '../public';
import type { Fly } from './mind';

/** Cells that it keeps from another fly, and from the side of any other animal. */
const ELBOW_ROOM = 17;

function isTasty({ smell }: Material): boolean {
  return smell !== undefined && Boolean(smell.sweet || smell.foul || smell.sour);
}

/** Whether the sheet has something at this point that a fly would sip. */
export function hasFoodAt(paper: Paper, x: number, y: number): boolean {
  const cell = cellAt(x, y);
  return paper.waterAt(cell) > 0 || paper.mixtureAt(cell).some(isTasty);
}

/** Whether another animal is there, or another fly is about to be. */
export function isTaken(fly: Fly, animals: readonly Animal[], x: number, y: number): boolean {
  for (const other of animals) {
    if (other === fly || other.offTable > 0) continue;
    const { mind } = other as Fly;
    const isFly = other.kind === fly.kind;
    const isBound = isFly && mind.act === 'landing';
    const far = hypot((isBound ? mind.goalX : other.x) - x, (isBound ? mind.goalY : other.y) - y);
    if (far < (isFly ? ELBOW_ROOM : fly.radius + other.radius + other.halfLength)) return true;
  }
  return false;
}

/** Whether another fly is on this perch, or on its way down to it. */
export function isPerchTaken(fly: Fly, animals: readonly Animal[], owner: number): boolean {
  for (const other of animals) {
    const isRival = other !== fly && other.kind === fly.kind;
    if (isRival && (other as Fly).mind.goalPerch === owner) return true;
  }
  return false;
}
