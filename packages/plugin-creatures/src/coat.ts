import { type Contact, defineFigure, type Figure } from '@splodge/kernel';
import type { Outline } from '@splodge/math';
import type { Drop } from '@splodge/plugin-paper';
import type { Feet } from '@splodge/plugin-paws';
import type { Animal } from './animal';

/**
 * Every animal that is big enough has a coat, which catches drops, shows them as blobs, drips dry and
 * can be sponged. A species says here only how its own differs.
 */
export interface Coat<Mind = unknown> {
  /** Adds up to eight discs, each the place and the size of a blob. The outline starts at its middle, facing +x. */
  spots?(animal: Animal<Mind>, spots: Outline): void;
  /** For a species whose `Feet` have a `coat`, so that one shake empties both. It may make them only if `isNeeded`. */
  feet?(animal: Animal<Mind>, isNeeded: boolean): Feet | undefined;
  /** Its own view draws the blobs, with `drawMess`. */
  readonly isDrawnBySpecies?: boolean;
  /** Its own script gets it clean, so it does not drip. */
  readonly isGroomed?: boolean;
  /** A drop has just landed on it. */
  splashed?(animal: Animal<Mind>, drop: Readonly<Drop>): void;
  /** Something other than a stroking hand has rubbed it or come down on it, too lightly for it to mind. */
  touched?(animal: Animal<Mind>, contact: Readonly<Contact>): void;
}

const FIELDS = ['x', 'y', 'z', 'radius', 'colour', 'cover', 'spot'] as const;

/** One blob on a coat. `z` is the height of the animal's feet. */
export const BLOB_FIGURE: Figure<(typeof FIELDS)[number]> = defineFigure('coat-blob', FIELDS);
