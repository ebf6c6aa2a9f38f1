import { InputError, World, type WorldOptions } from '@splodge/kernel';
import { provePage, readPage } from '@splodge/page-file';
import type { Frame } from '@splodge/view';
import { Framer } from './framer';

/** A whole frame of a `.splodge` file, from a spare world: whatever the file does, the one in hand goes on. */
export function pictureOf(bytes: Uint8Array, options: WorldOptions): Frame {
  try {
    const { snapshot } = readPage(bytes);
    const world = new World(options);
    provePage(snapshot, world);
    return new Framer(world).take() as Frame;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`this page cannot be drawn: ${error}`);
  }
}
