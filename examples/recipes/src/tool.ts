import { definePlugin, type Gesture } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { art, PALETTE, tones, type View } from '@splodge/view';

/** Cells that the finger slides between two dots. */
const SPACING = 24;

export const dotter = definePlugin({
  id: 'dotter',
  version: '1.0.0',
  requires: { paper: '^1.0.0' },
  setup(context): void {
    const sheet = context.require(paper);
    const dot = ({ x, y, size, colour, owner }: Gesture) => {
      const disc = { from: [x, y], radius: 3 + 7 * size, depth: 1 } as const;
      // The last argument names the door by which the ledger counts this paint in.
      sheet.spread({ ...disc, material: 'paint', colour: colour || PALETTE.red }, 'dotter');
      context.sound('plop', x, y, 0.2, owner);
    };
    context.tool({
      id: 'dotter',
      down(gesture) {
        dot(gesture);
        return { lastDot: 0 };
      },
      move(gesture) {
        if (gesture.travelled - gesture.data.lastDot < SPACING) return;
        dot(gesture);
        gesture.data.lastDot = gesture.travelled;
      },
    });
  },
});

function icon(colour: string) {
  const { base, outline } = tones(colour);
  const dots = [0, 9, 18].map((x) => `<circle cx="${x}" cy="${x % 2 ? -4 : 4}" r="4.5"/>`);
  return art([-6, -12, 30, 24], `<g fill="${base}" stroke="${outline}">${dots.join('')}</g>`);
}

export const dotterView: View = {
  id: 'dotter',
  shelf: [
    {
      id: 'dotter',
      label: 'Dots',
      shelf: 'paints',
      order: 90,
      icon,
      tool: 'dotter',
      coloured: true,
      sized: true,
    },
  ],
};
