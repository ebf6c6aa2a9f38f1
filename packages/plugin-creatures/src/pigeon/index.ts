import type { Context } from '@splodge/kernel';
import type { paper } from '@splodge/plugin-paper';
import type { Creatures } from '../public';
import { createPigeon } from './script';

/** Call it from the setup of a plugin that uses `paper`. */
export function addPigeon(context: Context, creatures: Creatures): void {
  creatures.add(createPigeon(context, creatures, context.optional<typeof paper>('paper')));
}
