import type { Material } from '@splodge/plugin-paper';

/** What all pulp shares. Add an `id` and a `colour`. */
export const PULP = {
  form: 'goop',
  bead: 2,
  tack: 0.35,
  setsIn: 240,
  solubility: 0.01,
  food: 1,
} as const;
/** The `cooks` of a pulp that splits its fruit open in the oven. */
export const STEWS = { above: 110, into: 'stewed-fruit' } as const;

// biome-ignore format: a row of data
const YOLK = {
  form: 'goop', colour: '#ffab08', runniness: 0.3, bead: 2, tack: 0.45,
  setsIn: 200, solubility: 0.05, moisture: 0.5, stringiness: 0.1, smell: { foul: 0.15 }, food: 1,
  cooks: { above: 70, into: 'cooked-yolk' }, gloss: 1, clarity: 0.05,
} as const;

/** What lumps are made of, and what that cooks into. All are tuned by eye against the real thing. */
// biome-ignore format: a table
export const MATERIALS: readonly Material[] = [
  { ...YOLK, id: 'yolk', stiffness: 0.15 },
  { ...YOLK, id: 'whole-yolk', stiffness: 0.3 },
  {
    id: 'egg-white', form: 'goop', colour: '#f7efc6', runniness: 0.2, stiffness: 0.3, bead: 1.6, tack: 0.3,
    setsIn: 200, solubility: 0.05, moisture: 0.9, stringiness: 0.3, slickness: 0.4, food: 0.5,
    cooks: { above: 65, into: 'cooked-white' }, gloss: 1, clarity: 1,
  },
  { id: 'eggshell', form: 'goop', colour: '#eec096', setsIn: 30, harmless: true, gloss: 0.36, graininess: 0.05 },
  { id: 'cooked-yolk', form: 'goop', colour: '#fbc337', setsIn: 0.1, smell: { foul: 0.2 }, food: 1, gloss: 0.3, graininess: 0.1 },
  { id: 'cooked-white', form: 'goop', colour: '#fffdf6', setsIn: 0.1, food: 1, gloss: 0.5 },
  {
    ...PULP, id: 'strawberry-pulp', colour: '#e82444', solutes: { sugar: 0.05, acid: 0.05 },
    runniness: 0.3, stiffness: 0.7, smell: { sweet: 0.9 }, cooks: STEWS, gloss: 0.9, clarity: 0.2, graininess: 0.2,
  },
  {
    ...PULP, id: 'tomato-pulp', colour: '#f0452a', solutes: { sugar: 0.03, acid: 0.08 },
    runniness: 0.35, stiffness: 0.6, smell: { sweet: 0.35, sour: 0.1 }, food: 0.7, cooks: STEWS, gloss: 1, clarity: 0.3, graininess: 0.15,
  },
  {
    ...PULP, id: 'banana-pulp', colour: '#f8e8ac', solutes: { sugar: 0.12 },
    runniness: 0.1, stiffness: 1.5, tack: 0.5, smell: { sweet: 1 }, gloss: 0.45, graininess: 0.25,
  },
  {
    ...PULP, id: 'passion-fruit-pulp', colour: '#ffb415', solutes: { sugar: 0.11, acid: 0.2 },
    runniness: 0.35, stiffness: 0.5, smell: { sweet: 0.9, sour: 0.15 }, gloss: 1, clarity: 0.4, graininess: 0.1,
  },
  {
    ...PULP, id: 'orange-pulp', colour: '#ffab2e', solutes: { sugar: 0.09, acid: 0.15 },
    runniness: 0.25, stiffness: 0.8, smell: { sweet: 0.7, sour: 0.15 }, food: 0.8, gloss: 0.9, clarity: 0.3, graininess: 0.3,
  },
  {
    ...PULP, id: 'apple-pulp', colour: '#f3e5a6', solutes: { sugar: 0.1, acid: 0.05 },
    runniness: 0.1, stiffness: 1.6, tack: 0.2, smell: { sweet: 0.6 }, gloss: 0.5, graininess: 0.4,
  },
  {
    ...PULP, id: 'stewed-fruit', colour: '#a81c24', solutes: { sugar: 0.3 },
    runniness: 0.2, stiffness: 0.5, tack: 0.6, smell: { sweet: 1 }, gloss: 1, clarity: 0.3, graininess: 0.1,
  },
  {
    id: 'fruit-juice', form: 'liquid', colour: '#ffa51e', takesColour: true, strength: 0.6,
    solutes: { sugar: 0.1, acid: 0.1 }, smell: { sweet: 0.5 }, food: 0.5,
  },
  {
    id: 'peel', form: 'goop', colour: '#f3700e', takesColour: true,
    runniness: 0.02, stiffness: 4, bead: 5, slickness: 0.6, setsIn: 120, smell: { sweet: 0.2 }, food: 0.2, gloss: 0.6,
  },
  { id: 'pale-seeds', form: 'dust', colour: '#ffefa8', food: 0.5, graininess: 0.78 },
  { id: 'dark-seeds', form: 'dust', colour: '#33201c', food: 0.5, graininess: 0.78 },
];
