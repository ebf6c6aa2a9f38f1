import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { distance } from '@splodge/math';
import type { Nose, smells } from '@splodge/plugin-smells';
import { PALETTE } from '@splodge/view';
import { brief } from '../format';
import type { Experiment } from './experiment';

const SWEET_TOOTH: Nose = { likes: { sweet: 1 }, floor: 0.002 };
/** Cells between two arrows. */
const SPACING = 24;

export const flies: Experiment<{ wind: number }> = {
  scene: 'try-flies',
  title: 'A banana, a fan and flies',
  lookFor:
    'The haze is the smell of the banana, and each arrow is the way that a nose for sweet things steers there. The flies find the plume and fly up it. In still air the smell spreads all round; in a strong wind they cannot stay down. The pointer holds the fan.',
  settings: { wind: 16 },
  controls: {
    wind: {
      label: 'Wind, cells/s',
      range: [0, 100, 1],
      sends: ({ wind }) => [{ do: 'breeze', x: wind, y: 0 }],
    },
  },
  layers: { 'smells.sweet': '#e9b400' },
  lead: 5,
  holds: () => ({ tool: 'fan' }),
  vary: (steps, { wind }) =>
    steps.map((step) => (step.do === 'breeze' ? { ...step, x: wind } : step)),
  actions: {
    'Let in a fly': {
      plan: () => [[0, { do: 'place', kind: 'fly', x: 490, y: 192, vx: -70, angle: Math.PI }]],
    },
  },

  read({ world }) {
    const things = world.things();
    const banana = things.find(({ id }) => id === 'banana');
    if (!banana) return [{ label: 'banana', text: 'gone' }];
    const { readings } = world.look([banana.x, banana.y, 1, 1]);
    const swarm = things.filter(({ kind }) => kind === 'fly');
    return [
      {
        label: 'wind at the banana',
        text: `${brief(Math.hypot(...(readings.wind as number[])))} cells/s`,
      },
      { label: 'sweet smell there', text: brief((readings.smells as { sweet: number }).sweet) },
      ...swarm.map((fly) => ({
        label: fly.id,
        text: `${fly.doing} · ${Math.round(distance(fly, banana))} cells away`,
        bar: { value: distance(fly, banana), most: 350 },
        tag: String(fly.doing),
      })),
    ];
  },

  draw(pen, session) {
    const air = session.api<typeof smells>('smells');
    for (let y = SPACING / 2; air && y < PAGE_HEIGHT; y += SPACING) {
      for (let x = SPACING / 2; x < PAGE_WIDTH; x += SPACING) {
        const way = air.sniff(SWEET_TOOTH, x, y);
        pen.arrow(x, y, 14 * way.x, 14 * way.y, PALETTE.brown);
      }
    }
  },
};
