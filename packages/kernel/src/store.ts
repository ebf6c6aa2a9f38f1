import { Dice, type Hasher } from '@splodge/math';
import { copyData } from './data';
import { InputError, NewerPageError } from './errors';
import { ARRAY_TYPES, Layer, type Versions } from './layer';
import type { Memory } from './memory';
import { type Part, type Plugin, type ScratchOf, type ScratchSpecs, schemaOf } from './plugin';
import { type Postpone, TileSnapshotter } from './tiles';

function mapValues<A, B>(
  record: Readonly<Record<string, A>>,
  map: (value: A, key: string) => B,
): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** One plugin's declared state, dice and layers. It saves, restores and hashes them. */
export class Store {
  readonly id: string;
  readonly state: object;
  readonly dice: Dice;
  readonly layers: Readonly<Record<string, Layer>>;
  readonly scratch: ScratchOf<ScratchSpecs>;
  private readonly snapshotters: Readonly<Record<string, TileSnapshotter>>;

  constructor(
    readonly plugin: Plugin,
    private readonly seed: number,
    memory: Memory,
    versions: Versions,
  ) {
    this.id = plugin.id;
    this.state = plugin.state?.() ?? {};
    this.dice = new Dice(seed, plugin.id);
    this.layers = mapValues(
      plugin.layers ?? {},
      (spec, name) =>
        new Layer(`${plugin.id}.${name}`, spec, memory.buffer, memory.reserve(spec), versions),
    );
    this.scratch = mapValues(
      plugin.scratch ?? {},
      (spec) => new ARRAY_TYPES[spec.type](memory.buffer, memory.reserve(spec), spec.length),
    );
    const saved = Object.entries(this.layers).filter(([, layer]) => !layer.spec.derived);
    this.snapshotters = mapValues(Object.fromEntries(saved), (layer) => new TileSnapshotter(layer));
  }

  save(version: number, postpone?: Postpone): Part {
    return {
      schema: schemaOf(this.plugin),
      state: copyData(this.state, this.id),
      dice: this.dice.words.slice(),
      layers: mapValues(this.snapshotters, (snapshotter) => snapshotter.save(version, postpone)),
    };
  }

  /** Brings a part up to date and checks that it fits, changing nothing. With no part, returns a new one. */
  prepare(saved: Part | undefined): Part {
    const schema = schemaOf(this.plugin);
    const fresh = this.plugin.state?.() ?? {};
    if (!saved)
      return { schema, state: fresh, dice: new Dice(this.seed, this.id).words, layers: {} };
    if (saved.schema > schema) {
      throw new NewerPageError(
        `this page was saved by a newer '${this.id}' plugin (schema ${saved.schema}; this one reads up to ${schema})`,
      );
    }
    const migrations = this.plugin.migrations?.slice(saved.schema - 1) ?? [];
    const part = migrations.reduce((older, migrate) => migrate(older), {
      ...saved,
      state: copyData(saved.state, this.id),
    });
    for (const [name, layer] of Object.entries(part.layers)) {
      if (!Object.hasOwn(this.snapshotters, name) || !this.snapshotters[name].fits(layer)) {
        throw new InputError(`the saved layer '${name}' does not fit the '${this.id}' plugin`);
      }
    }
    // A field added since the save starts at its default, with no need for a migration.
    return { ...part, state: { ...fresh, ...(part.state as object) } };
  }

  restore(part: Part, version: number): void {
    for (const key of Object.keys(this.state)) {
      if (!Object.hasOwn(part.state as object, key)) Reflect.deleteProperty(this.state, key);
    }
    Object.assign(this.state, part.state);
    this.dice.words.set(part.dice);
    for (const [name, snapshotter] of Object.entries(this.snapshotters))
      snapshotter.restore(part.layers[name], version);
  }

  hashInto(hasher: Hasher): void {
    const layers = mapValues(this.snapshotters, (one) => [one.usedWords(), one.layer.awake]);
    hasher.add([this.id, this.state, this.dice.words, layers]);
  }
}
