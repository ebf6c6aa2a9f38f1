import type { Material } from '@splodge/plugin-paper';

/** The dough in the tub has yeast in it. What flour and water make has none. */
// biome-ignore format: a row of data
const DOUGH = {
  form: 'goop', colour: '#efd9ac',
  runniness: 0.06, stiffness: 0.7, bead: 4, tack: 0.6, solubility: 0.005,
  mixes: { with: 'moisture', parts: 0.8, into: 'batter' },
  stringiness: 0.45, food: 0.6, rises: 1,
  cooks: { above: 120, into: 'bread' },
  gloss: 0.2, graininess: 0.05,
} as const;

/** What stands in a heap. All are tuned by eye against the real thing; melting points are real. */
// biome-ignore format: a table
export const GOOPS: readonly Material[] = [
  {
    id: 'peanut-butter', form: 'goop', colour: '#c6873c', solutes: { sugar: 0.1 },
    runniness: 0.12, stiffness: 1.5, bead: 1.5, tack: 0.65, solubility: 0.004,
    smell: { sweet: 0.8 }, stringiness: 0.14, food: 1, salt: 0.05, flammability: 0.1,
    gloss: 0.35, graininess: 0.3,
  },
  {
    id: 'jam', form: 'goop', colour: '#c3123f', solutes: { sugar: 0.7, acid: 0.05 },
    runniness: 0.25, stiffness: 0.45, bead: 2.5, tack: 0.6, solubility: 0.04,
    smell: { sweet: 0.9 }, stringiness: 0.12, food: 1,
    gloss: 1, clarity: 0.6, graininess: 0.08,
  },
  {
    id: 'mustard', form: 'goop', colour: '#eebd12', solutes: { acid: 0.3 },
    runniness: 0.4, stiffness: 0.6, bead: 1.8, tack: 0.3, setsIn: 180, solubility: 0.06,
    smell: { sharp: 0.8 }, food: 0.1,
    gloss: 0.65, graininess: 0.07,
  },
  {
    id: 'cheese', form: 'goop', colour: '#fbc93d', meltsAt: 55,
    runniness: 0.2, stiffness: 0.12, bead: 2.5, tack: 0.7,
    smell: { foul: 0.7 }, stringiness: 1, food: 1, salt: 0.05,
    cooks: { above: 170, into: 'toasted-cheese' },
    gloss: 0.75, holes: 0.85,
  },
  {
    id: 'chocolate', form: 'goop', colour: '#5a2f1a', solutes: { sugar: 0.5 }, meltsAt: 33, shattersAt: 8,
    runniness: 0.55, stiffness: 0.05, bead: 2, tack: 0.5, solubility: 0.01,
    smell: { sweet: 0.7 }, stringiness: 0.12, food: 1, badForPets: true,
    gloss: 0.9,
  },
  {
    id: 'ice-cream', form: 'goop', colour: '#f9b4c8', solutes: { sugar: 0.3 },
    meltsAt: 2, servedAt: -12,
    runniness: 0.9, stiffness: 0.015, bead: 1, tack: 0.25, solubility: 0.2,
    smell: { sweet: 0.8 }, food: 1,
    gloss: 0.6, graininess: 0.25,
  },
  {
    id: 'butter', form: 'goop', colour: '#fbe58a', meltsAt: 32,
    runniness: 0.95, stiffness: 0.008, bead: 0.7, tack: 0.1, slickness: 0.7,
    food: 0.8, flammability: 0.4,
    gloss: 0.8, clarity: 0.15,
  },
  {
    id: 'whipped-cream', form: 'goop', colour: '#fffdf6', solutes: { sugar: 0.2 },
    runniness: 0.3, stiffness: 1.8, bead: 2, tack: 0.15, solubility: 0.3,
    smell: { sweet: 0.5 }, food: 0.9,
    gloss: 0.3, graininess: 0.04,
  },
  { ...DOUGH, id: 'dough', smell: { sweet: 0.025 }, yeast: 0.6 },
  { ...DOUGH, id: 'plain-dough' },
  {
    id: 'batter', form: 'goop', colour: '#f8e3a2', solutes: { sugar: 0.1 },
    runniness: 0.7, stiffness: 0.02, bead: 1.8, tack: 0.35, solubility: 0.1, drownsAt: 6, moisture: 0.65,
    smell: { sweet: 0.2 }, stringiness: 0.08, food: 0.6, rises: 0.4,
    cooks: { above: 90, into: 'pancake' },
    gloss: 0.7,
  },
  {
    id: 'glue', form: 'goop', colour: '#f4f7fb',
    runniness: 0.35, stiffness: 0.04, bead: 2.4, tack: 1, setsIn: 40, solubility: 0.03,
    stringiness: 0.55, glues: true,
    gloss: 0.95, clarity: 0.08,
  },
  {
    id: 'slime', form: 'goop', colour: '#58dc2a',
    runniness: 0.16, stiffness: 0.01, bead: 3.6, tack: 0.5, solubility: 0.002,
    stringiness: 0.9,
    gloss: 1, clarity: 0.7, holes: 0.45,
  },
  {
    id: 'toothpaste', form: 'goop', colour: '#86e3d6', solutes: { soap: 0.3, base: 0.15 },
    runniness: 0.15, stiffness: 1.6, bead: 2, tack: 0.3, setsIn: 200, solubility: 0.08,
    smell: { sharp: 0.3 }, stringiness: 0.06,
    gloss: 0.75,
  },
  {
    id: 'dish-soap', form: 'goop', colour: '#3fd6a0', solutes: { soap: 1 },
    runniness: 0.85, stiffness: 0.008, bead: 1.1, tack: 0.02, slickness: 1, solubility: 0.6,
    gloss: 1, clarity: 0.97,
  },
  {
    id: 'mud', form: 'goop', colour: '#6a4b30',
    runniness: 0.45, stiffness: 0.3, bead: 1.6, tack: 0.55, setsIn: 60, solubility: 0.15, drownsAt: 4, isSoil: true,
    gloss: 0.6, graininess: 0.4,
  },
  {
    id: 'droppings', form: 'goop', colour: '#e4e3d3',
    runniness: 0.45, stiffness: 0.3, bead: 1.4, tack: 0.3, setsIn: 90, solubility: 0.1,
    smell: { foul: 1 }, food: 0.2,
    gloss: 0.55, graininess: 0.3,
  },
];
