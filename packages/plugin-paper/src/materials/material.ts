import type { Solute } from '../loads/load';

/** A liquid joins the water; goop stands in a heap; a film floats; dust lies where it falls. */
export type Form = 'liquid' | 'goop' | 'film' | 'dust';

export type Smell = 'sweet' | 'foul' | 'sour' | 'sharp';

/** The properties of a material that are numbers. */
export type NumericProperty = {
  [K in keyof Material]-?: NonNullable<Material[K]> extends number ? K : never;
}[keyof Material];

/** What dust or goop becomes when something is mixed into it. */
export interface Recipe {
  /** The property that it needs in goop. Standing water counts too, as having a `moisture` of 1. */
  readonly with: NumericProperty;
  /** How many times its own volume it takes up, of something whose property is 1. */
  readonly parts: number;
  /** A goop. On a page that has no such material, it does not mix. */
  readonly into: string;
}

/**
 * A material is a row of data, and rules read its properties, never its id. Numbers that are left out
 * are 0. A plugin can extend this interface with properties of its own.
 */
export interface Material {
  readonly id: string;
  readonly form: Form;
  /** `#rrggbb`. Liquid and goop carry it as pigment, so it mixes; a film and dust always show it unmixed. */
  readonly colour: string;
  /** It comes in whatever colour is chosen, as paint does. */
  readonly takesColour?: boolean;
  /** For a liquid, units of pigment in a cell³. Clear water has none. */
  readonly strength?: number;
  /** What a cell³ of it puts into water, besides its `fizz` and `sparksFizz`. */
  readonly solutes?: Readonly<Partial<Record<Exclude<Solute, 'fizz' | 'spark'>, number>>>;

  /** How readily goop or a film spreads, from 0 for never to 1 for almost as water does. */
  readonly runniness?: number;
  /** The steepest slope that its surface can hold, in cells a cell. */
  readonly stiffness?: number;
  /** How deep it must stand at its edge, in cells, before it creeps onto bare paper. */
  readonly bead?: number;
  /** From 0 to 1: how it clings to feet and holds them back. */
  readonly tack?: number;
  /** From 0 to 1: how much it eases whatever slides or rolls on it. */
  readonly slickness?: number;
  /** Whatever lies in it while it is soft is held fast once it has set. */
  readonly glues?: boolean;
  /** Seconds that a coat one cell deep takes to set in the open air. Left out, it never does. */
  readonly setsIn?: number;
  /** For a film, seconds in which a cell of its depth dries away. Left out, it never does. */
  readonly driesIn?: number;
  /** Cells of its depth that standing water dissolves in a second. */
  readonly solubility?: number;
  /** For goop: it dissolves only under more than so many times its own volume of water. */
  readonly drownsAt?: number;
  /** Dust mixes with water or goop, and goop with water alone. It does so in place of dissolving. */
  readonly mixes?: Recipe;
  /** For goop, from 0 to 1: how much of it is water that a powder can take up. */
  readonly moisture?: number;
  /** For goop that has set: a blow that presses harder than this cracks it, and the pieces fly. */
  readonly shattersAt?: number;
  /** For dust: a press that is harder than `above` grinds it into another. */
  readonly crushes?: { readonly above: number; readonly into: string };
  /** For dust: it rests on the skin of water, so it flees from soap. */
  readonly ridesWater?: boolean;

  // The paper reads few of these. They are here so that a material's row needs no other plugin's types.

  /** From 0 to 1 for each smell that it gives off. */
  readonly smell?: Readonly<Partial<Record<Smell, number>>>;
  /** From 0 to 1: how far it draws out into strings while it has not set. */
  readonly stringiness?: number;
  /** °C. It is set below this and runs above it. Left out, warmth does not melt it. */
  readonly meltsAt?: number;
  /** °C as it comes from its jar. Left out, it is as warm as the room. */
  readonly servedAt?: number;
  /** Above so many °C it turns into another material of the same form, for good. */
  readonly cooks?: { readonly above: number; readonly into: string };
  /** From 0 to 1: how readily it burns. */
  readonly flammability?: number;
  /** From 0 to 1: how good it is to eat, for an animal or for mould. */
  readonly food?: number;
  /** For goop: a seed sprouts in it until it has set. */
  readonly isSoil?: boolean;
  /** From 0 to 1: how much live yeast is in it, and how much yeast can make it rise. */
  readonly yeast?: number;
  readonly rises?: number;
  /** How much gas is dissolved in it, up to 2.5, where cola has 0.8; and from 0 to 1, how fast it brings that out of a drink. */
  readonly fizz?: number;
  readonly sparksFizz?: number;
  /** From 0 to 1. */
  readonly salt?: number;
  /** For dust: a magnet lines it up and gathers it. */
  readonly isMagnetic?: boolean;
  /** A current runs through it. Water needs no such row: it conducts once it is salty. */
  readonly conducts?: boolean;
  /** It is no `food`, but food that it gets into is still fit to eat. Whatever is neither is inedible. */
  readonly harmless?: boolean;
  /** A pet or a bird leaves it alone, and all that it is mixed into. */
  readonly badForPets?: boolean;

  /** From 0 for matt to 1 for a mirror. */
  readonly gloss?: number;
  /** From 0 for opaque to 1 for as clear as glass. */
  readonly clarity?: number;
  /** From 0 for smooth to 1 for gritty. Dust shows as seeds from 0.75, sticks from 0.81 and beads from 0.93. */
  readonly graininess?: number;
  /** For dust, from 0 to 1: how far its grains stray from its colour, and how many of them flash. */
  readonly motley?: number;
  readonly sparkle?: number;
  /** For goop, from 0 to 1: how full of holes or bubbles it is. */
  readonly holes?: number;
  /** For goop, from 0 to 1: how much it shows the facets and cracks of ice. */
  readonly iciness?: number;
}

/** New values for some of a material's properties. */
export type Tuning = Readonly<Record<string, number | boolean | string>>;

/** How much of a solute one cell³ of a material puts into water. */
export function soluteIn(material: Material, solute: Solute): number {
  if (solute === 'fizz') return material.fizz ?? 0;
  if (solute === 'spark') return material.sparksFizz ?? 0;
  return material.solutes?.[solute] ?? 0;
}

// biome-ignore format: a list
const PROPERTIES: readonly (keyof Material)[] = [
  'id', 'form', 'colour', 'takesColour', 'strength', 'solutes', 'runniness', 'stiffness', 'bead',
  'tack', 'slickness', 'glues', 'setsIn', 'driesIn', 'solubility', 'drownsAt', 'mixes', 'moisture',
  'smell', 'stringiness', 'meltsAt',
  'servedAt', 'cooks', 'flammability', 'food', 'yeast', 'rises', 'fizz', 'sparksFizz', 'salt',
  'harmless', 'badForPets', 'gloss', 'clarity', 'graininess', 'motley', 'sparkle', 'holes', 'iciness',
  'isMagnetic', 'conducts', 'shattersAt', 'crushes', 'ridesWater', 'isSoil',
];

/** A copy with every property present, so that `tune` can list them and hot loops see one object shape. */
export function withAllProperties(row: Material): Material {
  return { ...Object.fromEntries(PROPERTIES.map((key) => [key, undefined])), ...row };
}
