import type { Contact } from './contact';
import { createContactBus } from './contact-bus';
import type { Hooks, Motion } from './hooks';

/** How a plugin reports a press, a sound or a movement, without knowing who listens. */
export interface Signals {
  press(contact: Contact): void;
  /** Name a type of voices, as for `emit`, where another plugin listens for this one. */
  sound<Voice extends string = string>(
    voice: NoInfer<Voice>,
    x: number,
    y: number,
    loudness: number,
    owner?: number,
    pitch?: number,
  ): void;
  jolt(x: number, y: number, energy: number, size: number, owner?: number): void;
  /** `mover` is anything with a place and a velocity, such as a body or a contact. */
  motion(mover: Omit<Motion, 'size' | 'owner'>, size: number, owner?: number): void;
  /**
   * Tells the report, and anyone else, that `event` happened to the thing called `id`. Name the type
   * of events that your plugin exports, as in `emit<BellEvent>('rang', …)`, to have the name checked.
   */
  emit<Event extends string = string>(event: NoInfer<Event>, id: string, kind: string): void;
}

export function createSignals(hooks: Hooks, seconds: () => number): Signals {
  return {
    press: createContactBus(hooks.contact),
    sound: (voice, x, y, loudness, owner = 0, pitch = 1) =>
      hooks.sound.call({ x, y, owner, voice, loudness, pitch }),
    jolt: (x, y, energy, size, owner = 0) => hooks.jolt.call({ x, y, owner, energy, size }),
    motion: ({ x, y, z, vx, vy, vz }, size, owner = 0) =>
      hooks.motion.call({ x, y, owner, z, size, vx, vy, vz }),
    emit: (event, id, kind) => hooks.event.call({ at: seconds(), event, id, kind }),
  };
}
