import { EASEL, visit } from '../browser/site';
import { insist, type Row, round, timings } from '../row';
import { Samples } from '../timing';

const WARM_UP = 200;
const FRAMES = 100;
const FRAMES_TO_A_YARDSTICK = 4;

export const drawing: Row = {
  id: 'drawing',
  work: "The main thread's script on the busy page",
  target: '≤ 0.5 yardstick a frame, uploading only dirty tiles',
  run: () =>
    visit(EASEL, async ({ page, url }) => {
      await page.goto(url);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      const scriptSoFar = async (): Promise<number> => {
        const { metrics } = await devtools.send('Performance.getMetrics');
        return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? 0);
      };
      const times = { frame: new Samples(), yardstick: new Samples() };
      const measure = async (work: keyof typeof times): Promise<void> => {
        const before = await scriptSoFar();
        await page.evaluate(async (name) => (await easel)[name](), work);
        times[work].values.push((await scriptSoFar()) - before);
      };
      const takeTiles = () => page.evaluate(async () => (await easel).takeTiles());

      await page.evaluate(async (frames) => {
        for (let frame = 0; frame < frames; frame++) await (await easel).frame();
        for (let step = 0; step < 10; step++) await (await easel).yardstick();
      }, WARM_UP);
      await takeTiles();
      for (let frame = 0; frame < FRAMES; frame++) {
        await measure('frame');
        if (frame % FRAMES_TO_A_YARDSTICK === 0) await measure('yardstick');
      }
      const { changed, uploaded } = await takeTiles();
      insist(uploaded > 0, 'no upload was seen');
      const ratio = times.frame.median / times.yardstick.median;
      return {
        figure: `${round(ratio)} yardstick; ${round(uploaded / FRAMES)} tiles uploaded for ${round(changed / FRAMES)} changed`,
        isMet: ratio <= 0.5 && uploaded <= changed,
        details: [
          timings('a frame', times.frame),
          timings('the yardstick, in Chromium', times.yardstick),
        ],
      };
    }),
};
