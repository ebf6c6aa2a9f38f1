import type { World } from '@splodge/kernel';
import { ms } from './row';
import { time } from './timing';

/** Times each plugin's taps on the step, contacts that it raises included. It slows the world. */
export function sharesOf(world: World, play: () => void): string {
  const spent = new Map<string, number>();
  world.hooks.step.intercept({
    register(tap) {
      const { name, fn } = tap;
      const work = fn as () => void;
      return { ...tap, fn: () => void spent.set(name, (spent.get(name) ?? 0) + time(work)) };
    },
  });
  const start = world.steps;
  play();
  const shares = [...spent]
    .sort(([, a], [, b]) => b - a)
    .map(([name, total]) => `${name} ${ms(total / (world.steps - start))}`);
  return `mean shares, with the tools under 'kernel': ${shares.join(', ')}`;
}
