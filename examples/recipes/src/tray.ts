import { definePlugin, InputError, noSuch } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { art, PALETTE, type TrayChoice, type View } from '@splodge/view';

/** The places of the spots in each pattern, in cells. */
// biome-ignore format: a table
const PATTERNS = new Map([
  ['pair', [[-8, 0], [8, 0]]],
  ['trio', [[0, -9], [-8, 5], [8, 5]]],
]);

export const spotter = definePlugin({
  id: 'spotter',
  version: '1.0.0',
  requires: { paper: '^1.0.0' },
  setup(context): void {
    const sheet = context.require(paper);
    context.tool({
      id: 'spotter',
      checkWith(name) {
        if (!PATTERNS.has(name))
          throw new InputError(noSuch('pattern', name, [...PATTERNS.keys()]));
      },
      down({ x, y, colour, with: name }) {
        const paint = { material: 'paint', colour: colour || PALETTE.red, radius: 5, depth: 1 };
        for (const [dx, dy] of PATTERNS.get(name || 'pair') ?? [])
          sheet.spread({ ...paint, from: [x + dx, y + dy] }, 'spotter');
      },
    });
  },
});

const tray = [...PATTERNS].map(([name, spots]): TrayChoice => {
  const discs = spots.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="5"/>`).join('');
  const icon = (colour: string) => art([-16, -16, 32, 32], `<g fill="${colour}">${discs}</g>`);
  return { with: name, label: `A ${name} of spots`, icon };
});

// biome-ignore format: one row
export const spotterView: View = {
  id: 'spotter',
  shelf: [{ ...tray[0], id: 'spotter', label: 'Spots', shelf: 'paints', order: 91, tool: 'spotter', coloured: true, tray }],
};
