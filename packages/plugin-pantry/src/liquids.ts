import type { Material } from '@splodge/plugin-paper';

/** What is poured. Each is water with colour and solutes in it. */
// biome-ignore format: a table
export const LIQUIDS: readonly Material[] = [
  { id: 'vinegar', form: 'liquid', colour: '#e08f2a', strength: 0.17, solutes: { acid: 0.5 }, smell: { sour: 1 }, harmless: true },
  { id: 'lemon-juice', form: 'liquid', colour: '#ffc41e', strength: 0.25, solutes: { acid: 0.6, sugar: 0.03 }, smell: { sour: 0.8 }, harmless: true },
  { id: 'bleach', form: 'liquid', colour: '#eef7e8', strength: 0, solutes: { bleach: 1, base: 0.1 } },
  {
    id: 'cola', form: 'liquid', colour: '#54240f', strength: 0.9, solutes: { sugar: 0.11, acid: 0.08 },
    smell: { sweet: 0.4 }, fizz: 0.8, servedAt: 6, food: 0.3, badForPets: true,
  },
  {
    id: 'foam-potion', form: 'liquid', colour: '#a05ae8', strength: 0.6, solutes: { soap: 0.5 },
    fizz: 2.5, badForPets: true,
  },
  { id: 'tea', form: 'liquid', colour: '#c26a1c', strength: 0.6, servedAt: 80, harmless: true, badForPets: true },
  { id: 'coffee', form: 'liquid', colour: '#4a2a16', strength: 1, servedAt: 80, harmless: true, badForPets: true },
  {
    id: 'cocoa', form: 'liquid', colour: '#96603f', strength: 1.1, solutes: { sugar: 0.1 },
    smell: { sweet: 0.5 }, servedAt: 65, food: 0.5, badForPets: true,
  },
  { id: 'milk', form: 'liquid', colour: '#ffffff', strength: 2.5, solutes: { sugar: 0.05 }, servedAt: 6, food: 0.8 },
  {
    id: 'juice', form: 'liquid', colour: '#ff9412', strength: 1, solutes: { sugar: 0.1, acid: 0.15 },
    smell: { sweet: 0.5, sour: 0.1 }, servedAt: 8, food: 0.5,
  },
];
