import { DT, defineFigure, definePlugin, isOnPage, refuse } from '@splodge/kernel';
import { wrapAngle } from '@splodge/math';
import type { air } from '@splodge/plugin-air';
import { art, figureView, PALETTE, tones, type View } from '@splodge/view';

const FIGURE = defineFigure('pinwheel', ['x', 'y', 'angle']);
/** Cells. The tips of its sails go as fast as the wind. */
const RADIUS = 14;
/** One more is refused, since nothing that a child has placed may vanish. */
const MOST = 20;

export const pinwheels = definePlugin({
  id: 'pinwheels',
  version: '1.0.0',
  uses: { air: '^1.0.0' },
  state: () => ({ wheels: [] as { x: number; y: number; angle: number }[] }),
  setup(context): void {
    const { state, hooks } = context;
    const wind = context.optional<typeof air>('air');
    const spinAt = (x: number, y: number) => (wind?.speedAt(x, y) ?? 0) / RADIUS;
    const isSpent = () => state.wheels.length >= MOST;

    context.tool({
      id: 'pinwheel',
      isSpent,
      down: ({ x, y, owner }) => context.sound('pinwheel-tick', x, y, 0.1, owner),
      up(gesture) {
        const { x, y } = gesture;
        if (isSpent()) refuse(context, gesture);
        else if (isOnPage(x, y)) state.wheels.push({ x, y, angle: 0 });
      },
    });
    context.onStep('things', () => {
      for (const wheel of state.wheels)
        wheel.angle = wrapAngle(wheel.angle + spinAt(wheel.x, wheel.y) * DT);
    });
    context.on(hooks.show, (list) => {
      for (const wheel of state.wheels) list.add(FIGURE, wheel);
    });
    context.on(hooks.look, (look) => {
      for (const [at, { x, y, angle }] of state.wheels.entries()) {
        const still = { z: 0, vx: 0, vy: 0, radius: RADIUS };
        look.add({ id: `pinwheel-${at + 1}`, kind: 'pinwheel', x, y, ...still, angle });
      }
      look.readings.pinwheels = { spins: state.wheels.map(({ x, y }) => spinAt(x, y)) };
    });
  },
});

const sails = [PALETTE.red, PALETTE.yellow, PALETTE.green, PALETTE.blue].map((colour, at) => {
  const { base, outline } = tones(colour);
  return `<path d="M0 0V-14Q10-11 7-1Z" fill="${base}" stroke="${outline}" stroke-width=".6" transform="rotate(${90 * at})"/>`;
});
const wheel = art([-15, -15, 30, 30], `${sails.join('')}<circle r="2" fill="${PALETTE.cream}"/>`);

// biome-ignore format: a row for each entry
export const pinwheelsView: View = {
  id: 'pinwheels',
  shelf: [{ id: 'pinwheel', label: 'Pinwheel', shelf: 'toys', order: 90, icon: () => wheel, tool: 'pinwheel' }],
  figures: [figureView(FIGURE, (painter, pose) => {
    painter.shadow(wheel, pose, 8);
    painter.sprite(wheel, pose);
  })],
  tools: {
    pinwheel: (painter, { x, y, down }) => painter.sprite(wheel, { x, y, alpha: down ? 1 : 0.5, band: 'tools' }),
  },
  voices: { 'pinwheel-tick': [{ wave: 'triangle', from: 1400, seconds: 0.04, gain: 0.5 }] },
};
