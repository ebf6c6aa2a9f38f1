import type { Material } from './material';

/** The materials that every page has. All are tuned by eye against the real thing. */
// biome-ignore format: a table
export const BASICS: readonly Material[] = [
  { id: 'water', form: 'liquid', colour: '#ffffff', harmless: true },
  {
    id: 'paint', form: 'goop', colour: '#1f6fe0', takesColour: true,
    runniness: 0.3, stiffness: 0.75, bead: 1.2, tack: 0.3, setsIn: 45, solubility: 0.1,
    gloss: 0.55,
  },
  {
    id: 'honey', form: 'goop', colour: '#fbb92c', solutes: { sugar: 0.8 },
    runniness: 0.16, stiffness: 0.004, bead: 1.2, tack: 0.8, solubility: 0.02,
    smell: { sweet: 1 }, stringiness: 0.55, food: 1,
    gloss: 1, clarity: 1,
  },
  {
    id: 'ketchup', form: 'goop', colour: '#cf1c14', solutes: { acid: 0.1, sugar: 0.2 },
    runniness: 0.5, stiffness: 0.4, bead: 2, tack: 0.35, setsIn: 240, solubility: 0.06,
    smell: { sweet: 0.25, sour: 0.15 }, food: 0.5,
    gloss: 0.9, clarity: 0.05, graininess: 0.04,
  },
  {
    id: 'plastic', form: 'goop', colour: '#e8433f', takesColour: true, meltsAt: 130,
    runniness: 0.25, stiffness: 0.06, bead: 2.5, tack: 0.6,
    stringiness: 0.7, flammability: 0.3,
    gloss: 1,
  },
  {
    id: 'oil', form: 'film', colour: '#e9d23c',
    runniness: 1, stiffness: 0.004, bead: 0.5, slickness: 0.8, flammability: 1, harmless: true,
    gloss: 1, clarity: 0.95,
  },
  {
    id: 'flour', form: 'dust', colour: '#fff9e8', strength: 0.6, solubility: 0.25, harmless: true,
    mixes: { with: 'moisture', parts: 0.4, into: 'plain-dough' }, graininess: 0.1,
  },
];
