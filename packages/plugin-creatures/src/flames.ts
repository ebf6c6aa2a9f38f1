import type { Context } from '@splodge/kernel';
import { cos, sin } from '@splodge/math';
import type { heat } from '@splodge/plugin-heat';
import type { Herd } from './herd';

/** Cells beyond its body, so that no flame even seems to touch it. */
const BERTH = 14;

/** Nothing burns under an animal or close beside it, however high it is. */
export function keepFromFlames(context: Context, herd: Herd): void {
  const hooks = context.optional<typeof heat>('heat')?.hooks;
  if (!hooks) return;
  context.on(hooks.shelter, (shelter) => {
    for (const { x, y, radius, halfLength, angle, offTable } of herd.animals) {
      if (offTable > 0) continue;
      shelter(x, y, radius + BERTH);
      for (let along = halfLength; along > 0; along -= radius) {
        const dx = along * cos(angle);
        const dy = along * sin(angle);
        shelter(x + dx, y + dy, radius + BERTH);
        shelter(x - dx, y - dy, radius + BERTH);
      }
    }
  });
}
