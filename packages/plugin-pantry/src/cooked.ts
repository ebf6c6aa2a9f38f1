import type { Material } from '@splodge/plugin-paper';

/** What other rows cook into. No jar holds them, and none of them runs. */
// biome-ignore format: a table
export const COOKED: readonly Material[] = [
  {
    id: 'bread', form: 'goop', colour: '#cf8d3e', setsIn: 0.1,
    smell: { sweet: 0.5 }, food: 1, flammability: 0.2,
    cooks: { above: 260, into: 'cinders' },
    gloss: 0.35, graininess: 0.2,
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
