import { Hasher, type ThingReport } from '@splodge/kernel';
import { brief } from '../format';
import type { Session } from './session';

/** The most changes that are listed, since one press can move a whole flock. */
const MOST_THINGS = 6;

/** Names such as `paper.goop`, with the plugin left out where it is the last one's. */
function listed(names: readonly string[]): string {
  const owner = (at: number): string => names[at]?.split('.')[0];
  return names
    .map((name, at) => (owner(at) === owner(at - 1) ? name.slice(owner(at).length) : name))
    .join(', ');
}

function digests({ states }: Session): Map<string, string> {
  const found = new Map<string, string>();
  for (const [id, state] of states) {
    for (const [name, value] of Object.entries(state)) {
      const hasher = new Hasher();
      hasher.add(value);
      found.set(`${id}.${name}`, hasher.digest());
    }
  }
  return found;
}

function thingChanges(before: ThingReport[], after: ThingReport[]): string[] {
  const old = new Map(before.map((thing) => [thing.id, thing]));
  const lines = after.flatMap((thing) => {
    const was = old.get(thing.id);
    if (!was) return `${thing.id} appeared`;
    old.delete(thing.id);
    const fields = Object.keys(thing)
      .filter((name) => thing[name] !== was[name])
      .map((name) => `${name} ${brief(was[name])} → ${brief(thing[name])}`);
    return fields.length > 0 ? `${thing.id}: ${fields.join(', ')}` : [];
  });
  lines.push(...[...old.keys()].map((id) => `${id} went`));
  const more = lines.length - MOST_THINGS;
  return more > 0 ? [...lines.slice(0, MOST_THINGS), `and ${more} more things`] : lines;
}

/**
 * Returns a function that says, in lines of text, what has changed in the world since. It takes no
 * snapshot, so it is safe in the middle of a step.
 */
export function watchChanges(session: Session): () => string[] {
  const { world } = session;
  const [mark, things, states] = [world.mark(), world.things(), digests(session)];
  return () => {
    const layers = world.layers.filter(({ newest }) => newest > mark).map(({ id }) => id);
    const fields = [...digests(session)]
      .filter(([name, digest]) => states.get(name) !== digest)
      .map(([name]) => name);
    return [
      ...thingChanges(things, world.things()),
      ...(layers.length > 0 ? [`wrote to ${listed(layers)}`] : []),
      ...(fields.length > 0 ? [`changed ${listed(fields)}`] : []),
    ];
  };
}
