import { clamp, noise } from '@splodge/math';
import { createLoad } from '@splodge/plugin-paper';
import { DEFAULT_COLOUR } from './colour';
import type { Kit, Marker } from './stroke-tool';
import { sweep } from './sweep';

/** Where wax takes fully, it replaces this share of the dry colour under it. */
const COVERING = 0.75;

/** Wax rubs off on the paper's peaks first, and reaches the hollows only when pressed hard. */
function waxTakes(tooth: number, force: number): number {
  return clamp(0.55 * tooth + 1.1 * force - 0.02, 0, 1);
}

export function crayon({ paper }: Kit): Marker {
  const wax = createLoad();
  return {
    id: 'crayon',
    radii: [1.1, 11],
    foot: { pressure: 0.3, firmness: 0.8, sharpness: 0.3, plough: 0.85 },
    loudness: 0.14,
    mark({ colour, force, owner, data }, piece, radius) {
      sweep(piece, radius, 'disc', (cell, reached, aside) => {
        if (paper.goopAt(cell) > 0) return;
        const streak = noise(1.1 * aside, data.drawn / 14, owner);
        const tooth = 0.45 * paper.grainAt(cell) + 0.55 * streak;
        // It presses less at its rim, and skids on anything wet.
        const pressed = force * (1 - (0.5 * aside * aside) / (radius * radius + 2));
        const share = reached * waxTakes(tooth, pressed) * (paper.depthAt(cell) > 0 ? 0.3 : 1);
        paper.erase(cell, COVERING * share, 'crayon');
        paper.makeColour(wax, 'crayon', colour || DEFAULT_COLOUR, 1.1 * share);
        paper.give(cell, wax, 1);
      });
    },
  };
}
