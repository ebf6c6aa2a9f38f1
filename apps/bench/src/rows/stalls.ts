import type { TouchInput } from '@splodge/host';
import type { serveScribe } from '@splodge/host/worker';
import { STEPS_PER_SECOND } from '@splodge/kernel';
import { cos, Dice, sin } from '@splodge/math';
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
/** Strokes with each tool, which together fill a played page's history. */
const ROUNDS = 12;

/** Ten seconds round and round one place, and then a tap, a double tap, and two hands that land a step apart. */
async function fidget(host: LiveHost, tool: string, dice: Dice): Promise<void> {
  const [x, y] = [dice.between(100, 300), dice.between(100, 280)];
  await host.run(660, (at) => {
    const place = { finger: 'child', x: x + 40 * sin(at / 9), y: y + 30 * cos(at / 13) };
    if (at === 0) host.client.touch({ phase: 'down', tool, ...place });
    else if (at <= 600) host.client.touch({ phase: at < 600 ? 'move' : 'up', ...place });
  });
  for (const landings of [[0], [0, 7], [0, 1]]) {
    await host.run(70, (at) => {
      for (const [n, lands] of landings.entries()) {
        const finger = `tap-${n}`;
        if (at === lands) host.client.touch({ phase: 'down', finger, tool, x: x + 90 * n, y });
        else if (at === lands + 4) host.client.touch({ phase: 'up', finger });
      }
    });
  }
}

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
  const late = ticks.filter((tick) => stallOf(tick) > FRAME).length;
  return {
    most: Math.max(snapshots.worst, others.worst),
    detail: `${name}: ${snapshots.values.length} snapshots, median ${ms(snapshots.median)}, at worst ${ms(snapshots.worst)}; between them at worst ${ms(others.worst)}; ${late} of ${ticks.length} ticks over a frame`,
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
      for (let n = 0; n < ROUNDS * TOOLS.length; n++) {
        await host.stroke(TOOLS[n % TOOLS.length], dice);
        await host.run(STEPS_PER_SECOND / 2);
      }
      for (const tool of TOOLS) await fidget(host, tool, dice);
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
