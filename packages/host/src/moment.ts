import type { Snapshot } from '@splodge/kernel';
import { readPage } from '@splodge/page-file';

/** Files that go wherever their page goes. Like tiles, they never change, and moments share them. */
export type Attachments = Readonly<Record<string, Uint8Array>>;

/** A snapshot, with what the host keeps beside the world. */
export interface Moment extends Snapshot {
  readonly attachments?: Attachments;
  /** Its place in the `Recorder`. */
  readonly bookmark?: number;
}

export function readMoment(bytes: Uint8Array): Moment {
  const { snapshot, attachments } = readPage(bytes);
  return { ...snapshot, attachments };
}
