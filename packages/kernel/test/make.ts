import { World } from '../src';

export const plugin = (id, more = {}) => ({
  id,
  version: '1.0.0',
  setup: (context) => context,
  ...more,
});

/** A world with one plugin, whose context the test holds. */
export function open(more = {}, options = {}) {
  const only = plugin('only', more);
  const world = new World({ plugins: [only], ...options });
  return { world, context: world.api(only) };
}

export function steps(world, count) {
  for (let i = 0; i < count; i++) world.step();
}
