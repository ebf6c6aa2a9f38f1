import type { Context } from '@splodge/kernel';
import type { paper } from '@splodge/plugin-paper';
import type { Creatures } from '../public';
import { createSnail } from './script';

/** Call it from the setup of a plugin that uses `paper`. */
export function addSnail(context: Context, creatures: Creatures): void {
  creatures.add(createSnail(context, creatures, context.optional<typeof paper>('paper')));
}
