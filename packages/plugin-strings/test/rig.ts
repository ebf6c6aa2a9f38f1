import { createContact, definePlugin } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';

const GOOP = { form: 'goop', colour: '#cc8833', runniness: 0.1, stiffness: 1, bead: 2, tack: 0.7 };

/** Goops of its own, and a `foot` tool that is no hand. */
export const rig = definePlugin({
  id: 'rig',
  version: '1.0.0',
  requires: { paper: '^1.0.0' },
  setup(context) {
    const { materials } = context.require(paper);
    materials.add({ ...GOOP, id: 'stretchy', stringiness: 1 });
    materials.add({ ...GOOP, id: 'short', stringiness: 0.3 });
    materials.add({ ...GOOP, id: 'frozen', stringiness: 1, meltsAt: 50 });
    context.tool({
      id: 'foot',
      down: ({ x, y }) => ({ x, y }),
      hold({ x, y, owner, data }) {
        const swept = { sweptX: x - data.x, sweptY: y - data.y };
        context.press(createContact({ x, y, ...swept, radius: 8, pressure: 0.5, slip: 1, owner }));
        Object.assign(data, { x, y });
      },
    });
  },
});
