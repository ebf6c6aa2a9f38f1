import type { tilt } from '@splodge/plugin-tilt';
import type { Session } from '../engine/session';
import { afterEachStep, type Experiment } from './experiment';

const STEEPEST = 0.6;
/** Cells/s, below which a thing is not said to have set off. */
const CREEP = 0.01;

const slopeOf = (session: Session): number => session.api<typeof tilt>('tilt')?.slope.x ?? 0;
const degrees = (slope: number): string => `${((Math.atan(slope) * 180) / Math.PI).toFixed(1)}°`;

export const tipping: Experiment<{ rises: boolean; slope: number }> = {
  scene: 'try-tipping',
  title: 'Tip the page',
  lookFor:
    'Downhill is to the right. Each thing sets off when the slope beats its own grip, and a notch marks where that was. The solid marble gains on the hollow tennis ball. Hold a low slope and bump the table, and only the light grips give way.',
  settings: { rises: true, slope: 0 },
  controls: {
    rises: { label: 'Raise it slowly' },
    slope: {
      label: 'Slope',
      range: [0, STEEPEST, 0.01],
      sends: ({ slope }) => [{ do: 'slope', x: slope, y: 0 }],
      isOff: ({ rises }) => rises,
    },
  },
  vary: (steps, { rises, slope }) =>
    rises
      ? [...steps]
      : [...steps.filter((step) => step.do !== 'slope'), { do: 'slope', x: slope, y: 0 }],
  actions: { 'Bump the table': { plan: () => [[0, { do: 'shake' }]] } },

  watch(session) {
    afterEachStep(session, () => {
      for (const { id, vx } of session.world.things()) {
        if (vx > CREEP && session.notes('set-off', id).length === 0)
          session.note('set-off', id, slopeOf(session));
      }
    });
  },

  read(session) {
    const slope = slopeOf(session);
    const rows = session.world.things().map(({ id, vx }) => {
      const notch = session.notes('set-off', id)[0]?.value;
      const tag = notch === undefined ? 'holds' : `off at ${degrees(notch)}`;
      const text = notch === undefined ? tag : `${tag} · ${Math.round(vx)} cells/s`;
      return { label: id, text, tag, bar: { value: slope, most: STEEPEST, notch } };
    });
    return [{ label: 'slope', text: `${slope.toFixed(2)} · ${degrees(slope)}` }, ...rows];
  },
};
