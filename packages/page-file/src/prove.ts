import type { Snapshot, World } from '@splodge/kernel';
import { damaged, orDamaged } from './damage';

/** Cells, or cells/s. No real thing is this far from the page, or this fast. */
const FARTHEST = 1e6;
/** Some rules run only on every few steps, so a single step would miss them. */
const TRIAL_STEPS = 4;

/** Beyond this, whole numbers are no longer exact, so a loop that counts up to one would never end. */
const LARGEST_NUMBER = 2 ** 53;

function refuseHugeNumbers(value: unknown, path: string): void {
  if (typeof value === 'number' && Number.isFinite(value) && Math.abs(value) > LARGEST_NUMBER)
    throw damaged(`${path.slice(0, 120)} is ${value}`);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
  for (const [key, item] of Object.entries(value)) refuseHugeNumbers(item, `${path}.${key}`);
}

function checkNumbers(world: World): void {
  if (!Number.isSafeInteger(world.steps) || world.steps < 0)
    throw damaged(`its clock reads ${Number(world.steps)}`);
  for (const { id, spec, data } of world.layers) {
    if (!spec.type.startsWith('f')) continue;
    for (let at = 0; at < data.length; at++) {
      if (!Number.isFinite(data[at])) throw damaged(`the layer '${id}' holds ${data[at]}`);
    }
  }
  for (const thing of world.things()) {
    for (const name of ['x', 'y', 'z', 'vx', 'vy', 'radius'] as const) {
      if (Math.abs(thing[name]) <= FARTHEST) continue;
      throw damaged(`the ${name} of '${String(thing.id).slice(0, 60)}' is ${Number(thing[name])}`);
    }
  }
}

/**
 * Tries a page out on a spare world, and throws an `InputError` if it cannot be played. A checksum
 * finds damage, but not a page that was forged or that a faulty plugin saved. It leaves the page in `spare`.
 */
export function provePage(snapshot: Snapshot, spare: World): void {
  orDamaged('its plugins cannot make sense of it', () => {
    for (const { id } of spare.plugins) refuseHugeNumbers(snapshot.parts[id]?.state, id);
    spare.restore(snapshot);
    checkNumbers(spare);
    for (let step = 0; step < TRIAL_STEPS; step++) spare.step();
    checkNumbers(spare);
    spare.hooks.show.call({ add: () => undefined });
    spare.restore(snapshot);
  });
}
