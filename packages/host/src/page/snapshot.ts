import type { Snapshot } from '@splodge/kernel';
import { readPage } from '@splodge/page-file';

/** Files that go wherever their page goes. Like tiles, they never change, so snapshots share them. */
export type Attachments = Readonly<Record<string, Uint8Array>>;

/** A snapshot of the world, with what the host keeps beside it. */
export interface PageSnapshot extends Snapshot {
  readonly attachments?: Attachments;
  /** Its place in the `Recorder`. */
  readonly bookmark?: number;
  /** What stands on the paper. */
  readonly figures?: FigureSummary;
}

/** A world's draw list, boiled down. */
export interface FigureSummary {
  /** Of its numbers and not its figures, since one figure may hold a whole bed of seeds. */
  readonly count: number;
  readonly hash: string;
}

export function readSnapshot(bytes: Uint8Array): PageSnapshot {
  const { snapshot, attachments } = readPage(bytes);
  return { ...snapshot, attachments };
}
