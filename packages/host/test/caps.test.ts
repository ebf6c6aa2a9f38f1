import { definePlugin, refuse } from '@splodge/kernel';
import { expect, test } from 'vitest';
import { stamps, startRig } from './rig';

/** A page takes two pins, and they never keep still. */
const pins = definePlugin({
  id: 'pins',
  version: '1.0.0',
  state: () => ({ count: 0 }),
  setup(context) {
    const { state, clock } = context;
    const isSpent = () => state.count === 2;
    context.tool({
      id: 'pin',
      isSpent,
      down: (gesture) => (isSpent() ? refuse(context, gesture) : void state.count++),
    });
    context.on(context.hooks.look, (look) => {
      for (let n = 0; n < state.count; n++)
        look.add({ id: `pin-${n}`, kind: 'pin', x: 50, y: 50, radius: 3, angle: clock.step });
    });
  },
});

test('a refused touch is no undo, and frames tell only of changes in what has run out', async () => {
  const rig = await startRig({ plugins: [stamps, pins] });
  rig.client.send({ do: 'wind' });
  for (let n = 0; n < 5; n++) {
    rig.client.touch({ phase: 'down', finger: `f${n}`, tool: 'pin', x: 50, y: 50, time: n });
    await rig.run(3);
    rig.up(`f${n}`);
    await rig.run(3);
  }
  expect((await rig.status()).undos).toBe(2);
  rig.client.undo();
  await rig.run(3);
  expect((await rig.client.ask('look')).things).toHaveLength(1);
  expect(rig.frames.flatMap(({ spent }) => (spent ? [spent] : []))).toEqual([[], ['pin'], []]);
});
