import { definePlugin, type Part } from '@splodge/kernel';

/** Schema 1 kept each pin as `[x, y]`. */
function nameTheFields(part: Part): Part {
  const { spots } = part.state as { spots: [number, number][] };
  return { ...part, state: { pins: spots.map(([x, y]) => ({ x, y, angle: 0 })) } };
}

export const pins = definePlugin({
  id: 'pins',
  version: '1.1.0',
  state: () => ({ pins: [] as { x: number; y: number; angle: number }[] }),
  migrations: [nameTheFields],
  setup(context) {
    const { state } = context;
    context.kind({ id: 'pin', place: ({ x, y, angle }) => void state.pins.push({ x, y, angle }) });
    return { all: () => state.pins };
  },
});
