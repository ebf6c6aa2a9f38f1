import { bodies } from '@splodge/plugin-bodies';
import { creatures } from '@splodge/plugin-creatures';
import { cutOuts } from '@splodge/plugin-cut-outs';
import { paints } from '@splodge/plugin-paints';
import { paper } from '@splodge/plugin-paper';
import { paws } from '@splodge/plugin-paws';
import { senses } from '@splodge/plugin-senses';

export const OTHERS = [bodies, creatures, cutOuts, paints, paper, paws, senses];

export const oval = (x, y, across, down, turns = 1) =>
  Array.from({ length: 21 }, (_, n) => {
    const angle = (2 * Math.PI * turns * n) / 20;
    return [x + across * Math.sin(angle) + Math.sin(7 * n), y - down * Math.cos(angle)];
  });

/** A drawing for each gait, as strokes round (0, 0). Its first point is on its head. */
// biome-ignore format: a row for each
export const SHAPES = {
  walk: [oval(0, 0, 30, 26), [[-14, 24], [-18, 62]], [[14, 24], [18, 62]], [[30, 0], [52, -16]]],
  hop: [oval(0, 0, 38, 32)],
  slither: [Array.from({ length: 14 }, (_, n) => [60 - 10 * n, 12 * Math.sin(0.8 * n)])],
  swim: [[[55, 0], [35, -20], [0, -22], [-32, 0], [-55, 20], [-55, -20], [-32, 0], [0, 22], [35, 20], [55, 0]]],
  flap: [oval(0, 0, 6, 28), oval(-32, 0, 26, 38), oval(32, 0, 26, 38)],
};

/** Scene steps that draw all the strokes at once. */
export const strokesOf = (shape, x, y, more = {}, size = 1) =>
  shape.map((stroke) => ({
    do: 'use',
    tool: 'felt-pen',
    colour: '#202020',
    seconds: 0.2,
    path: stroke.map(([dx, dy]) => [x + size * dx, y + size * dy]),
    ...more,
  }));
