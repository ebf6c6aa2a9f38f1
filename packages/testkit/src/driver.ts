import {
  type ApiOf,
  type Command,
  type Contact,
  type Context,
  createContact,
  definePlugin,
  type Jolt,
  type Motion,
  type Plugin,
  type Rect,
  type Sound,
  STEPS_PER_SECOND,
  type ThingReport,
  World,
  type WorldEvent,
  type WorldOptions,
} from '@splodge/kernel';
import {
  type LookReport,
  type Report,
  reportLedger,
  reportLook,
  ScenePlayer,
  type SceneStep,
} from '@splodge/scene';
import { lookAtLedger } from './ledger-look';

type Fields = Readonly<Record<string, unknown>>;
export type Point = readonly [number, number];

/** Drives a world through real commands, and writes down all that it hears. Most methods chain. */
export class Page {
  readonly world: World;
  readonly events: WorldEvent[] = [];
  readonly contacts: Contact[] = [];
  readonly sounds: Sound[] = [];
  readonly jolts: Jolt[] = [];
  readonly motions: Motion[] = [];
  /** The test's own place in the world, for making a bang or a press with no tool. */
  readonly probe: Context;

  constructor(options: WorldOptions) {
    const probe = definePlugin({
      id: 'probe',
      version: '1.0.0',
      setup: (context) => {
        context.onContact('observers', (contact) => this.contacts.push({ ...contact }));
        context.on(context.hooks.event, (event) => this.events.push(event));
        context.on(context.hooks.sound, (sound) => this.sounds.push({ ...sound }));
        context.on(context.hooks.jolt, (jolt) => this.jolts.push({ ...jolt }));
        context.on(context.hooks.motion, (motion) => this.motions.push({ ...motion }));
        return context;
      },
    });
    this.world = new World({ ...options, plugins: [...options.plugins, probe] });
    this.probe = this.world.api(probe);
  }

  api<P extends Plugin>(plugin: P): ApiOf<P> {
    return this.world.api(plugin);
  }

  send(command: Command): this {
    this.world.send(command);
    return this;
  }

  place(kind: string, x: number, y: number, more: Fields = {}): this {
    return this.send({ do: 'place', kind, x, y, ...more });
  }

  spread(material: string, from: Point, radius: number, depth: number, more: Fields = {}): this {
    return this.send({ do: 'spread', material, from, radius, depth, ...more });
  }

  press(contact: Partial<Contact>): this {
    this.probe.press(createContact(contact));
    return this;
  }

  /** Plays scene steps, whose times count from now. */
  play(seconds: number, steps: readonly SceneStep[]): this {
    new ScenePlayer({ splodge: 1, seconds, steps }, this.world, { keepsEvents: false }).playTo();
    return this;
  }

  /** One whole gesture. Time moves on to its end. */
  use(tool: string, path: readonly Point[], seconds: number, more: Fields = {}): this {
    return this.play(seconds, [{ do: 'use', tool, path, seconds, ...more }]);
  }

  tap(tool: string, x: number, y: number, more: Fields = {}): this {
    return this.use(tool, [[x, y]], 0.05, more);
  }

  down(finger: string, tool: string, x: number, y: number, more: Fields = {}): this {
    return this.send({ do: 'touch', phase: 'down', finger, tool, x, y, ...more });
  }

  move(finger: string, x: number, y: number, more: Fields = {}): this {
    return this.send({ do: 'touch', phase: 'move', finger, x, y, ...more });
  }

  up(finger: string, more: Fields = {}): this {
    return this.send({ do: 'touch', phase: 'up', finger, ...more });
  }

  cancel(finger: string): this {
    return this.send({ do: 'touch', phase: 'cancel', finger });
  }

  /** `watch` is called after every step. */
  wait(seconds: number, watch?: () => void): this {
    for (let left = Math.round(seconds * STEPS_PER_SECOND); left > 0; left--) {
      this.world.step();
      watch?.();
    }
    return this;
  }

  /** Steps until `isDone`. It is an error if that takes longer than `seconds`. */
  until(isDone: () => boolean, seconds: number): this {
    for (let left = Math.round(seconds * STEPS_PER_SECOND); !isDone(); left--) {
      if (left === 0) throw new Error(`still waiting after ${seconds} s for ${isDone}`);
      this.world.step();
    }
    return this;
  }

  look(rect?: Rect): LookReport {
    return reportLook(this.world.look(rect));
  }

  get things(): ThingReport[] {
    return this.world.things();
  }

  /** By its id, or else the first of that kind. */
  thing(name: string): ThingReport {
    const { things } = this;
    const thing = things.find(({ id }) => id === name) ?? things.find(({ kind }) => kind === name);
    if (!thing) throw new Error(`there is no '${name}' on the page`);
    return thing;
  }

  get ledger(): Report['ledger'] {
    return reportLedger(lookAtLedger(this.world));
  }

  /** Empties the lists of all that it has heard. */
  forget(): this {
    for (const list of [this.events, this.contacts, this.sounds, this.jolts, this.motions])
      list.length = 0;
    return this;
  }

  /** The events of this name so far, for one thing or for all. */
  happened(event: string, id?: string): WorldEvent[] {
    return this.events.filter(
      (entry) => entry.event === event && (id === undefined || entry.id === id),
    );
  }
}

export function openPage(
  plugins: readonly Plugin[],
  options: Omit<WorldOptions, 'plugins'> = {},
): Page {
  return new Page({ ...options, plugins });
}
