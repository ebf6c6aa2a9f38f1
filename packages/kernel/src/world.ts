import { Hasher } from '@splodge/math';
import { type Command, Commands, type CommandType, type Kind } from './commands';
import { createContext } from './context';
import { CORE_ID, type CoreState, corePlugin } from './core';
import type { Gesture, Tool } from './gesture';
import { Hooks } from './hooks';
import type { Layer, Versions } from './layer';
import { CommandLog, type Log } from './log';
import { Look, type Rect, type ThingReport } from './look';
import { Memory } from './memory';
import type { TieBreak } from './order';
import { DT } from './page';
import type { ApiOf, Part, Plugin } from './plugin';
import { byId, compareIds, Registry } from './registry';
import { resolvePlugins } from './resolve';
import type { Picture } from './show';
import { createSignals } from './signals';
import { Store } from './store';
import type { Postpone } from './tiles';

export interface WorldOptions {
  readonly plugins: readonly Plugin[];
  readonly seed?: number;
  /** False runs the TypeScript twins, which give the same bits more slowly. */
  readonly wasm?: boolean;
  /** For tests: where no order is declared, plugins go from z to a, which shows up any that is relied on. */
  readonly reverseTies?: boolean;
}

/** A whole world at one moment, by plugin id. It is immutable, and shares unchanged tiles with other snapshots. */
export interface Snapshot {
  readonly parts: Readonly<Record<string, Part>>;
}

/** One page and everything on it. */
export class World {
  readonly hooks: Hooks = Object.freeze(new Hooks());
  readonly tools: Registry<Tool> = new Registry('tool');
  readonly kinds: Registry<Kind> = new Registry('thing');
  readonly pictures: Registry<Picture> = new Registry('picture');
  /** In the order that they were set up. */
  readonly plugins: readonly Plugin[];
  readonly layers: readonly Layer[];

  private readonly core: CoreState;
  private readonly commands = new Commands();
  private readonly commandLog = new CommandLog();
  private readonly stores: readonly Store[];
  private readonly apis = new Map<string, unknown>();
  private readonly versions: Versions = { now: 1 };
  /** Saved parts of plugins that are not loaded. Every snapshot includes them unchanged. */
  private unloadedParts: Record<string, Part> = {};

  constructor({ plugins, seed = 1, wasm = true, reverseTies = false }: WorldOptions) {
    const tieBreak: TieBreak = (a, b) => (reverseTies ? compareIds(b, a) : compareIds(a, b));
    const all = resolvePlugins([corePlugin(this.tools, this.kinds), ...plugins], tieBreak);
    const specs = all.flatMap(({ layers = {}, scratch = {} }) => [
      ...Object.values(layers),
      ...Object.values(scratch),
    ]);
    const memory = new Memory(specs, wasm);
    const stores = all.map((plugin) => new Store(plugin, seed, memory, this.versions));

    this.plugins = all.filter(({ id }) => id !== CORE_ID);
    this.stores = [...stores].sort(byId);
    this.layers = this.stores.flatMap((store) => Object.values(store.layers));
    this.core = stores.find(({ id }) => id === CORE_ID)?.state as CoreState;

    const { core, hooks, commands, tools, kinds, pictures, apis } = this;
    const signals = createSignals(hooks, () => this.seconds);
    const common = { core, hooks, commands, tools, kinds, pictures, apis, signals, memory };
    for (const store of stores)
      apis.set(store.id, store.plugin.setup(createContext(store, common, tieBreak)));
  }

  /** How many steps have passed. */
  get steps(): number {
    return this.core.step;
  }

  get seconds(): number {
    return this.core.step * DT;
  }

  get gestures(): readonly Gesture[] {
    return this.core.gestures;
  }

  get commandTypes(): Registry<CommandType> {
    return this.commands.types;
  }

  get log(): Log {
    return this.commandLog;
  }

  api<P extends Plugin>(plugin: P): ApiOf<P> {
    if (!this.apis.has(plugin.id)) throw new Error(`the plugin '${plugin.id}' is not loaded`);
    return this.apis.get(plugin.id) as ApiOf<P>;
  }

  step(): void {
    this.hooks.step.call();
    this.core.step++;
    this.versions.now++;
  }

  /** Throws the `InputError` that `send` would, and changes nothing. */
  check(command: unknown): void {
    this.commands.check(command);
  }

  /** Checks the command, runs it at once, between two steps, and logs it. */
  send(command: Command): void {
    this.commands.run(command);
    this.commandLog.add(this.core.step, command);
  }

  look(rect?: Rect): Look {
    const look = new Look(rect);
    this.hooks.look.call(look);
    return look;
  }

  /** Every thing and animal, without the cost of measuring the page. */
  things(): ThingReport[] {
    const look = new Look(undefined, true);
    this.hooks.look.call(look);
    return look.things;
  }

  /** Ends the current version and returns it. A tile whose stamp is higher has changed since. */
  mark(): number {
    return this.versions.now++;
  }

  /** Covers all declared state, dice and layers of the loaded plugins. */
  hash(): string {
    const hasher = new Hasher();
    for (const store of this.stores) store.hashInto(hasher);
    return hasher.digest();
  }

  /** Copies the whole world. With `postpone`, the slow work of cutting layers into tiles is done later. */
  snapshot(postpone?: Postpone): Snapshot {
    const version = this.mark();
    const parts = { ...this.unloadedParts };
    for (const store of this.stores) parts[store.id] = store.save(version, postpone);
    return { parts };
  }

  /** If any part does not fit, throws an `InputError` and leaves the world as it was. */
  restore({ parts }: Snapshot): void {
    const prepared = this.stores.map((store) => store.prepare(parts[store.id]));
    for (const [at, store] of this.stores.entries()) store.restore(prepared[at], this.versions.now);
    this.mark();
    this.unloadedParts = Object.fromEntries(
      Object.entries(parts).filter(([id]) => !this.apis.has(id)),
    );
    this.hooks.restored.call();
  }
}
