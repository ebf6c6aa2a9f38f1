import {
  type Contact,
  definePlugin,
  gapToFoot,
  isOnPage,
  type Plugin,
  peakPressure,
  type World,
} from '@splodge/kernel';

// Plugins test with this kit, so it cannot import them. These are the few parts that it reads.

export interface Animal {
  readonly id: string;
  readonly kind: string;
  readonly owner: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly radius: number;
  readonly halfLength: number;
  readonly angle: number;
  readonly isLeaving: boolean;
}

export interface Creatures {
  readonly animals: readonly Animal[];
  numbersOf(animal: Animal): { readonly minds: number; readonly height: number } | undefined;
}

interface Heat {
  isBurning(x: number, y: number, radius: number): boolean;
}

export function apiOf<Api>(world: World, id: string): Api | undefined {
  const plugin = world.plugins.find((each) => each.id === id);
  return plugin && (world.api(plugin) as Api);
}

/** Cells of overlap that are only rounding. */
const GRAZE = 0.01;
const LAST = 1000;

/** Points along its body, a cell apart. */
function spineOf({ x, y, halfLength, angle }: Animal): [number, number][] {
  const count = Math.ceil(halfLength);
  return Array.from({ length: 2 * count + 1 }, (_, at) => {
    const along = count === 0 ? 0 : (halfLength * (at - count)) / count;
    return [x + along * Math.cos(angle), y + along * Math.sin(angle)];
  });
}

/**
 * Looks for harm, and shares no code with the rule that prevents it. Harm is an animal still under a
 * press that it minds once the creatures stage has run, a flame under it, or its vanishing from the page.
 */
export class Watcher {
  readonly harms = new Set<string>();
  /** Load this with the rest, and then call `watch`. */
  readonly plugin: Plugin = definePlugin({
    id: 'watcher',
    version: '1.0.0',
    setup: (context) => {
      context.onContact('vessels', (contact) => this.checkPress(contact));
      context.on(context.hooks.step, () => this.checkStep(), LAST);
      // In time that is skipped an animal can walk all the way off, so it is judged by where that left it.
      context.on(context.hooks.skip, () => this.remember(this.living), LAST);
    },
  });
  private world: World | undefined;
  private creatures: Creatures | undefined;
  /** The animals at the last step, and copies of them as they were then. */
  private living: Animal[] = [];
  private seen: Animal[] = [];

  /** Starts afresh, on the world as it is now. */
  watch(world: World): void {
    this.world = world;
    this.creatures = apiOf(world, 'creatures');
    this.harms.clear();
    this.remember([]);
  }

  private remember(animals: readonly Animal[]): void {
    this.living = [...animals];
    this.seen = animals.map((animal) => ({ ...animal }));
  }

  private checkPress(contact: Contact): void {
    for (const animal of this.creatures?.animals ?? []) {
      const numbers = this.creatures?.numbersOf(animal);
      if (!numbers || contact.owner === animal.owner || peakPressure(contact) <= numbers.minds)
        continue;
      if (contact.z >= animal.z + numbers.height || contact.z + contact.height < animal.z) continue;
      if (
        gapToFoot(contact, animal.x, animal.y) >
        2 * (animal.radius + animal.halfLength) + contact.radius
      )
        continue;
      if (spineOf(animal).some(([x, y]) => gapToFoot(contact, x, y) < animal.radius - GRAZE)) {
        this.harms.add(`the ${animal.kind} is under the ${contact.maker}`);
      }
    }
  }

  private checkStep(): void {
    const { world, creatures } = this;
    if (!world || !creatures) return;
    const heat = apiOf<Heat>(world, 'heat');
    const wicks = world.things().filter(({ lit }) => lit === true);
    for (const animal of creatures.animals) {
      if (!creatures.numbersOf(animal)) continue;
      if (!Number.isFinite(animal.x + animal.y + animal.z))
        this.harms.add(`the ${animal.kind} is nowhere`);
      const isOverFlame = ([x, y]: [number, number], at: number): boolean =>
        wicks.some((wick) => Math.hypot(wick.x - x, wick.y - y) < animal.radius) ||
        (at % 6 === 0 && heat?.isBurning(x, y, animal.radius) === true);
      if (spineOf(animal).some(isOverFlame))
        this.harms.add(`there is a flame under the ${animal.kind}`);
    }
    const present = new Set(creatures.animals.map(({ id }) => id));
    for (const { id, kind, x, y, isLeaving } of this.seen) {
      if (!present.has(id) && !isLeaving && isOnPage(x, y))
        this.harms.add(`the ${kind} has vanished`);
    }
    this.remember(creatures.animals);
  }
}
