import type { Contact } from './contact';
import { createContactBus } from './contact-bus';
import type { Hooks, Jolt, Motion, Sound } from './hooks';

/** How a thing is felt, heard and seen without knowing who listens. None of these allocates but `emit`. */
export interface Signals {
  press(contact: Contact): void;
  sound(
    voice: string,
    x: number,
    y: number,
    loudness: number,
    owner?: number,
    pitch?: number,
  ): void;
  jolt(x: number, y: number, energy: number, size: number, owner?: number): void;
  /** `mover` is anything with a place and a velocity, such as a body or a contact. */
  motion(mover: Omit<Motion, 'size' | 'owner'>, size: number, owner?: number): void;
  /** Tells the report, and anyone else, that `event` happened to the thing called `id`. */
  emit(event: string, id: string, kind: string): void;
}

export function createSignals(hooks: Hooks, seconds: () => number): Signals {
  const sound: Sound = { voice: '', x: 0, y: 0, loudness: 0, pitch: 1, owner: 0 };
  const jolt: Jolt = { x: 0, y: 0, energy: 0, size: 0, owner: 0 };
  const motion: Motion = { x: 0, y: 0, z: 0, size: 0, vx: 0, vy: 0, vz: 0, owner: 0 };

  return {
    press: createContactBus(hooks.contact),
    sound(voice, x, y, loudness, owner = 0, pitch = 1) {
      sound.voice = voice;
      sound.x = x;
      sound.y = y;
      sound.loudness = loudness;
      sound.pitch = pitch;
      sound.owner = owner;
      hooks.sound.call(sound);
    },
    jolt(x, y, energy, size, owner = 0) {
      jolt.x = x;
      jolt.y = y;
      jolt.energy = energy;
      jolt.size = size;
      jolt.owner = owner;
      hooks.jolt.call(jolt);
    },
    motion(mover, size, owner = 0) {
      motion.x = mover.x;
      motion.y = mover.y;
      motion.z = mover.z;
      motion.vx = mover.vx;
      motion.vy = mover.vy;
      motion.vz = mover.vz;
      motion.size = size;
      motion.owner = owner;
      hooks.motion.call(motion);
    },
    emit: (event, id, kind) => hooks.event.call({ at: seconds(), event, id, kind }),
  };
}
