import { definePlugin, field } from '@splodge/kernel';
import { conformance } from '@splodge/testkit';
import { senses } from '../src';

const racket = definePlugin({
  id: 'racket',
  version: '1.0.0',
  setup(context) {
    context.command({
      id: 'racket',
      fields: { x: field.x },
      run({ x }) {
        context.sound('bang', x, 100, 1, 1);
        context.jolt(x, 200, 160_000, 7, 2);
        context.motion({ x, y: 300, z: 0, vx: 150, vy: 0, vz: 0 }, 12, 3);
      },
    });
  },
});

conformance(senses, {
  with: [racket],
  scene: {
    seconds: 1.2,
    steps: [0.1, 0.35, 0.5, 0.9, 1.15].map((at) => ({ at, do: 'racket', x: 400 * at })),
  },
});
