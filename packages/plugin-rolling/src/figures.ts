import { defineFigure, type Figure } from '@splodge/kernel';

/** `sort` is a place in the table of balls. A painted ball's extras are the colours of its patches. */
const FIELDS = ['sort', 'x', 'y', 'z', 'radius', 'squash', 'qx', 'qy', 'qz', 'qw'] as const;
export type BallField = (typeof FIELDS)[number];
export const BALL: Figure<BallField> = defineFigure('rolling.ball', FIELDS);

/** 0xaarrggbb at six bits a channel, since a 32-bit float holds only 24. */
export function packColour(colour: number): number {
  let packed = 0;
  for (let channel = 0; channel < 4; channel++)
    packed |= ((colour >>> (8 * channel + 2)) & 63) << (6 * channel);
  return packed;
}

/** From 0 to 1. Channel 0 is blue, then green, red and alpha. */
export function channelOf(packed: number, channel: number): number {
  return ((packed >> (6 * channel)) & 63) / 63;
}
