import { type Inspected, openApp } from '../browser/app';
import { APP, visit } from '../browser/site';
import type { Row } from '../row';

/** Runs in the app. Strokes, steps once, and counts the frames drawn until the paint is there. */
async function framesUntilPaint(row: number): Promise<number> {
  const MOST_FRAMES = 10;
  /** The sum of the changes in red, green and blue. */
  const PLAIN_TO_SEE = 60;
  const { splodge } = window as unknown as Inspected;
  const canvas = document.querySelector('main canvas') as HTMLCanvasElement;
  const probe = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  // WebGL keeps its pixels only until the animation frame ends, so they are read inside it.
  const colourAt = (column: number): number[] => {
    const { x, y } = splodge.toScreen(column, row);
    const scale = canvas.width / canvas.clientWidth;
    probe.drawImage(canvas, x * scale, y * scale, 1, 1, 0, 0, 1, 1);
    return [...probe.getImageData(0, 0, 1, 1).data];
  };
  const point = (type: string, column: number): void => {
    const { x, y } = splodge.toScreen(column, row);
    const fields = { pointerId: row, pointerType: 'touch', bubbles: true, clientX: x, clientY: y };
    canvas.dispatchEvent(new PointerEvent(type, fields));
  };

  const request = window.requestAnimationFrame;
  const before = splodge.framesDrawn();
  const frames = await new Promise<number>((resolve) => {
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        const drawn = splodge.framesDrawn();
        callback(now);
        if (splodge.framesDrawn() === drawn) return;
        // Far behind the finger, where the tool's own picture is not, against bare paper.
        const bare = colourAt(30);
        const change = colourAt(120).reduce((sum, part, i) => sum + Math.abs(part - bare[i]), 0);
        if (change > PLAIN_TO_SEE) resolve(splodge.framesDrawn() - before);
        else if (drawn - before < MOST_FRAMES) void splodge.ask('step', 1);
        else resolve(Number.POSITIVE_INFINITY);
      });
    point('pointerdown', 100);
    point('pointermove', 250);
    void splodge.ask('step', 1);
  });
  window.requestAnimationFrame = request;
  point('pointerup', 250);
  await splodge.ask('step', 1);
  return frames;
}

export const touch: Row = {
  id: 'touch',
  work: 'A touch',
  target: 'shows in the first frame after the next step',
  async run() {
    const frames = await visit(APP, async (site) => {
      await openApp(site);
      const counts: number[] = [];
      for (const row of [100, 190, 280]) {
        await site.page.waitForTimeout(1500);
        await site.page.waitForFunction(() => (window as unknown as Inspected).splodge.isSettled());
        counts.push(await site.page.evaluate(framesUntilPaint, row));
      }
      return counts;
    });
    const worst = Math.max(...frames);
    return {
      figure: `its paint is in frame ${worst}`,
      isMet: worst === 1,
      details: [`three strokes in the app showed in frames ${frames.join(', ')}`],
    };
  },
};
