import type { Command } from '@splodge/kernel';
import type { Frame } from '@splodge/view';
import { type Clock, realClock } from '../loop/loop';
import { Watchdog } from '../recovery/watchdog';
import { isJournaled, Journal } from '../saving/journal';
import type {
  Action,
  FromWorker,
  JournalEntry,
  Port,
  Questions,
  Save,
  SaveOrder,
  TouchInput,
  ToWorker,
  UnsavedPage,
} from './messages';
import { Outbox } from './outbox';

/** Seconds of silence after which a worker has hung. A long time skip on an old tablet takes a few. */
export const PATIENCE = { world: 10, scribe: 60 };
/** Milliseconds between two reports of the journal while the page changes. A killed tab loses about this much. */
const JOURNAL_EVERY = 400;
/** These questions take as long as their asker chooses, so they are never taken for a hang. */
const OPEN_ENDED: readonly (keyof Questions)[] = ['play', 'step'];

/** What a question is rejected with when the world stops before it has answered. */
export class WorldStopped extends Error {}

export interface Failure {
  /** The world's worker had loaded, and had set its plugins up. */
  readonly hadStarted: boolean;
  /** The world was visible, and so its clock was running. */
  readonly wasPlaying: boolean;
}

type Ports = Pick<ClientOptions, 'world' | 'scribe'>;
/** What a new worker must be told again. */
type Setting = Extract<Action, { type: 'watch' | 'visible' | 'pause' | 'standing' }>;

interface Asked {
  readonly name: keyof Questions;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

export interface ClientOptions {
  /** A worker that runs `serveWorld`, and another that runs `serveScribe`. */
  readonly world: Port<FromWorker, ToWorker>;
  readonly scribe: Port<Save, SaveOrder>;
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

/** The main thread's handle on a world that runs in a worker. */
export class Client {
  readonly journal = new Journal();
  private readonly outbox = new Outbox((batch) =>
    this.post({ type: 'batch', first: this.journal.next, ...batch }),
  );
  private readonly clock: Clock;
  private readonly asked = new Map<number, Asked>();
  private readonly settings = new Map<string, Setting>();
  private readonly worldWatch: Watchdog;
  private readonly scribeWatch: Watchdog;
  /** There is none between a failure and `reconnect`. */
  private ports: Ports | undefined;
  private hasStarted = false;
  private isVisible = false;
  private isJournalDue = false;
  private lastId = 0;
  private undrawn = 0;
  private unwritten = 0;
  /** A page has been sent to the gallery since `filed` last waited. */
  private isFiling = false;
  private readonly onWritten: (() => void)[] = [];
  private storing = Promise.resolve();

  constructor(private readonly options: ClientOptions) {
    const { clock = realClock } = options;
    this.clock = clock;
    this.worldWatch = new Watchdog(
      clock,
      PATIENCE.world,
      () => this.ping(),
      () => this.fail('the simulation stopped answering'),
    );
    this.scribeWatch = new Watchdog(
      clock,
      PATIENCE.scribe,
      () => this.unwritten > 0,
      () => this.fail('saving stopped answering', 'scribe'),
    );
    this.connect(options);
  }

  /** The number that the next action will have in a save's `point`. */
  get actionsSent(): number {
    return this.journal.next + this.outbox.pending.length;
  }

  touch(touch: TouchInput): void {
    this.add({ type: 'touch', touch }, touch.phase === 'up' || touch.phase === 'cancel');
    if (touch.phase === 'down') this.options.onTouched?.();
  }

  /** Takes back what these fingers did, and leaves other fingers' marks. */
  retract(fingers: readonly string[]): void {
    this.add({ type: 'retract', fingers });
  }

  /** Sends a command that is no undo of its own, such as a sensor's reading. */
  send(command: Command): void {
    this.add({ type: 'command', command }, false);
  }

  /** Sends a command that is one undo. */
  sendUndoable(command: Command): void {
    this.add({ type: 'undoable', command });
  }

  /** Files the page, and then runs the command or, with none, starts a blank page. It is one undo. */
  changePage(command?: Command): void {
    this.add({ type: 'change-page', command });
    if (!command) this.options.onReplaced?.();
  }

  /** Starts a blank page, and runs the command on it. After a blank page it is no undo of its own. */
  startPage(command: Command): void {
    this.add({ type: 'start-page', command });
    this.options.onReplaced?.();
  }

  undo(): void {
    this.add({ type: 'undo' });
    this.options.onReplaced?.();
  }

  redo(): void {
    this.add({ type: 'redo' });
    this.options.onReplaced?.();
  }

  /** Frames carry these layers from now on, for overlays to read. */
  watch(layers: readonly string[]): void {
    this.set({ type: 'watch', layers });
  }

  /** A world that is not visible saves itself and then does no work. It starts so. */
  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.set({ type: 'visible', isVisible });
  }

  /** Sends a command now, and again after every undo or change of page. It replaces any of the same type. */
  keepSending(command: Command): void {
    this.set({ type: 'standing', command }, `standing ${command.do}`);
  }

  /** A paused world takes input and is drawn, but its time stands still. */
  setPaused(isPaused: boolean): void {
    this.set({ type: 'pause', isPaused });
  }

  /** The answer comes after all that was sent before has been done. */
  ask<Name extends keyof Questions>(
    name: Name,
    ...[input]: Parameters<Questions[Name]>
  ): Promise<ReturnType<Questions[Name]>> {
    return new Promise((resolve, reject) => {
      this.add(this.question({ name, resolve, reject }, input));
    });
  }

  /** Every frame so far is on the screen, so the worker may send more. */
  drawn(): void {
    for (; this.undrawn > 0; this.undrawn--) this.post({ type: 'drawn' });
  }

  /** Stops listening to the world, and calls `onFailed`. Call it when a worker reports an error. */
  fail(reason: string, which: keyof Ports = 'world'): void {
    if (which === 'scribe') this.noteWritten(this.unwritten);
    if (!this.ports) return;
    this.ports = undefined;
    this.worldWatch.stop();
    this.journal.noteLost(this.outbox.inFlight.length);
    this.outbox.hold();
    for (const { reject } of this.asked.values()) reject(new WorldStopped(reason));
    this.asked.clear();
    this.options.onFailed(reason, { hadStarted: this.hasStarted, wasPlaying: this.isVisible });
  }

  /** Resolves when every save that the world has sent so far has been stored, or has failed. */
  async saved(): Promise<void> {
    if (this.unwritten > 0) {
      await new Promise<void>((resolve) => {
        this.onWritten.push(resolve);
      });
    }
    await this.storing;
  }

  /** Like `saved`, but it does not wait if only the page in hand is being saved. */
  async filed(): Promise<void> {
    if (this.isFiling) await this.saved();
    if (this.unwritten === 0) this.isFiling = false;
  }

  /** After a failure, goes on with new workers, from this page. */
  reconnect(ports: Ports, page: UnsavedPage): Promise<unknown> {
    this.connect(ports);
    const opened = new Promise((resolve, reject) => {
      const opening = this.question({ name: 'resume', resolve, reject }, page);
      this.outbox.resume([opening, ...this.settings.values()]);
    });
    this.options.onUndos?.(0, 0);
    this.options.onReplaced?.();
    return opened;
  }

  private connect({ world, scribe }: Ports): void {
    const ports = { world, scribe };
    this.ports = ports;
    this.hasStarted = false;
    this.undrawn = 0;
    world.addEventListener('message', ({ data }) => {
      if (ports === this.ports) this.receive(data);
    });
    scribe.addEventListener('message', ({ data }) => {
      this.storing = this.storing
        .then(() => this.store(data))
        .then(() => world.postMessage({ type: 'stored' }));
      this.noteWritten(1);
    });
    // Its answer shows that the worker has loaded, however slow the network was.
    this.post({ type: 'ping' });
  }

  /** Hands the journal to `onJournal` now. */
  reportJournal(): void {
    this.options.onJournal?.(this.journal.including(this.outbox.pending));
  }

  private async store(save: Save): Promise<void> {
    try {
      await this.options.onSave(save);
    } catch {
      // The journal goes on from the last save that was stored.
      return;
    }
    if (save.kind === 'filed') return;
    this.journal.noteStored(save.point);
    this.reportJournal();
  }

  /** A finished piece of work goes into the journal at once, since the tab may close at any moment. */
  private add(action: Action, isFinished = true): void {
    this.outbox.add(action);
    if (!isJournaled(action)) return;
    if (isFinished) this.reportJournal();
    this.reportJournalSoon();
  }

  /** The journal is reported when the worker answers this `idle`, which tells how much time has passed. */
  private reportJournalSoon(): void {
    if (this.isJournalDue || !this.options.onJournal) return;
    this.isJournalDue = true;
    this.clock.after(JOURNAL_EVERY, () => {
      this.isJournalDue = false;
      if (this.ports) this.outbox.add({ type: 'idle' });
    });
  }

  private noteDone(waits: readonly number[]): void {
    const actions = this.outbox.inFlight;
    this.journal.noteDone(actions, waits);
    this.outbox.noteDone();
    if (actions.some(({ type }) => type === 'idle')) this.reportJournal();
  }

  private set(setting: Setting, name: string = setting.type): void {
    this.settings.set(name, setting);
    this.outbox.add(setting);
  }

  private question(asked: Asked, input: unknown): Action {
    this.asked.set(++this.lastId, asked);
    return { type: 'ask', id: this.lastId, name: asked.name, input };
  }

  /** Asks for a sign of life, if the world has work to do. */
  private ping(): boolean {
    if (!this.ports || !this.hasStarted || !(this.isVisible || this.asked.size > 0)) return false;
    const names = [...this.asked.values()].map(({ name }) => name);
    if (names.some((name) => OPEN_ENDED.includes(name))) this.worldWatch.noteAnswer();
    this.post({ type: 'ping' });
    return true;
  }

  private noteWritten(count: number): void {
    this.unwritten = Math.max(0, this.unwritten - count);
    this.scribeWatch.noteAnswer();
    if (this.unwritten === 0) for (const resolve of this.onWritten.splice(0)) resolve();
  }

  private receive(message: FromWorker): void {
    const { options } = this;
    this.hasStarted = true;
    this.worldWatch.noteAnswer();
    this.worldWatch.wake();
    if (message.type === 'frame') this.show(message.frame, message.ticket);
    else if (message.type === 'answer') {
      const asked = this.asked.get(message.id);
      this.asked.delete(message.id);
      if (message.fault === undefined) asked?.resolve(message.value);
      else asked?.reject(new Error(message.fault));
    } else if (message.type === 'save') {
      this.unwritten++;
      this.isFiling ||= message.kind === 'filed';
      this.scribeWatch.wake();
      this.ports?.scribe.postMessage(message, { transfer: [message.changes.bytes.buffer] });
    } else if (message.type === 'batch-done') this.noteDone(message.waits);
    else if (message.type === 'undos') options.onUndos?.(message.count, message.redos);
    else if (message.type === 'refused') options.onRefused?.(message.reason);
    else if (message.type === 'steady') options.onSteady?.();
    else if (message.type === 'failed') this.fail(message.reason);
  }

  private show(frame: Frame, ticket: number | undefined): void {
    const { options, ports } = this;
    this.undrawn++;
    this.reportJournalSoon();
    options.onFrame(frame);
    if (ticket === undefined) return;
    options.onStillWanted?.((jpeg) => {
      if (ports === this.ports) this.outbox.add({ type: 'still', ticket, jpeg });
    });
  }

  private post(message: ToWorker): void {
    if (message.type === 'batch') this.worldWatch.wake();
    this.ports?.world.postMessage(message);
  }
}
