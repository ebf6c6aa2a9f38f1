import type { Frame } from '@splodge/view';
import type { Clock } from '../loop/loop';
import type { FromWorker, JournalEntry, Port, Save, ToScribe, ToWorker } from './messages';

export interface Failure {
  /** The world's worker had loaded, and had set its plugins up. */
  readonly hadStarted: boolean;
  /** The world was visible, and so its clock was running. */
  readonly wasPlaying: boolean;
}

export interface ClientOptions {
  /** A worker that runs `serveWorld`, and another that runs `serveScribe`. */
  readonly world: Port<FromWorker, ToWorker>;
  readonly scribe: Port<Save, ToScribe>;
  /** Call `drawn` once it is on the screen. */
  onFrame(frame: Frame): void;
  /** Stores a `.splodge` file, and rejects if it cannot. Calls never overlap. */
  onSave(save: Save): Promise<void>;
  /** Stores what has been done since the last stored save. It must finish before it returns. */
  onJournal?(entries: readonly JournalEntry[]): void;
  onUndos?(count: number, redos: number): void;
  /** Another page, or an earlier state of this one, is about to take this one's place. What is sent now follows it. */
  onReplaced?(): void;
  /** A command was bad, and changed nothing. */
  onRefused?(reason: string): void;
  /** The page's film wants a small JPEG of the frame that has just come, once it has been drawn. */
  onStillWanted?(keep: (jpeg: Uint8Array) => void): void;
  /** A finger has come down. */
  onTouched?(): void;
  /** The world has run for ten seconds since its worker started. */
  onSteady?(): void;
  /** The world has thrown, died or hung. Whatever is sent from now on waits for `reconnect`. */
  onFailed(reason: string, failure: Failure): void;
  readonly clock?: Clock;
}
