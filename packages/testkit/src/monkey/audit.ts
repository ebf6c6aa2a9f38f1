import {
  type DrawList,
  type Layer,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  TILE,
  type World,
} from '@splodge/kernel';
import { findNaN } from '../find-nan';
import { apiOf, type Creatures } from '../no-harm/watcher';

/** Steps that a thing may lie off the page with no finger down, such as one that was just let go there. */
const LONGEST_ABSENCE = 120;

/** Finds numbers and places that no page should ever have. Each check returns its first finding. */
export class Audit {
  private since: number;
  /** The step at which each thing that is off the page was first seen there. */
  private absent = new Map<string, number>();

  /** Every layer holds amounts, which are never negative, except those in `signed`. */
  constructor(
    private readonly world: World,
    private readonly signed: readonly string[],
  ) {
    this.since = world.mark();
  }

  /** The tiles that have changed since it last looked. */
  tiles(): string | undefined {
    const { since } = this;
    this.since = this.world.mark();
    for (const layer of this.world.layers) {
      if (layer.newest <= since || layer.spec.type.startsWith('u')) continue;
      const least = this.signed.includes(layer.id) ? -Number.MAX_VALUE : 0;
      for (let tile = 0; tile < layer.tileCount; tile++) {
        const bad = layer.stamps[tile] > since ? badValueIn(layer, tile, least) : undefined;
        if (bad !== undefined) return `${layer.id} holds ${bad < 0 ? 'a negative amount' : bad}`;
      }
    }
    return undefined;
  }

  things(): string | undefined {
    const { world } = this;
    const animals = new Set(apiOf<Creatures>(world, 'creatures')?.animals.map(({ id }) => id));
    const absent = new Map<string, number>();
    for (const thing of world.things()) {
      const { id, kind, x, y } = thing;
      const odd = Object.entries(thing).find(
        ([, value]) => typeof value === 'number' && !Number.isFinite(value),
      );
      if (odd) return `the ${kind}'s ${odd[0]} is ${odd[1]}`;
      // Animals come and go by the edge with what they wear, and a finger can carry a thing beyond it.
      const isOnPage = x >= 0 && y >= 0 && x <= PAGE_WIDTH && y <= PAGE_HEIGHT;
      if (isOnPage || animals.has(id) || thing.worn || world.gestures.length > 0) continue;
      const since = this.absent.get(id) ?? world.steps;
      if (world.steps - since > LONGEST_ABSENCE) return `the ${kind} lies off the page`;
      absent.set(id, since);
    }
    this.absent = absent;
    return undefined;
  }

  drawing(): string | undefined {
    let found: string | undefined;
    const list: DrawList = {
      add(figure, pose, extra = []) {
        const numbers = [...figure.fields.map((name) => pose[name]), ...Array.from(extra)];
        if (numbers.some(Number.isNaN)) found ??= `the figure '${figure.id}' is drawn with NaN`;
      },
    };
    this.world.hooks.show.call(list);
    return found;
  }

  /** This sums the whole page. */
  books(): string | undefined {
    for (const [matter, { added, removed, present }] of Object.entries(this.world.look().ledger)) {
      if (present !== added - removed) return `the ledger of ${matter} does not close`;
    }
    return undefined;
  }

  state(): string | undefined {
    for (const [id, { state }] of Object.entries(this.world.snapshot().parts)) {
      const path = findNaN(state, id);
      if (path) return `${path.replace(/\.\d+/g, '[]')} is NaN`;
    }
    return undefined;
  }
}

function badValueIn(layer: Layer, tile: number, least: number): number | undefined {
  const { data, width } = layer;
  for (let row = 0, at = layer.tileStart(tile); row < TILE; row++, at += width) {
    for (let i = at; i < at + TILE; i++) {
      if (!(data[i] >= least && data[i] <= Number.MAX_VALUE)) return data[i];
    }
  }
  return undefined;
}
