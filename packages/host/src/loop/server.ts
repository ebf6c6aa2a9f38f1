import { InputError, STEPS_PER_SECOND, World, type WorldOptions } from '@splodge/kernel';
import { Framer, transferablesOf } from '../frames/framer';
import { PageEditor } from '../page/editor';
import { LivePage } from '../page/live-page';
import { createAnswers } from '../protocol/answers';
import type { Action, Batch, FromWorker, Port, Questions, ToWorker } from '../protocol/messages';
import { Autosave } from '../saving/autosave';
import { isJournaled } from '../saving/journal';
import { Chores } from './chores';
import { type Clock, Loop, realClock } from './loop';

export interface ServeOptions extends WorldOptions {
  readonly clock?: Clock;
}

/** One frame being drawn and one on its way. Until one is drawn, changes gather into the next. */
export const MOST_UNDRAWN = 2;
/** A finger that has just come down may jump that queue, while it is shorter than this. */
const MOST_UNDRAWN_FOR_A_TOUCH = 6;
/** A tick that has this many steps to take is late. Two may be no more than an uneven timer. */
const LATE_FROM = 3;
/** Steps without a fault, after which the page that was opened counts as sound. */
export const STEADY_AFTER: number = 10 * STEPS_PER_SECOND;
/** These replay other fingers' strokes, whose sounds have been heard already. */
const REPLAYING: readonly Action['type'][] = ['undo', 'redo', 'retract'];

/** Runs a world for a `Client`. Its clock starts when the client first says that it is visible. */
export function serveWorld(port: Port<ToWorker, FromWorker>, options: ServeOptions): void {
  const server = new Server(port, options);
  port.addEventListener('message', ({ data }) => server.receive(data));
}

class Server {
  private readonly page: LivePage;
  private readonly framer: Framer;
  private readonly autosave: Autosave;
  private readonly editor: PageEditor;
  private readonly answers: Questions;
  private readonly loop: Loop;
  private readonly chores: Chores;
  private readonly clock: Clock;
  /** The client sends no other until this is done. */
  private batch: Batch | undefined;
  /** One for each action of the batch that has been done. */
  private waits: number[] = [];
  /** The actions done in all, and the steps since the last one that goes in the journal. */
  private readonly point = { actions: 0, waited: 0 };
  private undrawn = 0;
  private told = { count: 0, redos: 0 };
  private stepsRun = 0;
  /** The step in which the latest finger came down, until a frame has shown what the next one made of it. */
  private touchedAt: number | undefined;
  private isPaused = false;
  private hasFailed = false;

  constructor(
    private readonly port: Port<ToWorker, FromWorker>,
    { clock = realClock, ...options }: ServeOptions,
  ) {
    const world = new World(options);
    const framer = new Framer(world);
    const page = new LivePage(world, options.seed);
    this.autosave = new Autosave(
      page,
      clock,
      () => ({ ...this.point }),
      (order) => this.post(order, [order.changes.bytes.buffer]),
    );
    const editor = new PageEditor(page, this.autosave);
    this.answers = createAnswers({
      options,
      page,
      editor,
      framer,
      clock,
      step: () => {
        this.step();
        this.autosave.noteChange();
      },
      onReplayStep: () => this.post({ type: 'pong' }),
    });
    [this.framer, this.page, this.editor, this.clock] = [framer, page, editor, clock];
    this.chores = new Chores(clock, [
      () => page.queue.processSlice(),
      () => this.autosave.tick(),
      () => editor.history.tidy(),
    ]);
    this.loop = new Loop(clock, (steps) => this.guard(this.tick, steps));
  }

  receive(message: ToWorker): void {
    if (message.type === 'drawn') {
      this.undrawn--;
      for (const buffer of message.spent) this.framer.recycle(buffer);
    } else if (message.type === 'stored') this.autosave.noteStored();
    else if (message.type === 'ping') this.post({ type: 'pong' });
    else this.guard(this.begin, message);
  }

  /** A world that has thrown may be half way through a step, so it is neither run nor saved again. */
  private guard<Input>(work: (input: Input) => void, input: Input): void {
    if (this.hasFailed) return;
    try {
      work.call(this, input);
    } catch (error) {
      this.hasFailed = true;
      this.loop.stop();
      // The saves that are waiting were taken before the fault.
      this.autosave.drain();
      this.post({ type: 'failed', reason: String(error) });
    }
  }

  private step(): void {
    const start = this.clock.now();
    this.editor.step();
    this.autosave.noteStep(this.clock.now() - start);
    this.point.waited++;
  }

  private tick(steps: number): void {
    for (let i = 0; i < steps && !this.isPaused && this.loop.isRunning; i++) {
      this.step();
      if (++this.stepsRun === STEADY_AFTER) this.post({ type: 'steady' });
      this.work();
    }
    this.sendFrame(steps >= LATE_FROM);
    this.chores.doSome(steps);
    this.tellUndos();
  }

  private sendFrame(isLate: boolean): void {
    const owesTouch = this.touchedAt !== undefined && this.touchedAt < this.stepsRun;
    if (this.undrawn >= (owesTouch ? MOST_UNDRAWN_FOR_A_TOUCH : MOST_UNDRAWN)) return;
    if (owesTouch) this.touchedAt = undefined;
    const frame = this.framer.take(isLate);
    if (!frame) return;
    this.undrawn++;
    this.autosave.noteMovement();
    this.post({ type: 'frame', frame, ticket: this.page.ticketFor(frame) }, transferablesOf(frame));
  }

  private tellUndos(): void {
    const { undoCount: count, redoCount: redos } = this.editor.history;
    if (count === this.told.count && redos === this.told.redos) return;
    this.told = { count, redos };
    this.post({ type: 'undos', count, redos });
  }

  private begin(batch: Batch): void {
    this.batch = batch;
    this.waits = [];
    this.point.actions = batch.first;
    this.work();
  }

  private work(): void {
    if (!this.batch) return;
    const { waits, point } = this;
    const { actions, fingers } = this.batch;
    while (waits.length < actions.length) {
      const action = actions[waits.length];
      if (this.needsAStep(action)) return;
      waits.push(point.waited);
      point.actions++;
      if (isJournaled(action)) point.waited = 0;
      this.attempt(action);
    }
    this.batch = undefined;
    this.editor.vouch(fingers);
    if (!this.loop.isRunning) this.autosave.flushDue();
    this.tellUndos();
    this.post({ type: 'batch-done', waits });
  }

  /** The quickest tap still lasts one step, or a tool that works while held would leave no mark. */
  private needsAStep(action: Action): boolean {
    if (this.isPaused || !this.loop.isRunning) return false;
    if (action.type !== 'touch' || action.touch.phase !== 'up') return false;
    const { gestures } = this.page.world;
    return gestures.some(({ finger, age }) => finger === action.touch.finger && !age);
  }

  private attempt(action: Action): void {
    try {
      this.act(action);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (action.type === 'ask') this.post({ type: 'answer', id: action.id, fault: error.message });
      else this.post({ type: 'refused', reason: error.message });
    }
  }

  private act(action: Action): void {
    if (action.type === 'watch') this.framer.watch(action.layers);
    else if (action.type === 'still') this.keepStill(action.ticket, action.jpeg);
    else if (action.type === 'pause') this.isPaused = action.isPaused;
    else if (action.type === 'visible') this.show(action.isVisible);
    else if (action.type === 'ask') {
      const value = this.answers[action.name](action.input as never);
      this.post({ type: 'answer', id: action.id, value });
    } else {
      this.editor.edit(action);
      if (REPLAYING.includes(action.type)) this.framer.dropSounds();
      if (action.type !== 'touch' || action.touch.phase !== 'down') return;
      this.touchedAt = this.stepsRun;
      // A new stroke's snapshot is slow work enough for one tick.
      this.chores.putOff();
    }
  }

  /** The journal has no stills, so one is saved as a touch is. */
  private keepStill(ticket: number, jpeg: Uint8Array): void {
    if (this.page.keepStill(ticket, jpeg)) this.autosave.noteChange();
  }

  private show(isVisible: boolean): void {
    if (isVisible) this.loop.start();
    else {
      this.loop.stop();
      this.autosave.flush();
    }
  }

  private post(message: FromWorker, transfer: Transferable[] = []): void {
    this.port.postMessage(message, { transfer });
  }
}
