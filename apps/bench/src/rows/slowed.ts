import { STEPS_PER_SECOND } from '@splodge/kernel';
import { Dice } from '@splodge/math';
import type { Inspected } from '../browser/app';
import { APP, type Visit, visit } from '../browser/site';
import { type Slowable, slowWorker, timeATask } from '../browser/slow-worker';
import { ageOf, playedFile } from '../played/pages';
import { SEEDS } from '../played/plays';
import { insist, type Row, round } from '../row';

const SLOWER = 4;
const WORLD_SCRIPT = /\/assets\/world-[^/]*\.js$/;
/** Seconds of real time. */
const [WARM_UP, PLAY] = [5, 15];
/** A step or two are lost at each end of the count. */
const KEEPS_UP = 0.98 * STEPS_PER_SECOND;

/** Runs in the app. Scribbles for a second and a half in every two, and returns the steps in a second. */
async function scribble({ seconds, phase }: { seconds: number; phase: number }): Promise<number> {
  const { splodge } = window as unknown as Inspected;
  const canvas = document.querySelector('main canvas') as HTMLCanvasElement;
  const now = (): number => performance.now() / 1000;
  const point = (type: string): void => {
    const along = now() + phase;
    const { x, y } = splodge.toScreen(
      256 + 200 * Math.sin(along),
      192 + 150 * Math.sin(1.3 * along),
    );
    const fields = { pointerId: 7, pointerType: 'touch', bubbles: true, clientX: x, clientY: y };
    canvas.dispatchEvent(new PointerEvent(type, fields));
  };
  const before = await splodge.ask('status');
  const start = now();
  let isDown = false;
  while (now() - start < seconds || isDown) {
    const wasDown = isDown;
    isDown = (now() - start) % 2 < 1.5;
    if (isDown) point(wasDown ? 'pointermove' : 'pointerdown');
    else if (wasDown) point('pointerup');
    await new Promise(requestAnimationFrame);
  }
  const after = await splodge.ask('status');
  if (after.undos <= before.undos) throw new Error('the scribbles did not reach the page');
  return (after.steps - before.steps) / (now() - start);
}

/** Runs in the app. Plays on the page in a file, if there is one, and returns the id of the page in hand. */
async function takeUp(file: Uint8Array | undefined): Promise<string> {
  const { splodge } = window as unknown as Inspected;
  if (file) await splodge.ask('open', file);
  splodge.pause(false);
  return (await splodge.ask('identify', undefined)).id;
}

/** Opens the app, paused, with a worker that can be slowed. */
async function open({ page, url }: Visit): Promise<void> {
  await page.route(WORLD_SCRIPT, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${slowWorker})();${await response.text()}` });
  });
  await page.goto(`${url}?inspect=paused&blind`);
  await page.waitForFunction(() => 'splodge' in window);
}

/** Slows both threads, and returns how much slower each was found to be. */
async function slowDown({ page }: Visit): Promise<number[]> {
  await page.evaluate(() => (window as unknown as Inspected).splodge.pause(true));
  const worker = page.workers().find((one) => WORLD_SCRIPT.test(one.url()));
  insist(worker !== undefined, 'the world has no worker');
  const timeBoth = async (): Promise<number[]> => [
    await page.evaluate(timeATask),
    await worker.evaluate(timeATask),
  ];
  const usual = await timeBoth();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWER });
  await worker.evaluate((by) => {
    (self as unknown as Slowable).slowedBy = by;
  }, SLOWER);
  return (await timeBoth()).map((ms, at) => ms / usual[at]);
}

export const slowed: Row = {
  id: 'slowed',
  work: 'Painting on a played page in the app, four times slower',
  target: 'keeps 60 steps a second',
  needsPages: true,
  run: (options) =>
    visit(APP, async (site) => {
      const { page } = site;
      await open(site);
      // The app opens on its very first page, and the first scribble swaps whatever is in hand for a clean sheet.
      await page.evaluate(takeUp, undefined);
      await page.evaluate(scribble, { seconds: 1, phase: 0 });
      // By a page's twelfth minute the engine has long since optimised the code.
      for (const seed of SEEDS) {
        await page.evaluate(takeUp, playedFile(options, seed));
        await page.evaluate(scribble, { seconds: PLAY, phase: 0 });
      }
      const [main, worker] = await slowDown(site);
      insist(
        Math.min(main, worker) > SLOWER / 2,
        `its threads are ${main} and ${worker} times slower`,
      );
      const rates: number[] = [];
      for (const seed of SEEDS) {
        const picture = await page.evaluate(takeUp, playedFile(options, seed));
        const phase = new Dice(seed).between(0, 100);
        await page.evaluate(scribble, { seconds: WARM_UP, phase });
        rates.push(await page.evaluate(scribble, { seconds: PLAY, phase }));
        insist((await page.evaluate(takeUp, undefined)) === picture, 'the page was changed');
      }
      const least = Math.min(...rates);
      return {
        figure: `${round(least)} steps a second`,
        isMet: least >= KEEPS_UP,
        details: [
          ...rates.map(
            (rate, at) => `seed ${SEEDS[at]}, at minute ${ageOf(options)}: ${rate.toFixed(1)}`,
          ),
          `the main thread was ${round(main)} times slower, and the world's worker ${round(worker)}`,
        ],
      };
    }),
};
