import type { TouchInput } from '@splodge/host';
import type { serveScribe } from '@splodge/host/worker';
import { STEPS_PER_SECOND } from '@splodge/kernel';
import { Dice } from '@splodge/math';
import { writePage } from '@splodge/page-file';
import { BUSY_FROM, startBusyPage } from '../busy-page';
import { FRAME, LiveHost, type Tick } from '../live-host';
import { worst } from '../measure';
import { playedFile } from '../played/pages';
import { SEEDS } from '../played/plays';
import { insist, ms, type Row } from '../row';
import { Samples } from '../timing';

/** Steps from one new finger on the busy page to the next. Each takes a snapshot for undo. */
const TAP_EVERY = 45;
const TOOLS = ['brush', 'crayon', 'hand', 'poster-brush', 'sponge'];

/** The real save worker has a heap of its own. In this one, collecting its garbage would count as the world's stalls. */
const answerAtOnce: typeof serveScribe = (port) =>
  port.addEventListener('message', ({ data: { kind, point } }) =>
    port.postMessage({ kind, point, bytes: new Uint8Array(0), id: '', fingerprint: '' }),
  );

function stallsIn(name: string, ticks: readonly Tick[]): { most: number; detail: string } {
  const stallOf = ({ all, playing }: Tick): number => all - playing;
  const snapshots = new Samples(ticks.filter(({ hasSnapshot }) => hasSnapshot).map(stallOf));
  const others = new Samples(ticks.filter(({ hasSnapshot }) => !hasSnapshot).map(stallOf));
  insist(snapshots.values.length >= 10, `there were too few snapshots of ${name}`);
  return {
    most: Math.max(snapshots.worst, others.worst),
    detail: `${name}: ${snapshots.values.length} snapshots, median ${ms(snapshots.median)}, at worst ${ms(snapshots.worst)}; between them at worst ${ms(others.worst)}`,
  };
}

export const stalls: Row = {
  id: 'stalls',
  work: 'An autosave or an undo snapshot, of the busy page or a played one',
  target: 'stalls a step by ≤ one frame',
  needsPages: true,
  async run(options) {
    const { world } = startBusyPage().playTo();
    const [log, steps] = [world.log.entries(), world.steps];
    const host = new LiveHost(answerAtOnce);
    const { client, ticks } = host;
    await host.open(writePage({ snapshot: { parts: {} } }));
    await host.run(steps, (step) => {
      for (const { command } of log.filter((entry) => entry.step === step)) {
        if (command.do === 'touch') client.touch(command as unknown as TouchInput);
        else client.send(command);
      }
      if (step % TAP_EVERY === 1) client.touch({ phase: 'up', finger: 'tap' });
      else if (step % TAP_EVERY === 0)
        client.touch({ phase: 'down', finger: 'tap', tool: 'crayon', x: 400, y: 330 });
    });
    const pages = [stallsIn('the busy page', ticks.slice(BUSY_FROM * STEPS_PER_SECOND))];
    for (const { finger } of world.gestures) client.touch({ phase: 'cancel', finger });

    for (const seed of SEEDS) {
      const dice = new Dice(seed);
      await host.open(playedFile(options, seed));
      for (const tool of [...TOOLS, ...TOOLS]) {
        await host.stroke(tool, dice);
        await host.run(STEPS_PER_SECOND / 2);
      }
      pages.push(stallsIn(`seed ${seed}`, ticks));
    }
    const most = worst(pages, 'most');
    return {
      figure: `at worst ${ms(most)}`,
      isMet: most <= FRAME,
      details: pages.map(({ detail }) => detail),
    };
  },
};
