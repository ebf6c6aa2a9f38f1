import {
  type Contact,
  definePlugin,
  gapToFoot,
  Hazards,
  isOnPage,
  type Plugin,
  peakPressure,
  type World,
} from '@splodge/kernel';
import type { Outline } from '@splodge/math';
import { overlap } from './overlap';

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
  numbersOf(animal: Animal): Species | undefined;
  outlineOf(animal: Animal): Outline;
}

interface Species {
  readonly minds: number;
  readonly height: number;
  toy?(animal: Animal): number;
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
/** The share of its own height that an animal stands over, as it does a card. */
const UNDERFOOT = 1 / 8;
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
 * press that it minds once the creatures stage has run, a flame under it, its picture overlapping
 * that of a hazard at the end of a step, or its vanishing from the page.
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
      // One that has only just begun to leave goes at once when the table is cleared.
      context.on(context.hooks.clearTable, () => this.remember(this.living), LAST);
    },
  });
  private hazards = new Hazards();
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

  private checkPicture(animal: Animal, species: Species, outline: Outline): void {
    for (const hazard of this.hazards.all) {
      if (hazard.isGentle || hazard.top <= animal.z + UNDERFOOT * species.height) continue;
      if (hazard.owner !== 0 && hazard.owner === species.toy?.(animal)) continue;
      if (overlap(outline, hazard.outline))
        this.harms.add(`the ${hazard.maker} is drawn on the ${animal.kind}`);
    }
  }

  private checkStep(): void {
    const { world, creatures } = this;
    if (!world || !creatures) return;
    const heat = apiOf<Heat>(world, 'heat');
    this.hazards = new Hazards();
    world.hooks.hazards.call(this.hazards);
    for (const animal of creatures.animals) {
      const species = creatures.numbersOf(animal);
      if (!species) continue;
      const { kind, x, y, z, radius, halfLength } = animal;
      if (!Number.isFinite(x + y + z)) this.harms.add(`the ${kind} is nowhere`);
      const isOverFlame =
        heat?.isBurning(x, y, radius + halfLength) &&
        spineOf(animal).some((point, at) => at % 6 === 0 && heat.isBurning(...point, radius));
      if (isOverFlame) this.harms.add(`there is a flame under the ${kind}`);
      if (this.hazards.all.length > 0)
        this.checkPicture(animal, species, creatures.outlineOf(animal));
    }
    const present = new Set(creatures.animals.map(({ id }) => id));
    for (const { id, kind, x, y, isLeaving } of this.seen) {
      if (!present.has(id) && !isLeaving && isOnPage(x, y))
        this.harms.add(`the ${kind} has vanished`);
    }
    this.remember(creatures.animals);
  }
}
