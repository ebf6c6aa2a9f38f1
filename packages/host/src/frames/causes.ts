import type { World, WorldEvent } from '@splodge/kernel';
import type { FrameEvent } from '@splodge/view';

/** Seconds. A mug that is only just knocked over takes about one to pass its balance. */
const LASTS = 1.5;
/** Things whose causes are kept. */
const MOST = 64;

/** Listens to `hooks.cause`, and returns a function that adds to an event what had just acted on its thing. */
export function followCauses(world: World): (event: WorldEvent) => FrameEvent {
  const causes = new Map<string, { by: string; at: number }>();
  world.hooks.cause.tap('causes', (id, by) => {
    if (causes.size >= MOST) causes.clear();
    causes.set(id, { by, at: world.seconds });
  });
  world.hooks.restored.tap('causes', () => causes.clear());
  return (event) => {
    const cause = causes.get(event.id);
    return cause?.by && event.at - cause.at <= LASTS ? { ...event, by: cause.by } : event;
  };
}
