import { createContact, definePlugin } from '@splodge/kernel';
import { senses } from '@splodge/plugin-senses';
import { conformance } from '@splodge/testkit';
import { creatures } from '../src';
import { KITCHEN } from './kitchen';

const trouble = definePlugin({
  id: 'trouble',
  version: '1.0.0',
  setup(context) {
    context.command({ id: 'clear', fields: {}, run: () => context.hooks.clearTable.call() });
    context.tool({
      id: 'mallet',
      down: ({ x, y }) => context.sound('bang', x, y, 1),
      hold: ({ x, y }) =>
        context.press(createContact({ x, y, radius: 20, pressure: 2, height: 40 })),
    });
  },
});

conformance(creatures, {
  with: [senses, trouble],
  scene: {
    seconds: 12,
    steps: [
      { do: 'place', kind: 'pigeon', x: 100, y: 100 },
      { do: 'place', kind: 'pigeon', x: 400, y: 300, vx: -100 },
      {
        at: 1,
        do: 'use',
        tool: 'mallet',
        path: [
          [90, 90],
          [400, 300],
        ],
        seconds: 1.5,
      },
      { at: 4, do: 'clear' },
      {
        at: 5,
        do: 'use',
        tool: 'pigeon',
        path: [
          [200, 200],
          [-30, 200],
        ],
        seconds: 2,
      },
      { at: 10, do: 'skip', seconds: 600 },
    ],
  },
});

conformance(creatures, {
  with: [senses, ...KITCHEN],
  scene: {
    seconds: 1,
    steps: [
      { do: 'spread', material: 'sweet', from: [60, 60], radius: 8, depth: 0.5 },
      { do: 'place', kind: 'fly', x: 60, y: 60 },
      { do: 'place', kind: 'fly', x: 120, y: 40, vx: -70 },
      { do: 'place', kind: 'snail', x: 50, y: 64 },
      { do: 'place', kind: 'pigeon', x: 200, y: 200 },
    ],
  },
});
