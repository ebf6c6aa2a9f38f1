import type { Contact } from './contact';
import { createContactBus } from './contact-bus';
import type { Hooks, Jolt, Motion, Sound } from './hooks';

/** How a thing is felt, heard and seen without knowing who listens. None of these allocates but `emit`. */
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

/** Reused records for one hook. A listener that raises the same hook gets another, so later ones still read theirs. */
class Records<T> {
  private readonly pool: T[] = [];
  private depth = 0;

  constructor(
    private readonly hook: { call(record: T): void },
    /** A literal: the engine would box every fraction that is stored in a spread copy. */
    private readonly create: () => T,
  ) {}

  next(): T {
    this.pool[this.depth] ??= this.create();
    return this.pool[this.depth];
  }

  send(record: T): void {
    this.depth++;
    try {
      this.hook.call(record);
    } finally {
      this.depth--;
    }
  }
}

export function createSignals(hooks: Hooks, seconds: () => number): Signals {
  // biome-ignore format: one row for each record
  const [sounds, jolts, motions] = [
    new Records<Sound>(hooks.sound, () => ({ x: 0, y: 0, owner: 0, voice: '', loudness: 0, pitch: 1 })),
    new Records<Jolt>(hooks.jolt, () => ({ x: 0, y: 0, owner: 0, energy: 0, size: 0 })),
    new Records<Motion>(hooks.motion, () => ({ x: 0, y: 0, owner: 0, z: 0, size: 0, vx: 0, vy: 0, vz: 0 })),
  ];

  return {
    press: createContactBus(hooks.contact),
    sound(voice, x, y, loudness, owner = 0, pitch = 1) {
      const sound = sounds.next();
      sound.voice = voice;
      sound.x = x;
      sound.y = y;
      sound.loudness = loudness;
      sound.pitch = pitch;
      sound.owner = owner;
      sounds.send(sound);
    },
    jolt(x, y, energy, size, owner = 0) {
      const jolt = jolts.next();
      jolt.x = x;
      jolt.y = y;
      jolt.energy = energy;
      jolt.size = size;
      jolt.owner = owner;
      jolts.send(jolt);
    },
    motion(mover, size, owner = 0) {
      const motion = motions.next();
      motion.x = mover.x;
      motion.y = mover.y;
      motion.z = mover.z;
      motion.vx = mover.vx;
      motion.vy = mover.vy;
      motion.vz = mover.vz;
      motion.size = size;
      motion.owner = owner;
      motions.send(motion);
    },
    emit: (event, id, kind) => hooks.event.call({ at: seconds(), event, id, kind }),
  };
}
