import type { Material } from '@splodge/plugin-paper';

/** What is sifted. A graininess under 0.3 is a fine powder; over 0.75 it shows as separate pieces. */
// biome-ignore format: a table
export const POWDERS: readonly Material[] = [
  { id: 'baking-soda', form: 'dust', colour: '#f6faff', solutes: { base: 2.5 }, solubility: 0.5, graininess: 0.15 },
  { id: 'salt', form: 'dust', colour: '#f0f6ff', solubility: 0.4, salt: 1, harmless: true, sparksFizz: 0.15, graininess: 0.55, sparkle: 0.15 },
  {
    id: 'sugar', form: 'dust', colour: '#fff6e6', solutes: { sugar: 1 }, solubility: 0.4,
    smell: { sweet: 0.3 }, food: 0.9, sparksFizz: 0.1, cooks: { above: 160, into: 'caramel' },
    graininess: 0.6, sparkle: 0.25,
  },
  { id: 'pepper', form: 'dust', colour: '#3d352e', smell: { sharp: 1 }, flammability: 0.3, ridesWater: true, graininess: 0.68 },
  {
    id: 'cinnamon', form: 'dust', colour: '#ab5c2a', strength: 0.8, solubility: 0.03,
    smell: { sharp: 0.7 }, flammability: 0.5, ridesWater: true, graininess: 0.12,
  },
  {
    id: 'yeast', form: 'dust', colour: '#d3b17c', strength: 0.3, solubility: 0.3,
    smell: { sweet: 0.01 }, yeast: 1, food: 0.2, sparksFizz: 0.5, graininess: 0.45,
  },
  {
    id: 'mints', form: 'dust', colour: '#cdf5e4', solutes: { sugar: 0.8 }, solubility: 0.05,
    smell: { sweet: 0.2, sharp: 0.2 }, food: 0.4, sparksFizz: 1, graininess: 1,
    crushes: { above: 2, into: 'crushed-mints' },
  },
  {
    id: 'sherbet', form: 'dust', colour: '#ffb3d1', strength: 0.8, solubility: 0.5,
    solutes: { acid: 0.35, base: 0.35, sugar: 0.3 },
    smell: { sweet: 0.4, sour: 0.2 }, food: 0.6, graininess: 0.3,
  },
  {
    id: 'sprinkles', form: 'dust', colour: '#f868ad', strength: 0.8, solutes: { sugar: 0.9 }, solubility: 0.03,
    smell: { sweet: 0.3 }, food: 0.8, graininess: 0.85, motley: 1,
  },
  { id: 'glitter', form: 'dust', colour: '#f2b824', ridesWater: true, graininess: 0.55, sparkle: 1, motley: 0.1 },
  { id: 'sand', form: 'dust', colour: '#e3c184', mixes: { with: 'moisture', parts: 0.4, into: 'mud' }, graininess: 0.42 },
];
