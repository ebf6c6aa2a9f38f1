import { cellAt, NO_CELL } from '@splodge/kernel';
import { createLoad, type Material } from '@splodge/plugin-paper';
import type { Kit, Marker } from '../stroke-tool';
import { rubbed, type Stick } from './rubbed';
import { colourOf } from './sweep-spots';

// All tuned by eye.
// biome-ignore format: a table
const [CRAYON, PENCIL, CHALK]: readonly Stick[] = [
  {
    id: 'crayon', medium: 'wax', radii: [1.1, 11], loudness: 0.14,
    foot: { pressure: 0.3, firmness: 0.8, sharpness: 0.3, plough: 0.85 },
    reaches: [0.46, 0.94], covers: [0.9, 1], softness: 0,
  },
  {
    id: 'pencil', medium: 'pencil', radii: [0.4, 2.2], loudness: 0.09,
    // With no mass it shoves nothing, so a line can be drawn right up to a thing, or round it.
    foot: { pressure: 0.3, firmness: 0.9, sharpness: 0.4, plough: 0.85, mass: 0 },
    reaches: [0.55, 0.95], covers: [0.5, 1], softness: 0.6,
  },
  {
    id: 'chalk', medium: 'chalk', radii: [1.6, 13], loudness: 0.15,
    foot: { pressure: 0.3, firmness: 0.7, sharpness: 0.1, plough: 0.85 },
    reaches: [0.58, 0.94], covers: [0.72, 1], softness: 1,
  },
];

/** Dust has one colour for each material, so a chalk sheds whichever of these is nearest to its own. */
const DUSTS = {
  white: '#f6f3ee',
  red: '#ee6a70',
  yellow: '#f7d35c',
  green: '#6cc47a',
  blue: '#66a8ec',
  purple: '#b482d6',
  dark: '#58504e',
};
/** Crumbs for each cell² of line, the depth of each in cells, and how far they fall, as a share of the radius. */
const SHEDDING = { crumbs: 0.035, depth: 0.03, scatter: 0.8 };

export const CHALK_DUSTS: readonly Material[] = Object.entries(DUSTS).map(([name, colour]) => ({
  id: `${name}-chalk-dust`,
  form: 'dust',
  colour,
  strength: 1,
  solubility: 0.3,
  graininess: 0.35,
}));

function dustOf(colour: number): string {
  const gapTo = (dust: Material): number =>
    [0, 8, 16].reduce((sum, shift) => {
      const gap = ((colourOf(dust) >> shift) & 255) - ((colour >> shift) & 255);
      return sum + gap * gap;
    }, 0);
  return CHALK_DUSTS.reduce((best, dust) => (gapTo(dust) < gapTo(best) ? dust : best)).id;
}

function chalk(kit: Kit): Marker {
  const { context, paper } = kit;
  const stick = rubbed(kit, CHALK);
  const crumb = createLoad();
  return {
    ...stick,
    mark(gesture, piece, radius) {
      stick.mark(gesture, piece, radius);
      const { dice } = context;
      const wanted = SHEDDING.crumbs * 2 * radius * piece.length * (0.5 + gesture.force);
      for (let left = Math.floor(wanted + dice.roll()); left > 0; left--) {
        const reach = SHEDDING.scatter * radius + 1;
        const cell = cellAt(piece.fromX + reach * dice.bell(), piece.fromY + reach * dice.bell());
        if (cell === NO_CELL) continue;
        paper.make(crumb, 'chalk', dustOf(colourOf(gesture)), SHEDDING.depth);
        paper.give(cell, crumb, 1);
      }
    },
  };
}

/** Crayon, pencil and chalk. */
export function sticks(kit: Kit): Marker[] {
  return [rubbed(kit, CRAYON), rubbed(kit, PENCIL), chalk(kit)];
}
