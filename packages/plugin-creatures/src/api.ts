import type { Fields, SyncHook } from '@splodge/kernel';
import type { Outline, Vec2 } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';
import type { FeetSpec } from '@splodge/plugin-paws';
import type { Nose, Sniff } from '@splodge/plugin-smells';
import type { Animal } from './animal';
import type { Diet, FoodSource, Larder } from './food/diet';
import type { Dishes } from './food/dishes';
import type { Perches, PerchesOnOffer } from './perches';
import type { Soles } from './soles';
import type { Species, SpeciesNumbers } from './species';

export interface CreaturesHooks {
  /** Asked in every step while a fly is about: offer what it may sit on. */
  readonly perches: SyncHook<[Perches]>;
  /** Asked by a playful animal: show it each place where something small is twitching. */
  readonly toys: SyncHook<[show: (toy: Readonly<Vec2>) => void]>;
}

export interface Creatures {
  readonly hooks: CreaturesHooks;
  /** For an animal that sits on perches. */
  readonly perches: PerchesOnOffer;
  /** The animal that sits on the perch of this owner, if one does. */
  sitterOn(owner: number): Animal | undefined;
  /** Call it during setup. It declares the kind, and the tool if the species has one. */
  add<Mind, F extends Fields = Record<never, never>>(species: Species<Mind, F>): void;
  /** Oldest first, with any that are off the table. A restore replaces them: keep no reference. */
  readonly animals: readonly Animal[];
  /** The numbers of its species, if it is on the table and its plugin is loaded. */
  numbersOf(animal: Animal): SpeciesNumbers | undefined;
  /** What a report would say that it is `doing`. */
  doingOf(animal: Animal): string | undefined;
  /** All that is drawn of it just now. The record is reused. */
  outlineOf(animal: Animal): Outline;
  /** Whether there is any mess on its coat. */
  isSplashed(animal: Animal): boolean;
  /** Says that something too light to press, such as confetti, has come down here. It wakes a sleeper. */
  settleOn(thing: Readonly<Vec2 & { radius: number }>): void;
  /** One turns up, with an `arrived` event and none of its own fields. It may start off the page. */
  bring(kind: string, x: number, y: number, angle: number): Animal;
  /** The loose things within `reach` cells of a spot, oldest first, and perhaps others. Do not keep the list. */
  thingsNear(spot: Readonly<Vec2>, reach: number): readonly Body[];
  /** The height of the resting thing at a point, or 0. */
  topAt(x: number, y: number): number;
  /** With no `air` loaded it is still. The record is reused. */
  windAt(spot: Readonly<Vec2>): Readonly<Vec2>;
  /** What a nose makes of a spot. With no `smells` loaded it finds nothing. The record is reused. */
  sniff(nose: Nose, spot: Readonly<Vec2>): Readonly<Sniff>;
  /** Feet for one species. Each animal's mind starts with `soles: null`. */
  createSoles(spec: FeetSpec): Soles;
  /** Finds and eats what suits one species, and nothing that would be bad for it. */
  createLarder(diet: Diet): Larder;
  /** Call it during setup, for food that does not lie on the sheet. */
  addFood(source: FoodSource): void;
  readonly dishes: Dishes;
  /** Takes one that `isLeaving` out of the world at once. Do not call it from a species' `step`. */
  remove(animal: Animal): void;
  /** Tells it to go off the page in a unit direction. */
  sendAway(animal: Animal, way: Readonly<Vec2>): void;
}
