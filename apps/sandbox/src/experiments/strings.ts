import { PAGE_WIDTH } from '@splodge/kernel';
import type { paper } from '@splodge/plugin-paper';
import type { Session } from '../engine/session';
import { afterEachStep, type Experiment, highest, stroke } from './experiment';

const POOL = { x: 102, y: 192 };
const FAR = { x: 440, y: 192 };
const GOOPS = ['cheese', 'slime', 'glue', 'honey', 'peanut-butter', 'chocolate'];
/** A look measures the whole ledger too, so it is taken only once in this many steps. */
const GLANCE = 4;

function strands({ world }: Session): { count: number; longest: number } {
  return world.look().readings.goopStrings as { count: number; longest: number };
}

function liquidShare(session: Session): number {
  const sheet = session.api<typeof paper>('paper')?.sheet;
  const total = (amounts?: Int32Array): number => amounts?.reduce((sum, one) => sum + one, 0) ?? 0;
  return 1 - total(sheet?.set.data) / Math.max(1, total(sheet?.goop.data));
}

export const strings: Experiment<{ goop: string; warming: number; pull: number }> = {
  scene: 'try-strings',
  title: 'Pull strings',
  lookFor:
    'A string is fed from the hand as it stretches, and snaps when it is too thin. Melted cheese reaches furthest, honey less far, and peanut butter hardly at all. With too little warming, cheese stays set and gives none. The pointer holds the hand.',
  settings: { goop: 'cheese', warming: 3, pull: 2.5 },
  controls: {
    goop: { label: 'Goop', options: GOOPS },
    warming: { label: 'Warmed for, s', range: [0, 3, 0.1] },
    pull: { label: 'Pull takes, s', range: [0.5, 3.5, 0.1] },
  },
  lead: 2.5,
  holds: () => ({ tool: 'hand' }),
  vary: (steps, { goop, warming, pull }) =>
    steps.map((step) => {
      if (step.do === 'spread') return { ...step, material: goop };
      return { ...step, seconds: step.tool === 'hand' ? pull : warming };
    }),
  actions: {
    'Pull again': { plan: (_, { pull }) => stroke('again', { tool: 'hand' }, [POOL, FAR], pull) },
  },

  watch(session) {
    afterEachStep(session, () => {
      const isPulling = session.world.gestures.some(({ tool }) => tool === 'hand');
      if (isPulling && session.now % GLANCE === 0)
        session.note('stretched', '', strands(session).longest);
    });
  },

  read(session) {
    const { count, longest } = strands(session);
    const melted = liquidShare(session);
    const length = (value: number) => ({
      text: `${Math.round(value)} cells`,
      bar: { value, most: PAGE_WIDTH - POOL.x },
    });
    return [
      { label: 'not set', text: `${Math.round(100 * melted)}%`, bar: { value: melted, most: 1 } },
      { label: 'strings', text: `${count} · ${session.notes('snapped').length} snapped` },
      { label: 'longest now', ...length(longest) },
      { label: 'longest so far', ...length(Math.max(longest, highest(session, 'stretched'))) },
    ];
  },
};
