import { defineFigure, definePlugin, isOnPage } from '@splodge/kernel';
import { Client } from '../src';
import { PageEditor } from '../src/page/editor';
import { LivePage } from '../src/page/live-page';
import { History } from '../src/undo/history';
import { StrokeLog } from '../src/undo/strokes';
import { serveScribe, serveWorld } from '../src/worker';

const CLOCKWORK = defineFigure('clockwork', ['turns']);

const BLANK_TILE = new Uint8Array(16 * 16 * 4);

/**
 * A stamp inks the cell under it in each step that it is held, and a feather does nothing. A wound
 * clockwork changes every step.
 */
export const stamps = definePlugin({
  id: 'stamps',
  version: '1.0.0',
  layers: { ink: { type: 'i32' } },
  state: () => ({ finished: 0, turns: 0, isWound: false, isBroken: false }),
  setup(context) {
    const { state } = context;
    const { ink } = context.layers;
    context.tool({
      id: 'stamp',
      down: () => null,
      hold({ x, y }) {
        if (!isOnPage(x, y)) return;
        ink.data[ink.indexAt(x, y)] = 1;
        ink.touch(ink.tileOf(ink.indexAt(x, y)));
      },
      up: () => void state.finished++,
    });
    context.tool({ id: 'feather', down: () => null });
    context.picture({
      id: 'ink',
      width: ink.width,
      height: ink.height,
      planes: 1,
      format: 'rgba8',
      follows: [ink],
      pack: () => BLANK_TILE,
    });
    context.command({
      id: 'flood',
      fields: {},
      run() {
        ink.data.fill(ink.data[0] + 1);
        ink.touchAll();
      },
    });
    context.command({ id: 'wind', fields: {}, run: () => Object.assign(state, { isWound: true }) });
    context.command({
      id: 'break',
      fields: {},
      run: () => Object.assign(state, { isBroken: true }),
    });
    context.onStep('things', () => {
      if (state.isBroken) throw new Error('a spring has gone');
      if (state.isWound) state.turns++;
    });
    context.on(context.hooks.show, (list) => list.add(CLOCKWORK, state));
    context.on(context.hooks.look, ({ readings, onlyThings }) => {
      if (onlyThings) return;
      readings.marks = ink.data.reduce((sum, value) => sum + Math.sign(value), 0);
      readings.finished = state.finished;
    });
  },
});

/** A clock whose timer fires only when it is told to. */
export class HandClock {
  time = 0;
  waiting;
  now = () => this.time;
  after = (_delay, callback) => {
    this.waiting = callback;
    return () => {
      this.waiting = undefined;
    };
  };

  tick(milliseconds) {
    this.time += milliseconds;
    const { waiting } = this;
    this.waiting = undefined;
    waiting?.();
  }
}

/** Two ports that copy and transfer messages as a worker's do, and deliver them a moment later. */
export function channel() {
  const listeners = [];
  return [0, 1].map((end) => ({
    addEventListener(_type, listener) {
      listeners[end] = listener;
    },
    postMessage(message, options) {
      const data = structuredClone(message, options);
      queueMicrotask(() => listeners[1 - end]({ data }));
    },
  }));
}

export const delivered = () => new Promise((resolve) => setImmediate(resolve));

/** A client joined to a world and a scribe, all in this thread. */
export async function startRig({
  draws = true,
  store = async (_save) => {},
  plugins = [stamps],
} = {}) {
  const clock = new HandClock();
  const [[world, worldEnd], [scribe, scribeEnd]] = [channel(), channel()];
  serveWorld(worldEnd, { plugins, clock });
  serveScribe(scribeEnd);
  const heard = { frames: [], saves: [], journals: [], refusals: [], failures: [], wanted: [] };
  const timers = new Set();
  const client = new Client({
    world,
    scribe,
    onFrame(frame) {
      heard.frames.push(frame);
      if (draws) client.drawn();
    },
    onSave(save) {
      heard.saves.push(save);
      return store(save);
    },
    onJournal: (entries) => heard.journals.push(entries),
    onStillWanted: (keep) => heard.wanted.push(keep),
    clock: { after: (_delay, ring) => timers.add(ring) && (() => timers.delete(ring)) },
    onRefused: (reason) => heard.refusals.push(reason),
    onFailed: (reason) => heard.failures.push(reason),
  });
  client.setVisible(true);

  async function run(ticks, hertz = 60) {
    await delivered();
    for (let i = 0; i < ticks; i++) {
      clock.tick(1000 / hertz);
      await delivered();
    }
  }
  /** Fires the client's own timers. */
  async function ring() {
    for (const timer of [...timers]) if (timers.delete(timer)) timer();
    await delivered();
  }
  const move = (finger, x) => client.touch({ phase: 'move', finger, x, y: 100 });
  const down = (finger, x, time = clock.time / 1000) =>
    client.touch({ phase: 'down', finger, tool: 'stamp', x, y: 100, time });
  const up = (finger) => client.touch({ phase: 'up', finger });
  async function dot(x) {
    down('dot', x);
    up('dot');
    await run(1);
  }
  const readings = async () => (await client.ask('look')).readings;
  const status = () => client.ask('status');
  await delivered();
  return { client, clock, ...heard, run, ring, down, move, up, dot, readings, status };
}

/** Ticks at this rate keep a slow rig at 60 steps a second. */
export const SLOW_HERTZ = 1000 / (1000 / 60 - 5);

/** Each of its steps takes 5 ms. */
export async function startSlowRig() {
  const slow = definePlugin({
    id: 'slow',
    version: '1.0.0',
    setup: (context) => context.onStep('things', () => (rig.clock.time += 5)),
  });
  const rig = await startRig({ plugins: [stamps, slow] });
  return rig;
}

/** A history on its own, with a function that makes the next change one undo. */
export function historyOf(world, bytes) {
  const page = new LivePage(world);
  const history = new History(page, new StrokeLog(), { depth: 100, bytes });
  return { history, remember: () => history.remember(page.snapshot()) };
}

/** An editor on its own, with no frames and no saves. `wait` runs steps as the worker's loop does. */
export function editorOf(world) {
  const page = new LivePage(world);
  const editor = new PageEditor(page, { file() {}, noteChange() {}, saveSoon() {} });
  function wait(steps) {
    for (let i = 0; i < steps; i++) {
      editor.step();
      page.queue.processSlice();
      editor.history.tidy();
    }
  }
  return { editor, wait };
}
