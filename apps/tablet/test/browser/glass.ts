import { expect, test } from 'vitest';
import { eventually } from './app';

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

    await app().down([140, 120]);
    await app().move([340, 220]);
    await app().up();
    await eventually(lensAt).toEqual([320, 220]);
    await app().button(LENS).press('ArrowLeft');
    expect(await lensAt()).toEqual([304, 220]);

    await app().down(LENS);
    await app().move(GLASS.label);
    await app().up();
    await app().button(LENS).waitFor({ state: 'hidden' });
    expect(await app().hash()).toBe(before);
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
