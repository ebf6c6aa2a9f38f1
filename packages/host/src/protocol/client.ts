import type { Command } from '@splodge/kernel';
import type { Frame } from '@splodge/view';
import { type Clock, realClock } from '../loop/loop';
import { Watchdog } from '../recovery/watchdog';
import { isJournaled, Journal } from '../saving/journal';
import { PendingSaves } from '../saving/pending-saves';
import type { ClientOptions } from './client-options';
import type {
  Action,
  FromWorker,
  Questions,
  Save,
  TouchInput,
  ToWorker,
  UnsavedPage,
} from './messages';
import { OpenQuestions } from './open-questions';
import { Outbox } from './outbox';

/** Seconds of silence after which a worker has hung. A long time skip on an old tablet takes a few. */
export const PATIENCE = { world: 10, scribe: 60 };
/** Milliseconds between two reports of the journal while the page changes. A killed tab loses about this much. */
const JOURNAL_EVERY = 400;

type Ports = Pick<ClientOptions, 'world' | 'scribe'>;
/** What a new worker must be told again. */
type Setting = Extract<Action, { type: 'watch' | 'visible' | 'pause' | 'standing' }>;

/** The main thread's handle on a world that runs in a worker. */
export class Client {
  readonly journal = new Journal();
  private readonly outbox = new Outbox((batch) =>
    this.post({ type: 'batch', first: this.journal.next, ...batch }),
  );
  private readonly clock: Clock;
  private readonly questions = new OpenQuestions();
  private readonly settings = new Map<string, Setting>();
  private readonly worldWatch: Watchdog;
  private readonly saves: PendingSaves;
  /** There is none between a failure and `reconnect`. */
  private ports: Ports | undefined;
  private hasStarted = false;
  private isVisible = false;
  private isJournalDue = false;
  private undrawn = 0;
  private readonly spent: ArrayBuffer[] = [];

  constructor(private readonly options: ClientOptions) {
    const { clock = realClock } = options;
    this.clock = clock;
    this.worldWatch = new Watchdog(
      clock,
      PATIENCE.world,
      () => this.ping(),
      () => this.fail('the simulation stopped answering'),
    );
    this.saves = new PendingSaves(clock, PATIENCE.scribe, () =>
      this.fail('saving stopped answering', 'scribe'),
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
      this.add(this.questions.add({ name, resolve, reject }, input));
    });
  }

  /** Every frame so far is on the screen, so the worker may send more. */
  drawn(): void {
    for (; this.undrawn > 0; this.undrawn--) {
      const spent = this.spent.splice(0);
      this.ports?.world.postMessage({ type: 'drawn', spent }, { transfer: spent });
    }
  }

  /** Gives up the buffer of a patch's `bytes`, so that the worker need not make another. It goes with the next `drawn`. */
  recycle(buffer: ArrayBuffer): void {
    this.spent.push(buffer);
  }

  /** Stops listening to the world, and calls `onFailed`. Call it when a worker reports an error. */
  fail(reason: string, which: keyof Ports = 'world'): void {
    if (which === 'scribe') this.saves.noteLost();
    if (!this.ports) return;
    this.ports = undefined;
    this.worldWatch.stop();
    this.journal.noteLost(this.outbox.inFlight.length);
    this.outbox.hold();
    this.questions.rejectAll(reason);
    this.options.onFailed(reason, { hadStarted: this.hasStarted, wasPlaying: this.isVisible });
  }

  /** Resolves when every save that the world has sent so far has been stored, or has failed. */
  saved(): Promise<void> {
    return this.saves.saved();
  }

  /** Like `saved`, but it does not wait if only the page in hand is being saved. */
  filed(): Promise<void> {
    return this.saves.filed();
  }

  /** After a failure, goes on with new workers, from this page. */
  reconnect(ports: Ports, page: UnsavedPage): Promise<unknown> {
    this.connect(ports);
    const opened = new Promise((resolve, reject) => {
      const opening = this.questions.add({ name: 'resume', resolve, reject }, page);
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
      this.saves.noteWritten(async (isLast) => {
        const { kind, point, isAmended } = data;
        const isStored = await this.store(data);
        // A store that is nearly full may still have room for the page written whole.
        if (!isStored && isAmended && isLast() && ports === this.ports) {
          this.saves.noteOrdered(kind);
          scribe.postMessage({ type: 'save', kind, point });
        } else world.postMessage({ type: 'stored' });
      });
    });
    // Its answer shows that the worker has loaded, however slow the network was.
    this.post({ type: 'ping' });
  }

  /** Hands the journal to `onJournal` now. */
  reportJournal(): void {
    this.options.onJournal?.(this.journal.including(this.outbox.pending));
  }

  private async store(save: Save): Promise<boolean> {
    try {
      await this.options.onSave(save);
    } catch {
      // The journal goes on from the last save that was stored.
      return false;
    }
    if (save.kind === 'filed') return true;
    this.journal.noteStored(save.point);
    this.reportJournal();
    return true;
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

  /** Asks for a sign of life, if the world has work to do. */
  private ping(): boolean {
    if (!this.ports || !this.hasStarted || !(this.isVisible || this.questions.count > 0))
      return false;
    if (this.questions.mayTakeLong) this.worldWatch.noteAnswer();
    this.post({ type: 'ping' });
    return true;
  }

  private receive(message: FromWorker): void {
    const { options } = this;
    this.hasStarted = true;
    this.worldWatch.noteAnswer();
    this.worldWatch.wake();
    if (message.type === 'frame') this.show(message.frame, message.ticket);
    else if (message.type === 'answer') this.questions.answer(message);
    else if (message.type === 'save') {
      this.saves.noteOrdered(message.kind);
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
