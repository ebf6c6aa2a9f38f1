import { Client, type Port, type TouchInput } from '@splodge/host';
import { serveScribe, serveWorld } from '@splodge/host/worker';
import { DT, World } from '@splodge/kernel';
import { plugins } from '@splodge/preset';
import { BUSY_FROM, startBusyPage } from '../busy-page';
import { insist, ms, type Row } from '../row';
import { Samples, time } from '../timing';

const FRAME = 1000 * DT;
/** Steps from one new finger to the next. Each takes a snapshot for undo. */
const TAP_EVERY = 45;
/** Ticks before it that say what a tick would have cost anyway. Those after it share its work. */
const NEIGHBOURS = 10;

/** Two ends of a worker in one thread. `onHandled` hears how long the far end took over each message. */
function channel<Out, In>(onHandled?: (spent: number) => void): [Port<In, Out>, Port<Out, In>] {
  let near: (event: { data: In }) => void;
  let far: (event: { data: Out }) => void;
  const timed = (data: Out): void => {
    const spent = time(() => far({ data }));
    onHandled?.(spent);
  };
  return [
    {
      addEventListener(_type, listener) {
        near = listener;
      },
      postMessage: (data) => queueMicrotask(() => timed(data)),
    },
    {
      addEventListener(_type, listener) {
        far = listener;
      },
      postMessage(message, options) {
        const data = structuredClone(message, options);
        queueMicrotask(() => near({ data }));
      },
    },
  ];
}

interface Tick {
  /** Milliseconds that the world's worker spent, on input too. */
  spent: number;
  cause?: 'autosave' | 'undo';
}

/** Plays the busy page through the real host, with a clock that is moved by hand. */
async function playLive(): Promise<Tick[]> {
  const { world: played } = startBusyPage().playTo();
  const log = played.log.entries();
  let tick: Tick = { spent: 0 };
  let now = 0;
  let wake = (): void => {};
  const after = (_delay: number, callback: () => void): (() => void) => {
    wake = callback;
    return () => {};
  };
  const [world, worldEnd] = channel<never, never>((spent) => {
    tick.spent += spent;
  });
  const [scribe, scribeEnd] = channel<never, never>();
  // An autosave is heard of only some ticks after its snapshot, which is the part that stalls.
  const { snapshot } = World.prototype;
  World.prototype.snapshot = function (postpone) {
    tick.cause ??= 'autosave';
    return snapshot.call(this, postpone);
  };
  serveWorld(worldEnd, { plugins, clock: { now: () => now, after } });
  serveScribe(scribeEnd);
  const client: Client = new Client({
    world,
    scribe,
    onFrame: () => client.drawn(),
    async onSave() {},
    onFailed: (reason) => insist(false, reason),
  });
  const delivered = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));
  client.setVisible(true);

  const ticks: Tick[] = [];
  for (let step = 0; step < played.steps; step++) {
    tick = { spent: 0 };
    for (const { command } of log.filter((entry) => entry.step === step)) {
      if (command.do === 'touch') client.touch(command as unknown as TouchInput);
      else client.send(command);
    }
    if (step % TAP_EVERY === 1) client.touch({ phase: 'up', finger: 'tap' });
    else if (step % TAP_EVERY === 0) {
      client.touch({ phase: 'down', finger: 'tap', tool: 'crayon', x: 400, y: 330 });
      tick.cause = 'undo';
    }
    await delivered();
    now += FRAME;
    tick.spent += time(wake);
    await delivered();
    if (step * DT >= BUSY_FROM) ticks.push(tick);
  }
  return ticks;
}

function stallsOf(ticks: readonly Tick[], cause: Tick['cause']): Samples {
  const stalls = ticks.flatMap((tick, at) => {
    if (tick.cause !== cause || at === 0) return [];
    const near = ticks.slice(Math.max(0, at - NEIGHBOURS), at);
    return [tick.spent - new Samples(near.map(({ spent }) => spent)).median];
  });
  insist(stalls.length > 0, `there was no ${cause}`);
  return new Samples(stalls);
}

export const stalls: Row = {
  id: 'stalls',
  work: 'An autosave or an undo snapshot of the busy page',
  target: 'stalls a step by ≤ one frame',
  async run() {
    const ticks = await playLive();
    const found = (['autosave', 'undo'] as const).map((cause) => ({
      cause,
      stall: stallsOf(ticks, cause),
    }));
    const usual = new Samples(ticks.map(({ spent }) => spent));
    return {
      figure: `at worst ${found.map(({ cause, stall }) => `${ms(stall.worst)} (${cause})`).join(' and ')}`,
      isMet: found.every(({ stall }) => stall.worst <= FRAME),
      details: [
        ...found.map(
          ({ cause, stall }) => `${cause}: median ${ms(stall.median)}, of ${stall.values.length}`,
        ),
        `the worker's usual tick, with its input and its frame: ${ms(usual.median)}`,
      ],
    };
  },
};
