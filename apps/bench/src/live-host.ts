import { Client, Framer, type Port } from '@splodge/host';
import { serveScribe, serveWorld } from '@splodge/host/worker';
import { DT, PAGE_HEIGHT, PAGE_WIDTH, World } from '@splodge/kernel';
import type { Dice } from '@splodge/math';
import { plugins } from '@splodge/preset';
import { insist } from './row';
import { time } from './timing';

/** Milliseconds. */
export const FRAME = 1000 * DT;

/** What the world's worker spent on one tick and its input, in milliseconds. */
export interface Tick {
  all: number;
  /** On steps, commands and the frame. The rest went on undo and saving. */
  playing: number;
  hasSnapshot: boolean;
}

let tick: Tick = { all: 0, playing: 0, hasSnapshot: false };

function timeAsPlaying<T>(prototype: T, name: keyof T): void {
  const method = prototype[name] as (...input: unknown[]) => unknown;
  prototype[name] = function (this: T, ...input: unknown[]) {
    let result: unknown;
    tick.playing += time(() => {
      result = method.apply(this, input);
    });
    return result;
  } as T[keyof T];
}

/** The host makes its own world and framer, so they can be watched only through their classes. */
function watchClasses(): void {
  timeAsPlaying(World.prototype, 'step');
  timeAsPlaying(World.prototype, 'send');
  timeAsPlaying(Framer.prototype, 'take');
  const { snapshot } = World.prototype;
  World.prototype.snapshot = function (postpone) {
    tick.hasSnapshot = true;
    return snapshot.call(this, postpone);
  };
}

/** Two ends of a worker in one thread. The far end handles each message inside `around`. */
function channel<Out, In>(around: (handle: () => void) => void): [Port<In, Out>, Port<Out, In>] {
  let near: (event: { data: In }) => void;
  let far: (event: { data: Out }) => void;
  return [
    {
      addEventListener(_type, listener) {
        near = listener;
      },
      postMessage: (data) => queueMicrotask(() => around(() => far({ data }))),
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

const delivered = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** The real host and both its workers in this thread, with one step to each tick. Make one in a process. */
export class LiveHost {
  readonly client: Client;
  readonly ticks: Tick[] = [];
  /** Milliseconds that the save worker took over each save. */
  readonly saves: number[] = [];
  private now = 0;
  /** The real time at which the worker began its present work, while it has any. */
  private busySince: number | undefined;
  private wake = (): void => {};

  /** `serve` runs in place of the save worker. */
  constructor(serve: typeof serveScribe = serveScribe) {
    watchClasses();
    const [world, worldEnd] = channel<never, never>((handle) => this.work(handle));
    const [scribe, scribeEnd] = channel<never, never>((handle) => this.saves.push(time(handle)));
    const clock = {
      // It runs on within a tick, so that the host can tell what its steps cost.
      now: () => this.now + (this.busySince === undefined ? 0 : performance.now() - this.busySince),
      after: (_delay: number, callback: () => void) => {
        this.wake = callback;
        return () => {};
      },
    };
    serveWorld(worldEnd, { plugins, clock });
    serve(scribeEnd);
    this.client = new Client({
      world,
      scribe,
      onFrame: ({ patches }) => {
        for (const { bytes } of patches) this.client.recycle(bytes.buffer as ArrayBuffer);
        this.client.drawn();
      },
      async onSave() {},
      onFailed: (reason) => insist(false, reason),
    });
    this.client.setVisible(true);
  }

  /** Replaces the page, and forgets all that has been timed. */
  async open(file: Uint8Array): Promise<void> {
    await this.client.ask('open', file);
    await this.run(1);
    this.ticks.length = this.saves.length = 0;
  }

  /** Runs so many ticks. `input` is called before each. */
  async run(count: number, input?: (at: number) => void): Promise<void> {
    for (let at = 0; at < count; at++) {
      tick = { all: 0, playing: 0, hasSnapshot: false };
      input?.(at);
      await delivered();
      this.now += FRAME;
      this.work(this.wake);
      await delivered();
      this.ticks.push(tick);
    }
  }

  /** A second's stroke of 120 cells, anywhere on the page. */
  stroke(tool: string, dice: Dice): Promise<void> {
    const [x, y] = [PAGE_WIDTH, PAGE_HEIGHT].map((size) => dice.between(0.3, 0.7) * size);
    const angle = dice.between(0, 2 * Math.PI);
    return this.run(61, (at) => {
      const place = { x: x + 2 * at * Math.cos(angle), y: y + 2 * at * Math.sin(angle) };
      if (at === 0) this.client.touch({ phase: 'down', finger: 'child', tool, ...place });
      else this.client.touch({ phase: at < 60 ? 'move' : 'up', finger: 'child', ...place });
    });
  }

  private work(handle: () => void): void {
    this.busySince = performance.now();
    tick.all += time(handle);
    this.busySince = undefined;
  }
}
