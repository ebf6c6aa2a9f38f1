import type { Context } from '@splodge/kernel';
import type { heat } from '@splodge/plugin-heat';
import type { Herd } from './herd';

/** Cells beyond its body, so that no flame even seems to touch it. */
const BERTH = 14;

/** Nothing burns under an animal or close beside it, however high it is. */
export function keepFromFlames(context: Context, herd: Herd): void {
  const hooks = context.optional<typeof heat>('heat')?.hooks;
  if (!hooks) return;
  context.on(hooks.shelter, (shelter) => {
    for (const { x, y, radius, halfLength, offTable } of herd.animals)
      if (offTable === 0) shelter(x, y, radius + halfLength + BERTH);
  });
}
