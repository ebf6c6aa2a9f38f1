import type { Context } from '@splodge/kernel';
import type { paper } from '@splodge/plugin-paper';
import type { Creatures } from '../public';
import { followLure, type Swarm } from './arrivals';
import { createFly } from './script';

export { createSwarm } from './arrivals';

/** Call it from the setup of a plugin that uses `paper` and `smells`, and keeps a swarm in its state. */
export function addFly(context: Context<{ swarm: Swarm }>, creatures: Creatures): void {
  creatures.add(createFly(context, creatures, context.optional<typeof paper>('paper')));
  followLure(context, creatures);
}
