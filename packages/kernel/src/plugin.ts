import type { Dice } from '@splodge/math';
import type { CommandType, Kind } from './commands';
import type { Contact, ContactStage } from './contact';
import type { Fields } from './fields';
import type { Gesture, Tool } from './gesture';
import type { Hooks, Phase, WorldEvent } from './hooks';
import type { ArrayOf, Layer, LayerSpec } from './layer';
import type { ScratchSpec } from './memory';
import type { Order, Tappable } from './order';
import type { Picture } from './show';
import type { Signals } from './signals';

export type LayerSpecs = Readonly<Record<string, LayerSpec>>;
export type ScratchSpecs = Readonly<Record<string, ScratchSpec>>;
export type LayersOf<L extends LayerSpecs> = { readonly [N in keyof L]: Layer<L[N]['type']> };
export type ScratchOf<S extends ScratchSpecs> = { readonly [N in keyof S]: ArrayOf<S[N]['type']> };

/** A layer's saved form. A tile that is all zeroes is `null`. Tiles are shared: never write to one. */
export interface SavedLayer {
  readonly tiles: readonly (Uint8Array | null)[];
  readonly awake: Uint8Array;
}

/** One plugin's share of a snapshot. */
export interface Part {
  /** The plugin's schema version when it was taken. */
  readonly schema: number;
  readonly state: unknown;
  readonly dice: Uint32Array;
  readonly layers: Readonly<Record<string, SavedLayer>>;
}

export interface Plugin<
  Api = unknown,
  State extends object = object,
  L extends LayerSpecs = LayerSpecs,
  S extends ScratchSpecs = ScratchSpecs,
> {
  readonly id: string;
  readonly version: string;
  /** Plugins that it cannot run without, by id, each with a version range. */
  readonly requires?: Readonly<Record<string, string>>;
  /** Plugins that it works with when they are there. */
  readonly uses?: Readonly<Record<string, string>>;
  readonly layers?: L;
  readonly scratch?: S;
  /** Everything else that it remembers: plain objects, arrays, typed arrays and primitives. */
  state?(): State;
  /** The first upgrades a saved part from schema 1 to 2, and so on. The schema version is their count plus 1. */
  readonly migrations?: readonly ((part: Part) => Part)[];
  /** Adds the plugin's listeners, tools and kinds. It returns the plugin's API for those that depend on it. */
  setup(context: Context<State, L, S>): Api;
}

export type ApiOf<P> = P extends { setup(context: never): infer Api } ? Api : never;

export interface Clock {
  readonly step: number;
  readonly gestures: readonly Gesture[];
  /** The step at which a finger last lifted. A page that has never had a finger has none. See `lullTurns`. */
  readonly liftedAt?: number;
}

/** Everything that a plugin can reach in its world. It is given to `setup`. */
export interface Context<
  State extends object = object,
  L extends LayerSpecs = LayerSpecs,
  S extends ScratchSpecs = ScratchSpecs,
> extends Signals {
  /** A restore keeps this object but replaces its fields, so do not hold on to a nested object. */
  readonly state: State;
  readonly layers: LayersOf<L>;
  readonly scratch: ScratchOf<S>;
  readonly dice: Dice;
  readonly hooks: Hooks;
  readonly clock: Clock;

  /** The API of a plugin in `requires`. */
  require<P extends Plugin>(plugin: P): ApiOf<P>;
  /** The API of a plugin in `uses`, if it is loaded. Import only its type. */
  optional<P extends Plugin>(id: string): ApiOf<P> | undefined;

  /**
   * Taps any hook, another plugin's too. Listeners run by stage, lowest first, with 0 as the default.
   * Within a stage they follow `before` and `after`. The rest go by plugin id: do not rely on that.
   */
  on<Listener>(
    hook: Tappable<Listener>,
    listener: NoInfer<Listener>,
    order?: number | (Order & { readonly stage?: number }),
  ): void;
  /** Runs once in every step, in this phase. */
  onStep(phase: Phase, listener: () => void, order?: Order): void;
  /** Reads every press, at this stage. */
  onContact(stage: ContactStage, listener: (contact: Contact) => void, order?: Order): void;
  /** Listens for one event. `Event` is the type that its plugin exports, so a wrong name does not compile. */
  onEvent<Event extends string = never>(
    event: NoInfer<Event>,
    listener: (happening: WorldEvent) => void,
    order?: Order,
  ): void;

  /** Whether a thing, an animal or the subject of an event is of this kind, or of one that `countsAs` it. */
  countsAs(thing: { readonly kind: string } | undefined, role: string): boolean;

  command<F extends Fields>(type: CommandType<F>): void;
  kind<F extends Fields = Record<never, never>>(kind: Kind<F>): void;
  tool<Data>(tool: Tool<Data>): void;
  picture(picture: Picture): void;

  /** A number that nothing else on this page has had, for the `owner` of contacts and sounds. */
  newOwner(): number;
  /** A name such as `mug-2` for a thing that was given none. */
  newName(kind: string): string;
  /** The exports of a WASM kernel that works in the world's memory, or else its twin. */
  wasm<Kernel>(bytes: Uint8Array<ArrayBuffer>, twin: (memory: ArrayBuffer) => Kernel): Kernel;
}

/** Returns the plugin unchanged. It exists so that TypeScript infers the types of its state and API. */
export function definePlugin<
  Api,
  State extends object = object,
  const L extends LayerSpecs = Record<never, never>,
  const S extends ScratchSpecs = Record<never, never>,
>(plugin: Plugin<Api, State, L, S>): Plugin<Api, State, L, S> {
  return plugin;
}

export function schemaOf(plugin: Plugin): number {
  return 1 + (plugin.migrations?.length ?? 0);
}
