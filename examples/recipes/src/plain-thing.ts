import { defineFigure, definePlugin } from '@splodge/kernel';
import { type Body, bodies, SUBSTANCES } from '@splodge/plugin-bodies';
import { art, figureView, nearness, tones, type View } from '@splodge/view';

const FIGURE = defineFigure('cork', ['x', 'y', 'z', 'angle']);

export const cork = definePlugin({
  id: 'cork',
  version: '1.0.0',
  requires: { bodies: '^1.0.0' },
  setup(context): void {
    const loose = context.require(bodies);
    loose.define({
      id: 'cork',
      build: { mass: 0.01, radius: 8, halfLength: 7, height: 16, bounce: 0.4, grip: 0.3, pull: 1 },
      madeOf: SUBSTANCES.wood,
      voice: 'cork-pock',
      create: () => null,
    });
    const corks = loose.follow((body): body is Body => body.kind === 'cork');
    context.on(context.hooks.show, (list) => {
      for (const body of corks) list.add(FIGURE, body);
    });
  },
});

const { base, light, shade, outline } = tones('#d2a56b');
const picture = art(
  [-16, -9, 32, 18],
  `<rect x="-15" y="-8" width="30" height="16" rx="4" fill="${base}" stroke="${outline}" stroke-width=".7"/>
  <path d="M-11-5H10" stroke="${light}" stroke-width="2.2"/>
  <path d="M-9 1h2M-2 4h3M3-1h2M9 3h1.5M-11 5h1" stroke="${shade}" stroke-width="1.2"/>`,
);

// biome-ignore format: a row for each entry
export const corkView: View = {
  id: 'cork',
  shelf: [{ id: 'cork', label: 'Cork', shelf: 'workshop', order: 91, icon: () => picture, tool: 'cork', draggable: true }],
  figures: [figureView(FIGURE, (painter, { x, y, z, angle }) => {
    painter.shadow(picture, { x, y, angle }, z + 4);
    painter.sprite(picture, { x, y, angle, scaleX: nearness(z), scaleY: nearness(z) });
  })],
  voices: { 'cork-pock': [{ wave: 'sine', from: 620, to: 380, seconds: 0.06, gain: 0.5 }] },
};
