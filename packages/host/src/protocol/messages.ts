import type { Command, Creation, Look, Probe, Rect, ThingReport } from '@splodge/kernel';
import type { Scene } from '@splodge/scene';
import type { Frame } from '@splodge/view';
import type { Changes } from '../page/changes';
import type { PageIdentity } from '../page/identity';
import type { Recording } from '../recovery/recorder';

/** What a finger holds when it comes down. */
export interface Holding {
  readonly tool: string;
  readonly with?: string;
  readonly colour?: string;
  readonly size?: number;
  /** It has come from a shelf, so it brings a new thing and does not pick up one that is there. */
  readonly slidOn?: boolean;
  /** The tool acts on the whole page, so the page is filed first. The world is not told this. */
  readonly wholePage?: boolean;
  /** The page lies turned on the screen. It remembers which way up most of its strokes were made. */
  readonly isTurned?: boolean;
}

/** The fields of a `touch` command. */
export interface TouchInput extends Partial<Holding> {
  readonly phase: 'down' | 'move' | 'up' | 'cancel';
  readonly finger: string;
  readonly x?: number;
  readonly y?: number;
  /** The event's own time stamp, in seconds. */
  readonly time?: number;
  readonly force?: number;
}

export interface Status {
  readonly steps: number;
  /** How many undos are left, and about how many bytes they and the redos hold. */
  readonly undos: number;
  readonly undoBytes: number;
  /** The fingers that have a gesture. */
  readonly fingers: readonly string[];
}

export interface PageFile extends PageIdentity {
  /** A `.splodge` file. */
  readonly bytes: Uint8Array;
}

export interface SavedPage {
  /** A `.splodge` file. With none, it is a blank page. */
  readonly bytes?: Uint8Array;
  /** The picture's id, if it is not to be the one in the file. */
  readonly id?: string;
  /** Where the app keeps the file. A stored journal holds this in place of the bytes. */
  readonly key?: number;
}

/** A save, and what was done after it. */
export interface UnsavedPage extends SavedPage {
  readonly journal?: readonly JournalEntry[];
}

export interface PageToWrite {
  /** A `.splodge` file. The default is the page in hand. */
  readonly bytes?: Uint8Array;
  /** A PNG. */
  readonly thumbnail?: Uint8Array;
}

/** What is kept with a page, beside its world. */
export interface Keepsakes {
  /** Its film: JPEGs of the unturned page, oldest first. */
  readonly stills: readonly Uint8Array[];
  /** Whether most of it was made in an upright window, a quarter turn clockwise. There may be no telling. */
  readonly isTurned: boolean | undefined;
}

/** What the worker can be asked, and what it answers. An `InputError` comes back as a rejection. */
export interface Questions {
  /** Replaces the page with a `.splodge` file. If that cannot be read, nothing changes. */
  open(bytes: Uint8Array): void;
  /** Like `open`, and then replays the journal. */
  resume(page: UnsavedPage): void;
  /** Like `open`, for a filed page: it files the one in hand, and is one undo. */
  swap(page: SavedPage): void;
  /** The picture with this id has been deleted, so it leaves the hand, and undo will not bring it back. */
  forget(id: string): void;
  /** Of the page in a `.splodge` file, which must be playable, or, with none, of the page in hand. */
  identify(bytes?: Uint8Array): PageIdentity;
  /** Whether the page in a `.splodge` file or, with none, the page in hand has nothing of the child's. */
  isBlank(bytes?: Uint8Array): boolean;
  /** The pages that another tab's journal leads to. The page in hand is left alone. */
  rebuild(page: UnsavedPage): PageFile[];
  /** A `.splodge` file of a page, with this thumbnail in it. */
  write(page: PageToWrite): Uint8Array;
  /** A save as an ordinary `.splodge` file, with no amendment, for use outside the app. */
  whole(bytes: Uint8Array): Uint8Array;
  /** A new picture: a blank page on which the command has run. It is neither logged nor journaled, so it may be huge. */
  compose(command: Command): PageFile;
  /** A whole frame of the page in a `.splodge` file or, with none, of the page in hand. */
  picture(bytes?: Uint8Array): Frame;
  /** Of the page in a `.splodge` file or, with none, of the page in hand. */
  keepsakes(bytes?: Uint8Array): Keepsakes;
  /** The last one to two minutes of what led to the page in hand, for a bug report. */
  lastMinute(): Recording;
  /** Plays a scene to its end at once, on the page as it is. */
  play(scene: Scene): void;
  /** What brings the thing with this id to another page, after its `CREATED` event. */
  creation(id: string): Creation | undefined;
  step(count: number): void;
  hash(): string;
  look(rect?: Rect): Pick<Look, 'things' | 'readings' | 'ledger'>;
  /** Every thing and animal. Unlike `look`, it is cheap enough to ask during play. */
  things(): ThingReport[];
  probe(at: Pick<Probe, 'x' | 'y'>): Probe;
  status(): Status;
}

/** The worker carries these out in the order that they were sent. */
export type Action =
  | { readonly type: 'touch'; readonly touch: TouchInput }
  /** These fingers were a palm: take back what they did. */
  | { readonly type: 'retract'; readonly fingers: readonly string[] }
  | { readonly type: 'command'; readonly command: Command }
  /** A command that is one undo. */
  | { readonly type: 'undoable'; readonly command: Command }
  /** Files the page, and then runs the command or, with none, starts a blank page. It is one undo. */
  | { readonly type: 'change-page'; readonly command?: Command }
  /** Starts a blank page, and runs the command on it. After a blank page it is no undo of its own. */
  | { readonly type: 'start-page'; readonly command: Command }
  | { readonly type: 'undo' }
  | { readonly type: 'redo' }
  | { readonly type: 'watch'; readonly layers: readonly string[] }
  | { readonly type: 'visible'; readonly isVisible: boolean }
  /** A command that is sent again after every undo or change of page. */
  | { readonly type: 'standing'; readonly command: Command }
  /** Does nothing. It puts the time that has passed into the journal. */
  | { readonly type: 'idle' }
  | { readonly type: 'still'; readonly ticket: number; readonly jpeg: Uint8Array }
  | { readonly type: 'pause'; readonly isPaused: boolean }
  | {
      readonly type: 'ask';
      readonly id: number;
      readonly name: keyof Questions;
      readonly input: unknown;
    };

export interface Batch {
  readonly type: 'batch';
  /** The number of its first action, counting all that the client has sent. */
  readonly first: number;
  readonly actions: readonly Action[];
  /** The fingers that are on the glass once these are done. Any other is let go. */
  readonly fingers: readonly string[];
}

/** 'open' replaces the save of the page in hand; 'filed' is a copy to keep for good. */
export type SaveKind = 'open' | 'filed';

export interface SaveOrder {
  readonly type: 'save';
  readonly kind: SaveKind;
  readonly point: SavePoint;
  readonly changes: Changes;
}

/** An order with no changes is for the last save again, written whole. */
export type ToScribe = SaveOrder | (Omit<SaveOrder, 'changes'> & { readonly changes?: undefined });

/** One action that changed the page, `wait` steps after the one before. */
export interface JournalEntry {
  /** Its place among all the actions that this client has sent. */
  readonly number: number;
  readonly wait: number;
  readonly action: Action;
}

/** Where a save stands in the journal: after so many actions, and so many steps after the last entry. */
export interface SavePoint {
  readonly actions: number;
  readonly waited: number;
}

export type ToWorker =
  | Batch
  | { readonly type: 'drawn'; readonly spent: readonly ArrayBuffer[] }
  | { readonly type: 'stored' }
  | { readonly type: 'ping' };

export type FromWorker =
  /** A frame with a ticket is one that the film wants a still of. */
  | { readonly type: 'frame'; readonly frame: Frame; readonly ticket?: number }
  | { readonly type: 'pong' }
  /** The world has run for a while since it started, and nothing has gone wrong. */
  | { readonly type: 'steady' }
  /** For each action, the steps that had passed since the last one in the journal. */
  | { readonly type: 'batch-done'; readonly waits: readonly number[] }
  | { readonly type: 'undos'; readonly count: number; readonly redos: number }
  | {
      readonly type: 'answer';
      readonly id: number;
      readonly value?: unknown;
      readonly fault?: string;
    }
  /** A command was bad, and changed nothing. */
  | { readonly type: 'refused'; readonly reason: string }
  /** The world has stopped for good. */
  | { readonly type: 'failed'; readonly reason: string }
  | SaveOrder;

export interface Save extends PageFile {
  readonly kind: SaveKind;
  readonly point: SavePoint;
  /** It is up to twice as long as it need be. If `onSave` rejects it, it comes again, written whole. */
  readonly isAmended?: boolean;
}

/** Either end of a worker: a `Worker`, a worker's own scope, or a `MessagePort`. */
export interface Port<In, Out> {
  postMessage(message: Out, options?: { transfer: Transferable[] }): void;
  addEventListener(type: 'message', listener: (event: { data: In }) => void): void;
}
