import { peakPressure } from '@splodge/kernel';
import type { creatures } from '@splodge/plugin-creatures';
import type { Note, Session } from '../engine/session';
import { brief } from '../format';
import { afterEachStep, type Experiment, stroke } from './experiment';

const SECONDS = 0.6;

/** The notes since a finger last came down. */
function sinceLastPress(session: Session, event: string, id?: string): Note[] {
  const start = session.notes('came-down').at(-1)?.moment ?? 0;
  return session.notes(event, id).filter(({ moment }) => moment >= start - 1);
}

const peakOf = (notes: Note[]): number => Math.max(0, ...notes.map(({ value = 0 }) => value));

export const pressing: Experiment<{ tool: string }> = {
  scene: 'try-pressing',
  title: 'Press near the animals',
  lookFor:
    'Each bar is the pressure that came down, and its notch is the most that the animal puts up with. Above the notch it is got clear, at a speed that rises with the pressure. A sponge leaves the cat and the dog where they are; an iron moves all six. The fly sees a hammer coming, and is gone before it lands.',
  settings: { tool: 'sponge' },
  controls: {
    tool: { label: 'Comes down', options: ['sponge', 'hand', 'iron', 'rolling-pin', 'hammer'] },
  },
  holds: ({ tool }) => ({ tool }),
  vary: (steps, { tool }) => steps.map((step) => (step.do === 'use' ? { ...step, tool } : step)),
  actions: {
    'Press on them all': {
      plan: ({ world }, { tool }) =>
        world.things().flatMap((thing) => stroke(`on-${thing.id}`, { tool }, [thing], SECONDS)),
    },
  },

  watch(session) {
    const { world } = session;
    const animals = () => session.api<typeof creatures>('creatures')?.animals ?? [];
    world.hooks.contact.tap({ name: 'sandbox', stage: -1 }, (contact) => {
      const isAFoot = animals().some(({ owner }) => owner === contact.owner);
      if (!isAFoot) session.note('pressed', contact.maker, peakPressure(contact));
    });
    afterEachStep(session, () => {
      if (world.gestures.some(({ age }) => age === 1)) session.note('came-down', '', 0);
      for (const { id, dodging, vx, vy } of animals())
        if (dodging > 0) session.note('fled', id, Math.hypot(vx, vy));
    });
  },

  read(session) {
    const herd = session.api<typeof creatures>('creatures');
    const pressure = peakOf(sinceLastPress(session, 'pressed'));
    const rows = (herd?.animals ?? []).map((animal) => {
      const minds = herd?.numbersOf(animal)?.minds ?? 0;
      const fled = sinceLastPress(session, 'fled', animal.id);
      const still =
        sinceLastPress(session, 'startled', animal.id).length > 0 ? 'took fright' : 'no dodge';
      const did = fled.length > 0 ? `got clear at ${Math.round(peakOf(fled))} cells/s` : still;
      return {
        label: animal.id,
        text: `minds ${minds} · ${did}`,
        bar: { value: pressure, most: 1.5, notch: minds },
        tag: fled.length > 0 ? 'got clear' : still,
      };
    });
    return [{ label: 'pressure', text: brief(pressure) }, ...rows];
  },
};
