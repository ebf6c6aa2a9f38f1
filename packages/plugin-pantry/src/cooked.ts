import type { Material } from '@splodge/plugin-paper';

/** What other rows cook or are crushed into. No jar holds them, and none of them runs. */
// biome-ignore format: a table
export const COOKED: readonly Material[] = [
  {
    id: 'bread', form: 'goop', colour: '#cf8d3e', setsIn: 0.1,
    smell: { sweet: 0.5 }, food: 1, flammability: 0.2,
    cooks: { above: 185, into: 'toast' },
    gloss: 0.35, graininess: 0.2,
  },
  {
    id: 'toast', form: 'goop', colour: '#8f4f1c', setsIn: 0.1,
    smell: { sweet: 0.6 }, food: 1, flammability: 0.2,
    cooks: { above: 260, into: 'cinders' },
    gloss: 0.2, graininess: 0.4,
  },
  {
    id: 'crushed-mints', form: 'dust', colour: '#cdf5e4', solutes: { sugar: 0.8 }, solubility: 0.4,
    smell: { sweet: 0.2, sharp: 0.2 }, food: 0.4, sparksFizz: 1, graininess: 0.45,
  },
  {
    id: 'pancake', form: 'goop', colour: '#e0a24c', setsIn: 0.1,
    smell: { sweet: 0.6 }, food: 1, flammability: 0.2,
    cooks: { above: 260, into: 'cinders' },
    gloss: 0.3, graininess: 0.14, holes: 0.3,
  },
  {
    id: 'toasted-cheese', form: 'goop', colour: '#dd8f26', setsIn: 0.1,
    smell: { foul: 0.3, sweet: 0.2 }, food: 1, salt: 0.05,
    cooks: { above: 260, into: 'cinders' },
    gloss: 0.8, graininess: 0.25,
  },
  { id: 'cinders', form: 'goop', colour: '#2b231f', setsIn: 0.1, gloss: 0.1, graininess: 0.6 },
  { id: 'caramel', form: 'dust', colour: '#b9701f', strength: 0.8, solutes: { sugar: 0.8 }, solubility: 0.1, smell: { sweet: 1 }, food: 0.8, graininess: 0.6 },
];
