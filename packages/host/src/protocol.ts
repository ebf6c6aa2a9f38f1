import type { Command, Look, Rect } from '@splodge/kernel';
import type { Scene } from '@splodge/scene';
import type { Frame } from '@splodge/view';
import type { Changes } from './changes';
import type { Recording } from './recorder';

/** What a finger holds when it comes down. */
export interface Holding {
  readonly tool: string;
  readonly with?: string;
  readonly colour?: string;
  readonly size?: number;
  /** The tool acts on the whole page, so the page is filed first. The world is not told this. */
  readonly wholePage?: boolean;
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
  /** It was made in an upright window, so it is seen a quarter turn clockwise. */
  readonly isTurned: boolean;
}

/** What the worker can be asked, and what it answers. An `InputError` comes back as a rejection. */
export interface Questions {
  /** Replaces the page with a `.splodge` file. If that cannot be read, nothing changes. */
  open(bytes: Uint8Array): void;
  /** Like `open`, for a filed page: it files the one in hand, and is one undo. */
  swap(bytes: Uint8Array): void;
  /** A filed page has been deleted, so the page in hand may now be its own only copy. */
  forgetFiling(): void;
  /** A `.splodge` file of a page, with this thumbnail in it. */
  write(page: PageToWrite): Uint8Array;
  /** A whole frame of the page in a `.splodge` file or, with none, of the page in hand. */
  picture(bytes?: Uint8Array): Frame;
  /** Of the page in a `.splodge` file or, with none, of the page in hand. */
  keepsakes(bytes?: Uint8Array): Keepsakes;
  /** The last one to two minutes of what led to the page in hand, for a bug report. */
  lastMinute(): Recording;
  /** Plays a scene to its end at once, on the page as it is. */
  play(scene: Scene): void;
  step(count: number): void;
  hash(): string;
  look(rect?: Rect): Pick<Look, 'things' | 'readings' | 'ledger'>;
  status(): Status;
}

/** The worker carries these out in the order that they were sent. */
export type Action =
  | { readonly type: 'touch'; readonly touch: TouchInput }
  /** These fingers were a palm: take back what they did. */
  | { readonly type: 'retract'; readonly fingers: readonly string[] }
  | { readonly type: 'command'; readonly command: Command }
  /** Files the page, and then runs the command or, with none, starts a blank page. It is one undo. */
  | { readonly type: 'change-page'; readonly command?: Command }
  | { readonly type: 'undo' }
  | { readonly type: 'redo' }
  | { readonly type: 'watch'; readonly layers: readonly string[] }
  | { readonly type: 'visible'; readonly isVisible: boolean }
  | { readonly type: 'turn'; readonly isTurned: boolean }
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
  readonly actions: readonly Action[];
  /** The fingers that are on the glass once these are done. Any other is let go. */
  readonly fingers: readonly string[];
}

/** 'open' replaces the save of the page in hand; 'filed' is a copy to keep for good. */
export type SaveKind = 'open' | 'filed';

export interface SaveOrder {
  readonly type: 'save';
  readonly kind: SaveKind;
  readonly changes: Changes;
}

export type ToWorker =
  Batch | { readonly type: 'drawn' } | { readonly type: 'stored' } | { readonly type: 'ping' };

export type FromWorker =
  /** With a ticket, the film wants a still of it. */
  | { readonly type: 'frame'; readonly frame: Frame; readonly ticket?: number }
  | { readonly type: 'pong' }
  /** The world has run for a while since it started, and nothing has gone wrong. */
  | { readonly type: 'steady' }
  | { readonly type: 'batch-done' }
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

export interface FromScribe {
  readonly kind: SaveKind;
  readonly bytes: Uint8Array;
}

/** Either end of a worker: a `Worker`, a worker's own scope, or a `MessagePort`. */
export interface Port<In, Out> {
  postMessage(message: Out, options?: { transfer: Transferable[] }): void;
  addEventListener(type: 'message', listener: (event: { data: In }) => void): void;
}
