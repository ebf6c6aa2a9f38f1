import { definePlugin } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { GLOW, strengthOf, type View } from '@splodge/view';

export const perfume = definePlugin({
  id: 'perfume',
  version: '1.0.0',
  requires: { air: '^1.0.0' },
  layers: { mist: { type: 'f32', cell: 8 } },
  setup(context) {
    const mist = context
      .require(air)
      .carry(context.layers.mist, { fadesIn: 3, spreads: 50, repels: 0.5 });
    context.tool({
      id: 'perfume',
      down: ({ x, y, owner }) => context.sound('fizz', x, y, 0.1, owner),
      hold: ({ x, y }) => mist.raise(x, y, 1),
    });
    return mist;
  },
});

/** The magnifying glass shows it as a lilac haze. */
export const perfumeView: View = {
  id: 'perfume',
  overlays: [
    {
      id: 'perfume',
      layers: ['perfume.mist'],
      draw(painter, lens) {
        lens.scatter(8, (x, y) => {
          const alpha = 0.6 * strengthOf(lens.read('perfume.mist', x, y), 0.01, 1);
          if (alpha > 0)
            painter.sprite(GLOW, { x, y, scaleX: 10, scaleY: 10, tint: 0xb07ae0, alpha });
        });
      },
    },
  ],
};
