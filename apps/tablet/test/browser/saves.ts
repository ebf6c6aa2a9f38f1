import { World } from '@splodge/kernel';
import { readPage } from '@splodge/page-file';
import { plugins } from '@splodge/preset';

/** The hash of the world in a `.splodge` file, worked out here and not by the app. */
export function hashOfSave(bytes) {
  const world = new World({ plugins });
  world.restore(readPage(bytes).snapshot);
  return world.hash();
}
