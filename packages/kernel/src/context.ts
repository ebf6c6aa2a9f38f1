import type { Commands, Kind } from './commands';
import { CONTACT_STAGES } from './contact';
import { CORE_ID, type CoreState } from './core';
import { InputError } from './errors';
import type { Tool } from './gesture';
import { type Hooks, PHASES } from './hooks';
import type { Memory } from './memory';
import { newName } from './names';
import { type TieBreak, tapInOrder } from './order';
import type { ApiOf, Context, Plugin } from './plugin';
import type { Registry } from './registry';
import type { Picture } from './show';
import type { Signals } from './signals';
import type { Store } from './store';

/** The parts of a world that every plugin's context shares. */
interface SharedParts {
  readonly core: CoreState;
  readonly hooks: Hooks;
  readonly signals: Signals;
  readonly memory: Memory;
  readonly commands: Commands;
  readonly tools: Registry<Tool>;
  readonly kinds: Registry<Kind>;
  readonly pictures: Registry<Picture>;
  readonly apis: ReadonlyMap<string, unknown>;
}

function stageOf(stages: readonly string[], name: string): number {
  if (stages.includes(name)) return stages.indexOf(name);
  throw new Error(`there is no stage called '${name}'; use one of ${stages.join(', ')}`);
}

export function createContext(store: Store, common: SharedParts, tieBreak: TieBreak): Context {
  const { plugin, state, layers, scratch, dice } = store;
  const { core, hooks } = common;

  const on: Context['on'] = (hook, listener, given = 0) => {
    const { stage = 0, ...order } = typeof given === 'number' ? { stage: given } : given;
    for (const id of [...(order.before ?? []), ...(order.after ?? [])]) {
      if (id === CORE_ID || plugin.requires?.[id] || plugin.uses?.[id]) continue;
      throw new InputError(
        `the plugin '${plugin.id}' runs before or after '${id}', which is not in its requires or uses`,
      );
    }
    tapInOrder(hook, { name: plugin.id, stage, order }, listener, tieBreak);
  };
  const apiOf = (id: string, list: 'requires' | 'uses'): unknown => {
    if (plugin[list]?.[id]) return common.apis.get(id);
    throw new Error(`the plugin '${plugin.id}' asks for '${id}', which is not in its ${list}`);
  };

  return {
    ...common.signals,
    state,
    layers,
    scratch,
    dice,
    hooks,
    clock: core,
    require: <P extends Plugin>(other: P) => apiOf(other.id, 'requires') as ApiOf<P>,
    optional: <P extends Plugin>(id: string) => apiOf(id, 'uses') as ApiOf<P> | undefined,
    on,
    onStep: (phase, listener, order) =>
      on(hooks.step, listener, { ...order, stage: stageOf(PHASES, phase) }),
    onContact: (stage, listener, order) =>
      on(hooks.contact, listener, { ...order, stage: stageOf(CONTACT_STAGES, stage) }),
    onEvent: (event, listener, order) =>
      on(hooks.event, (happening) => happening.event === event && listener(happening), order),
    countsAs(thing, role) {
      const kind = thing && common.kinds.find(thing.kind);
      return kind !== undefined && (kind.id === role || kind.countsAs?.includes(role) === true);
    },
    command: (type) => common.commands.types.add(type),
    kind: (kind) => common.kinds.add(kind),
    tool: (tool) => common.tools.add(tool),
    picture: (picture) => common.pictures.add(picture),
    newOwner: () => ++core.lastOwner,
    newName: (kind) => newName(core, kind),
    wasm: <Kernel>(bytes: Uint8Array<ArrayBuffer>, twin: (memory: ArrayBuffer) => Kernel) =>
      (common.memory.load(bytes) as Kernel | undefined) ?? twin(common.memory.buffer),
  };
}
