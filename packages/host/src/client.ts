import type { Command } from '@splodge/kernel';
import type { Frame } from '@splodge/view';
import { Outbox } from './outbox';
import type {
  FromScribe,
  FromWorker,
  Port,
  Questions,
  SaveKind,
  SaveOrder,
  TouchInput,
  ToWorker,
} from './protocol';

export interface ClientOptions {
  /** A worker that runs `serveWorld`, and another that runs `serveScribe`. */
  readonly world: Port<FromWorker, ToWorker>;
  readonly scribe: Port<FromScribe, SaveOrder>;
  /** Call `drawn` once it is on the screen. */
  onFrame(frame: Frame): void;
  /** Stores a `.splodge` file. Calls never overlap, and must not reject. */
  onSave(kind: SaveKind, bytes: Uint8Array): Promise<void>;
  onUndos?(count: number, redos: number): void;
  /** Another page, or an earlier moment, is about to take this one's place. What is sent now follows it. */
  onReplaced?(): void;
  /** A command was bad, and changed nothing. */
  onRefused?(reason: string): void;
  /** The world has stopped for good. Questions get no more answers. */
  onFailed(reason: string): void;
}

/** The main thread's handle on a world that runs in a worker. */
export class Client {
  private readonly outbox = new Outbox((batch) => this.post(batch));
  private readonly asked = new Map<number, (value: unknown, fault?: string) => void>();
  private lastId = 0;
  private undrawn = 0;
  private storing = Promise.resolve();

  constructor(private readonly options: ClientOptions) {
    options.world.addEventListener('message', ({ data }) => this.receive(data));
    options.scribe.addEventListener('message', ({ data: { kind, bytes } }) => {
      this.storing = this.storing
        .then(() => options.onSave(kind, bytes))
        .then(() => this.post({ type: 'stored' }));
    });
  }

  touch(touch: TouchInput): void {
    this.outbox.add({ type: 'touch', touch });
  }

  /** Takes back what these fingers did, if nothing else has been done since. */
  retract(fingers: readonly string[]): void {
    this.outbox.add({ type: 'retract', fingers });
  }

  /** Sends a command that is no undo of its own, such as a sensor's reading. */
  send(command: Command): void {
    this.outbox.add({ type: 'command', command });
  }

  /** Files the page, and then runs the command or, with none, starts a blank page. It is one undo. */
  changePage(command?: Command): void {
    this.outbox.add({ type: 'change-page', command });
    if (!command) this.options.onReplaced?.();
  }

  undo(): void {
    this.outbox.add({ type: 'undo' });
    this.options.onReplaced?.();
  }

  redo(): void {
    this.outbox.add({ type: 'redo' });
    this.options.onReplaced?.();
  }

  /** Frames carry these layers from now on, for overlays to read. */
  watch(layers: readonly string[]): void {
    this.outbox.add({ type: 'watch', layers });
  }

  /** A world that is not visible saves itself and then does no work. It starts so. */
  setVisible(isVisible: boolean): void {
    this.outbox.add({ type: 'visible', isVisible });
  }

  /** A paused world takes input and is drawn, but its time stands still. */
  setPaused(isPaused: boolean): void {
    this.outbox.add({ type: 'pause', isPaused });
  }

  /** The answer comes after all that was sent before has been done. */
  ask<Name extends keyof Questions>(
    name: Name,
    ...[input]: Parameters<Questions[Name]>
  ): Promise<ReturnType<Questions[Name]>> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.asked.set(id, (value, fault) => {
        if (fault === undefined) resolve(value as ReturnType<Questions[Name]>);
        else reject(new Error(fault));
      });
      this.outbox.add({ type: 'ask', id, name, input });
    });
  }

  /** Every frame so far is on the screen, so the worker may send more. */
  drawn(): void {
    for (; this.undrawn > 0; this.undrawn--) this.post({ type: 'drawn' });
  }

  private receive(message: FromWorker): void {
    const { options } = this;
    if (message.type === 'frame') {
      this.undrawn++;
      options.onFrame(message.frame);
    } else if (message.type === 'answer') {
      this.asked.get(message.id)?.(message.value, message.fault);
      this.asked.delete(message.id);
    } else if (message.type === 'save') {
      options.scribe.postMessage(message, { transfer: [message.changes.bytes.buffer] });
    } else if (message.type === 'batch-done') this.outbox.noteDone();
    else if (message.type === 'undos') options.onUndos?.(message.count, message.redos);
    else if (message.type === 'refused') options.onRefused?.(message.reason);
    else options.onFailed(message.reason);
  }

  private post(message: ToWorker): void {
    this.options.world.postMessage(message);
  }
}
