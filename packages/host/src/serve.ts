import { InputError, STEPS_PER_SECOND, World, type WorldOptions } from '@splodge/kernel';
import { Autosave } from './autosave';
import { Desk } from './desk';
import { Framer, transferablesOf } from './framer';
import { type Clock, Loop, realClock } from './loop';
import { PageInHand } from './page-in-hand';
import { pictureOf } from './picture';
import type { Action, Batch, FromWorker, Port, Questions, TouchInput, ToWorker } from './protocol';

export interface ServeOptions extends WorldOptions {
  readonly clock?: Clock;
}

/** One frame being drawn and one on its way. Until one is drawn, changes gather into the next. */
export const MOST_UNDRAWN = 2;
/** A finger that has just come down may jump that queue, while it is shorter than this. */
const MOST_UNDRAWN_FOR_A_TOUCH = 6;
/** Steps without a fault, after which the page that was opened counts as sound. */
export const STEADY_AFTER: number = 10 * STEPS_PER_SECOND;

/** Runs a world for a `Client`. Its clock starts when the client first says that it is visible. */
export function serveWorld(port: Port<ToWorker, FromWorker>, options: ServeOptions): void {
  const server = new Server(port, options);
  port.addEventListener('message', ({ data }) => server.receive(data));
}

class Server {
  private readonly world: World;
  private readonly page: PageInHand;
  private readonly framer: Framer;
  private readonly autosave: Autosave;
  private readonly desk: Desk;
  private readonly loop: Loop;
  private readonly options: WorldOptions;
  /** The client sends no other until this is done. */
  private batch: Batch | undefined;
  private done = 0;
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
    this.options = options;
    this.world = new World(options);
    this.framer = new Framer(this.world);
    this.page = new PageInHand(this.world, options.seed);
    this.autosave = new Autosave(this.page, clock, (order) =>
      this.post(order, [order.changes.bytes.buffer]),
    );
    this.desk = new Desk(this.page, this.autosave);
    this.loop = new Loop(clock, (steps) => this.guard(this.tick, steps));
  }

  receive(message: ToWorker): void {
    if (message.type === 'drawn') this.undrawn--;
    else if (message.type === 'stored') this.autosave.noteStored();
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
      // These were taken while all was well.
      this.autosave.drain();
      this.post({ type: 'failed', reason: String(error) });
    }
  }

  private tick(steps: number): void {
    for (let i = 0; i < steps && !this.isPaused && this.loop.isRunning; i++) {
      this.page.step();
      if (++this.stepsRun === STEADY_AFTER) this.post({ type: 'steady' });
      this.work();
    }
    this.sendFrame();
    this.page.darkroom.developSlice();
    this.autosave.tick();
    if (this.page.darkroom.isIdle) this.desk.history.settle();
    this.desk.history.tidy();
  }

  private sendFrame(): void {
    const owesTouch = this.touchedAt !== undefined && this.touchedAt < this.stepsRun;
    if (this.undrawn >= (owesTouch ? MOST_UNDRAWN_FOR_A_TOUCH : MOST_UNDRAWN)) return;
    if (owesTouch) this.touchedAt = undefined;
    const frame = this.framer.take();
    if (!frame) return;
    this.undrawn++;
    this.autosave.noteChange();
    this.post({ type: 'frame', frame, ticket: this.page.ticketFor(frame) }, transferablesOf(frame));
  }

  private begin(batch: Batch): void {
    this.batch = batch;
    this.done = 0;
    this.work();
  }

  private work(): void {
    if (!this.batch) return;
    const { actions, fingers } = this.batch;
    for (; this.done < actions.length; this.done++) {
      if (this.needsAStep(actions[this.done])) return;
      this.attempt(actions[this.done]);
    }
    this.batch = undefined;
    this.desk.vouch(fingers);
    if (!this.loop.isRunning) this.autosave.drain();
    const { depth: count, redos } = this.desk.history;
    if (count !== this.told.count || redos !== this.told.redos) {
      this.told = { count, redos };
      this.post({ type: 'undos', count, redos });
    }
    this.post({ type: 'batch-done' });
  }

  /** The quickest tap still lasts one step, or a tool that works while held would leave no mark. */
  private needsAStep(action: Action): boolean {
    if (this.isPaused || !this.loop.isRunning) return false;
    if (action.type !== 'touch' || action.touch.phase !== 'up') return false;
    return this.world.gestures.some(({ finger, age }) => finger === action.touch.finger && !age);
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
    const { desk, page } = this;
    if (action.type === 'touch') this.touch(action.touch);
    else if (action.type === 'retract') desk.history.retract(action.fingers);
    else if (action.type === 'command') {
      desk.send(action.command);
      page.shutter.noteTipping();
    } else if (action.type === 'change-page') desk.changePage(action.command);
    else if (action.type === 'undo') desk.undo();
    else if (action.type === 'redo') desk.redo();
    else if (action.type === 'watch') this.framer.watch(action.layers);
    else if (action.type === 'turn') page.turn(action.isTurned);
    else if (action.type === 'still') page.keepStill(action.ticket, action.jpeg);
    else if (action.type === 'pause') this.isPaused = action.isPaused;
    else if (action.type === 'visible') this.show(action.isVisible);
    else
      this.post({
        type: 'answer',
        id: action.id,
        value: this.answer(action.name, action.input as never),
      });
  }

  private touch(touch: TouchInput): void {
    this.desk.touch(touch);
    if (touch.phase === 'down') this.touchedAt = this.stepsRun;
  }

  private answer(name: keyof Questions, input: never): unknown {
    if (name !== 'picture') return this.desk[name](input);
    if (input) return pictureOf(input, this.options);
    this.framer.resendAll();
    return this.framer.take();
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
