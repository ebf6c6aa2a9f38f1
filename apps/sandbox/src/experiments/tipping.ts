import type { Vec2 } from '@splodge/math';
import type { tilt } from '@splodge/plugin-tilt';
import type { Session } from '../engine/session';
import { afterEachStep, type Experiment, thingCalled } from './experiment';

const STEEPEST = 0.6;
/** Cells/s, below which a thing is not said to have set off. */
const CREEP = 0.01;

/** Without the jolts of a bumped table. */
const heldSlope = ({ states }: Session): number =>
  (states.get('tilt') as { held: Vec2 | null }).held?.x ?? 0;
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
      const held = heldSlope(session);
      const isJolted = session.api<typeof tilt>('tilt')?.slope.x !== held;
      for (const { id, vx, vy } of session.world.things()) {
        const hasMoved =
          session.notes('set-off', id).length + session.notes('jolted', id).length > 0;
        if (Math.hypot(vx, vy) > CREEP && !hasMoved)
          session.note(isJolted ? 'jolted' : 'set-off', id, held);
      }
    });
  },

  read(session) {
    const slope = heldSlope(session);
    const placed = session.scene.steps.filter((step) => step.do === 'place');
    const rows = placed.map((step) => {
      const label = String(step.id);
      const thing = thingCalled(session, label);
      const notch = session.notes('set-off', label)[0]?.value;
      const still = session.notes('jolted', label).length > 0 ? 'jolted loose' : 'holds';
      const tag = notch === undefined ? still : `off at ${degrees(notch)}`;
      const text = `${tag} · ${thing ? `${Math.round(thing.vx)} cells/s` : 'gone'}`;
      return { label, text, tag, bar: { value: slope, most: STEEPEST, notch } };
    });
    return [{ label: 'slope', text: `${slope.toFixed(2)} · ${degrees(slope)}` }, ...rows];
  },
};
