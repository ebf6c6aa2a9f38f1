import type { Material } from '../materials/material';

/**
 * What a mixture remembers of all that went into it, after the names are lost. `nourishing` is a
 * drink that is also a food, such as milk, and `leavened` has had yeast in it. A trace's place here is its bit in saved pages.
 */
export const TRACES = [
  'inedible',
  'badForPets',
  'salty',
  'mouldy',
  'nourishing',
  'leavened',
] as const;
export type Trace = (typeof TRACES)[number];

/** A set of traces, with a bit for each. Join sets with `|`, and compare them with `&`. */
export type Traces = number;

export function tracesNamed(names: readonly Trace[]): Traces {
  return names.reduce((bits, name) => bits | (1 << TRACES.indexOf(name)), 0);
}

export const INEDIBLE: Traces = tracesNamed(['inedible']);
const BAD_FOR_PETS = tracesNamed(['badForPets']);
const SALTY = tracesNamed(['salty']);
const LEAVENED = tracesNamed(['leavened']);
const NOURISHING = tracesNamed(['nourishing']);

/** The least `salt` that is salty, and the least `food` that is nourishing. Cheese and cola are neither. */
const LEAST_SALT = 0.3;
const LEAST_FOOD = 0.4;

/** What is not known to be food or `harmless` is inedible, so a new material is safe by default. */
export function tracesOf(material: Material): Traces {
  const { form, food = 0, harmless, badForPets, salt = 0, yeast = 0 } = material;
  return (
    (food > 0 || harmless ? 0 : INEDIBLE) |
    (badForPets ? BAD_FOR_PETS : 0) |
    (salt >= LEAST_SALT ? SALTY : 0) |
    (yeast > 0 ? LEAVENED : 0) |
    (form === 'liquid' && food >= LEAST_FOOD ? NOURISHING : 0)
  );
}
