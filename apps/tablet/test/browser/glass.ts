import { expect, test } from 'vitest';
import { eventually, itemFor } from './app';

const GLASS = { shelf: 'workshop', label: 'Magnifying glass' };
const LENS = 'Move the magnifying glass';

export function glass(app) {
  const lensAt = async () => {
    const [{ x, y }, corner, across] = await Promise.all(
      [LENS, [0, 0], [1, 0]].map((one) => app().find(one)),
    );
    return [x - corner.x, y - corner.y].map((pixels) => Math.round(pixels / (across.x - corner.x)));
  };

  test('the magnifying glass is dragged about and put back on the shelf, and changes nothing', async () => {
    const before = await app().hash();
    await app().reach(GLASS);
    await app().down(GLASS.label);
    await app().move([120, 120]);
    await app().up();
    await eventually(lensAt).toEqual([120, 120]);

    // By its rim, and then by its handle.
    await app().down([120, 224]);
    await app().move([220, 274]);
    await app().up();
    await eventually(lensAt).toEqual([220, 170]);
    await app().down([360, 310]);
    await app().move([460, 360]);
    await app().up();
    await eventually(lensAt).toEqual([320, 220]);
    await app().button(LENS).press('ArrowLeft');
    expect(await lensAt()).toEqual([304, 220]);

    await app().down([200, 220]);
    await app().move('Workshop');
    await app().up();
    await app().button(LENS).waitFor({ state: 'hidden' });
    expect(await app().hash()).toBe(before);
  });

  test('a brush works through the lens, on the cell that is seen under the finger', async () => {
    await app().pick(GLASS);
    await app().pick(itemFor('brush'));
    // The glass lies at 256, 192, and what is 48 cells from its middle is seen at 60.
    await app().tap([220, 144]);
    await app().step(2);
    const pigmentIn = async (rect) => (await app().ask('look', rect)).readings.paper.pigment;
    const all = await pigmentIn([0, 0, 512, 384]);
    expect(all).toBeGreaterThan(0);
    expect((await pigmentIn([0, 0, 227, 384])) / all).toBeCloseTo(0.5, 0.7);
    expect((await pigmentIn([0, 0, 512, 154])) / all).toBeCloseTo(0.5, 0.7);
    expect(await lensAt()).toEqual([256, 192]);
    await app().pick(GLASS);
  });

  test('wind from a fan outside the glass shows in it', async () => {
    await app().pick(GLASS);
    await app().pick({ shelf: 'workshop', label: 'Fan' });
    const inLens = async () => {
      await app().page.waitForFunction(() => window.splodge.isSettled());
      const clip = { ...(await app().find([226, 162])), width: 40, height: 40 };
      return (await app().page.screenshot({ clip })).toString('base64');
    };
    const calm = await inLens();
    await app().down([60, 192]);
    await app().step(30);
    await eventually(inLens).not.toBe(calm);
    await app().up();
    await app().pick(GLASS);
  });
}
