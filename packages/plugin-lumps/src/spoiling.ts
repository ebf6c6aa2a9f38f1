import { clamp } from '@splodge/math';
import { addTraces, LOAD_SIZE, type Paper } from '@splodge/plugin-paper';
import { pulpOf } from './eating';
import type { Lump, Sorts } from './lump';

const HOUR = 3600;
/** Hours before mould shows on a whole fruit, and before it has all its spots. A skin keeps it longer than pulp. */
const FIRST_SPOT = 26;
const LAST_SPOT = 110;

/** From 0 to 1. */
export function mouldOn({ data }: Lump): number {
  return clamp(((data.age ?? 0) / HOUR - FIRST_SPOT) / (LAST_SPOT - FIRST_SPOT), 0, 1);
}

/** Whole food grows older. Once it is mouldy so is its flesh, which animals then leave, whole or burst. */
export function spoil(paper: Paper, sorts: Sorts, lump: Lump, seconds: number): void {
  const { data, loads } = lump;
  if (!loads || sorts.of(lump).keeps || !pulpOf(paper, sorts, lump)?.food) return;
  data.age = Math.min(LAST_SPOT * HOUR, (data.age ?? 0) + seconds);
  if (mouldOn(lump) === 0) return;
  for (let at = 0; at < loads.length; at += LOAD_SIZE)
    addTraces(loads, at, paper.tracesNamed(['mouldy']));
}
