import { definePlugin, field } from '@splodge/kernel';
import { air } from '../src';

/** A plugin with a gas of its own, as any other would declare it. */
export const whiff = definePlugin({
  id: 'whiff',
  version: '1.0.0',
  requires: { air: '^1.0.0' },
  layers: { gas: { type: 'f32', cell: 8 } },
  setup(context) {
    const gas = context.require(air).carry(context.layers.gas, { fadesIn: 1, spreads: 100 });
    context.command({
      id: 'whiff',
      fields: { x: field.x, y: field.y },
      run: ({ x, y }) => gas.add(x, y, 1),
    });
    context.command({
      id: 'swat',
      fields: { x: field.x, y: field.y },
      run: ({ x, y }) => context.motion({ x, y, z: 0, vx: 300, vy: -200, vz: 0 }, 20),
    });
    return gas;
  },
});
