import { art, type Card, type CardScene, fitted } from '@splodge/view';
import { CARDS } from '../cards';
import { HEART, MONSTER } from './art';

/** One of the paintbox's own, so that the hint can show it. */
const GREEN = '#22a549';

/** Draws a round monster on two legs in a second, and then wakes it. */
function monster(x: number, y: number, colour: string): CardScene['steps'] {
  const body = Array.from({ length: 18 }, (_, n) => [
    x + 36 * Math.sin(0.38 * n),
    y - 32 * Math.cos(0.38 * n),
  ]);
  const limbs = [-1, 1].flatMap((side) => [
    [
      [x + 15 * side, y + 30],
      [x + 19 * side, y + 66],
      [x + 29 * side, y + 66],
    ],
    [
      [x + 36 * side, y],
      [x + 60 * side, y - 22],
    ],
  ]);
  const pen = { do: 'use', tool: 'felt-pen', colour };
  return [
    { ...pen, at: 0, seconds: 0.5, path: body },
    ...limbs.map((path, n) => ({ ...pen, at: 0.55 + 0.15 * n, seconds: 0.12, path })),
    { at: 1.5, do: 'use', tool: 'googly-eyes', seconds: 0.1, path: [[x, y - 10]] },
  ];
}

export const cards: readonly Card[] = [
  {
    id: CARDS.woke,
    label: 'Googly eyes wake a drawing',
    scene: { seconds: 6, steps: monster(256, 170, GREEN) },
    picture: (iconOf) =>
      art(
        [0, 0, 120, 90],
        fitted(iconOf('felt-pen', GREEN), 26, 52, 52) + fitted(MONSTER, 78, 45, 76, 8),
      ),
  },
  {
    id: CARDS.greeted,
    label: 'Two drawings that are awake make friends',
    scene: {
      seconds: 11,
      // Both are drawn before either wakes, or the first would wander over the second as it is drawn.
      steps: [...monster(300, 100, GREEN), ...monster(210, 270, GREEN)].sort(
        (a, b) => Number(a.at) - Number(b.at),
      ),
    },
    picture: () =>
      art(
        [0, 0, 120, 90],
        fitted(MONSTER, 30, 54, 58, 10) +
          fitted(MONSTER, 90, 54, 58, -10) +
          fitted(HEART, 60, 17, 24),
      ),
  },
];
