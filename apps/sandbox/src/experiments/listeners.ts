import { STEPS_PER_SECOND } from '@splodge/kernel';
import type { senses } from '@splodge/plugin-senses';
import type { SceneStep } from '@splodge/scene';
import { PALETTE } from '@splodge/view';
import type { Experiment } from './experiment';

const [X, Y] = [256, 192];
const LISTENERS = ['pigeon', 'fly', 'dog', 'snail', 'ant', 'cat'];
/** Cells from the middle to each animal, in the committed scene. */
const RING = 100;
/** Seconds: when it happens, and for how long when it keeps going. */
const START = 0.3;
const GOING = 6;
/** Steps for which a bar holds its peak. */
const HELD = 4 * STEPS_PER_SECOND;
/** A share of the threshold that is too small to note. */
const FAINT = 0.05;

const use = (tool: string, seconds: number, path = [[X, Y]]): SceneStep => ({
  do: 'use',
  tool,
  path,
  seconds,
});
const once = (step: SceneStep): SceneStep[] => [{ at: START, ...step }];
const every =
  (seconds: number, step: SceneStep) =>
  (isGoing: boolean): SceneStep[] =>
    Array.from({ length: isGoing ? GOING / seconds : 1 }, (_, beat) => ({
      at: START + beat * seconds,
      ...step,
    }));
const toAndFro = (points: number): number[][] =>
  Array.from({ length: points }, (_, at) => [X + (at % 2 ? 45 : -45), Y]);

/** The steps for each, once or kept going. A dog barks when it is tapped. */
const HAPPENINGS: Record<string, (isGoing: boolean) => SceneStep[]> = {
  'a hammer blow': every(0.25, use('hammer', 0.1)),
  'a bark': every(1, use('dog', 0.05)),
  'a waved hand': (isGoing) =>
    once(use('hand', isGoing ? GOING : 0.15, toAndFro(isGoing ? 41 : 2))),
  'a bumped table': every(1, { do: 'shake' }),
};

export const listeners: Experiment<{ what: string; distance: number; repeats: boolean }> = {
  scene: 'try-listeners',
  title: 'One bang, six listeners',
  lookFor:
    'Noise shows blue, shaking orange and movement pink. Each species weighs a rise in the three in its own way, and startles when its bar passes the notch. The ant and the snail are deaf, and feel the hammer through the table. Bring them close and keep a hand waving: most start once, and then get used to it.',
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
    const animals = steps
      .filter((step) => step.do === 'place')
      .map((step) => {
        const isBarker = what === 'a bark' && step.id === 'dog';
        return { ...step, x: isBarker ? X : out(step.x, X), y: isBarker ? Y : out(step.y, Y) };
      });
    return [...animals, ...HAPPENINGS[what](repeats)];
  },

  watch(session) {
    const fields = session.api<typeof senses>('senses');
    if (!fields) return;
    // One animal's fright is heard by the next within a step, so each is read as it listens.
    const { notice } = fields;
    fields.notice = (listener, sensitivity) => {
      const alarm = notice(listener, sensitivity);
      const share = alarm.threat / sensitivity.threshold;
      if (share > FAINT && 'id' in listener) session.note('alarm', String(listener.id), share);
      return alarm;
    };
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
