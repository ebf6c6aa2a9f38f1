import { PAGE_WIDTH_BITS, TILE_COUNT } from '@splodge/kernel';
import { BEAT, SOAK_PERIOD } from '../kernels/constants';

export function tileRowOf(tile: number): number {
  return tile >> (PAGE_WIDTH_BITS - 4);
}

export function beatOf(step: number): number {
  return Math.floor(step / BEAT);
}

/** Whether this beat is a tile's turn for work that is done once in `period` steps. Turns are spread evenly. */
export function isTurn(beat: number, tile: number, period: number): boolean {
  return (beat + tile + tileRowOf(tile)) % (period / BEAT) === 0;
}

/** Whole rows of tiles take their turn to soak, so that the kernel reads memory in order. */
export function soaksOn(beat: number, tile: number, turns: number): boolean {
  return (tileRowOf(tile) - beat) % ((turns * SOAK_PERIOD) / BEAT) === 0;
}

const turns: number[][][] = [];

/** The tiles whose turn it is, in order. */
export function tilesDue(beat: number, period: number): readonly number[] {
  turns[period] ??= Array.from({ length: period / BEAT }, (_, each) =>
    Array.from({ length: TILE_COUNT }, (_, tile) => tile).filter((tile) =>
      isTurn(each, tile, period),
    ),
  );
  return turns[period][beat % (period / BEAT)];
}
