import type { Commands, Kind } from './commands';
import { CONTACT_STAGES } from './contact';
import type { CoreState } from './core';
import type { Tool } from './gesture';
import { type Hooks, PHASES } from './hooks';
import type { Memory } from './memory';
import { newName } from './names';
import type { ApiOf, Context, Plugin } from './plugin';
import type { Registry } from './registry';
import type { Picture } from './show';
import type { Signals } from './signals';
import type { Store } from './store';

/** What all of a world's plugins have in common. */
export interface Common {
  readonly core: CoreState;
  readonly hooks: Hooks;
  readonly signals: Signals;
  readonly memory: Memory;
  readonly commands: Commands;
  readonly tools: Registry<Tool>;
  readonly kinds: Registry<Kind>;
  readonly pictures: Registry<Picture>;
  readonly apis: ReadonlyMap<string, unknown>;
  /** Every plugin's id, sorted. */
  readonly ids: readonly string[];
}

function stageOf(stages: readonly string[], name: string): number {
  if (stages.includes(name)) return stages.indexOf(name);
  throw new Error(`there is no stage called '${name}'; use one of ${stages.join(', ')}`);
}

export function createContext(store: Store, common: Common): Context {
  const { plugin, state, layers, scratch, dice } = store;
  const { core, hooks, ids } = common;

  const on: Context['on'] = (hook, listener, stage = 0) => {
    // tapable runs equal stages in the order that they were tapped, so no two plugins share one.
    hook.tap({ name: plugin.id, stage: stage * ids.length + ids.indexOf(plugin.id) }, listener);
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
    onStep: (phase, listener) => on(hooks.step, listener, stageOf(PHASES, phase)),
    onContact: (stage, listener) => on(hooks.contact, listener, stageOf(CONTACT_STAGES, stage)),
    onEvent: (event, listener) =>
      on(hooks.event, (happening) => {
        if (happening.event === event) listener(happening);
      }),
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
