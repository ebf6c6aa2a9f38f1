import { PHASES, STEPS_PER_SECOND } from '@splodge/kernel';
import type { creatures } from '@splodge/plugin-creatures';
import type { senses } from '@splodge/plugin-senses';
import type { SceneStep } from '@splodge/scene';
import { PALETTE } from '@splodge/view';
import type { Experiment } from './experiment';

const [X, Y] = [256, 192];
const LISTENERS = ['pigeon', 'fly', 'dog', 'snail', 'ant', 'cat'];
/** Cells from the middle to each animal, in the committed scene. */
const RING = 70;
/** Seconds between one and the next, when it keeps going: less than any field takes to be forgotten. */
const BEAT = 0.25;
const BEATS = 24;
/** Steps for which a bar holds its peak. */
const HELD = 3 * STEPS_PER_SECOND;

// biome-ignore format: a table
const HAPPENINGS: Record<string, (dog: SceneStep) => SceneStep> = {
  'a hammer blow': () => ({ do: 'use', tool: 'hammer', path: [[X, Y]], seconds: 0.1 }),
  'a bark': (dog) => ({ do: 'use', tool: 'dog', path: [[dog.x, dog.y]], seconds: 0.05 }),
  'a waved hand': () => ({ do: 'use', tool: 'hand', path: [[X - 30, Y], [X + 30, Y]], seconds: 0.15 }),
  'a dropped ball': () => ({ do: 'use', tool: 'football', path: [[X, Y]], seconds: 0.1 }),
  'a bumped table': () => ({ do: 'shake' }),
};

export const listeners: Experiment<{ what: string; distance: number; repeats: boolean }> = {
  scene: 'try-listeners',
  title: 'One bang, six listeners',
  lookFor:
    'Noise shows blue, shaking orange and movement pink. Each species weighs a rise in the three in its own way, and startles when its bar passes the notch. The ant and the snail are deaf to a bark, and feel the hammer through the table. Keep it going, and count how few of the happenings still startle.',
  settings: { what: 'a hammer blow', distance: RING, repeats: false },
  controls: {
    what: { label: 'What happens', options: Object.keys(HAPPENINGS) },
    distance: { label: 'Cells away', range: [50, 160, 5] },
    repeats: { label: 'Keep it going' },
  },
  layers: {
    'senses.noise': PALETTE.blue,
    'senses.vibration': PALETTE.orange,
    'senses.motion': PALETTE.pink,
  },
  holds: () => ({ tool: 'hammer' }),

  vary(steps, { what, distance, repeats }) {
    const out = (value: unknown, middle: number): number =>
      Math.round(middle + ((Number(value) - middle) * distance) / RING);
    const animals: SceneStep[] = steps
      .filter((step) => step.do === 'place')
      .map((step) => ({ ...step, x: out(step.x, X), y: out(step.y, Y) }));
    const happening = HAPPENINGS[what](animals[LISTENERS.indexOf('dog')]);
    const times = Array.from({ length: repeats ? BEATS : 1 }, (_, beat) => 0.3 + beat * BEAT);
    return [...animals, ...times.map((at) => ({ at, ...happening }))];
  },

  watch(session) {
    const { hooks, plugins } = session.world;
    const herd = session.api<typeof creatures>('creatures');
    const fields = session.api<typeof senses>('senses');
    if (!herd || !fields) return;
    // Just before the animals read the fields, on a copy of each one's memory.
    const stage = PHASES.indexOf('minds') * (plugins.length + 1) - 0.5;
    hooks.step.tap({ name: 'sandbox', stage }, () => {
      for (const animal of herd.animals) {
        const sensitivity = herd.numbersOf(animal)?.senses;
        if (!sensitivity) continue;
        const { threat } = fields.notice({ ...animal, watch: { ...animal.watch } }, sensitivity);
        const alarm = threat / sensitivity.threshold;
        if (alarm > 0.05) session.note('alarm', animal.id, alarm);
      }
    });
  },

  read: (session) =>
    LISTENERS.map((id) => {
      const lately = session.notes('alarm', id).filter(({ moment }) => moment > session.now - HELD);
      const alarm = Math.max(0, ...lately.map(({ value = 0 }) => value));
      const frights = session.notes('startled', id).length;
      return {
        label: id,
        text: `alarm ${alarm.toFixed(1)} · ${frights ? `startled ×${frights}` : 'calm'}`,
        bar: { value: alarm, most: 4, notch: 1 },
        tag: frights ? 'startled' : 'calm',
      };
    }),
};
