import { expect, test } from 'vitest';
import { eventually, itemFor } from './app';

const sized = async (app, target, side) => ({
  ...(await app.find(target)),
  radiusX: side / 2,
  radiusY: side / 2,
});

async function pen(app, type, target, button = 'left', buttons = 1) {
  const at = await app.find(target);
  const event = { type, ...at, button, buttons, pointerType: 'pen', force: 0.5, clickCount: 1 };
  await app.cdp.send('Input.dispatchMouseEvent', event);
  await app.step(2);
}

export function palms(app) {
  const isChosen = async (name) =>
    (await app().button(name).getAttribute('aria-pressed')) === 'true';

  test('a palm neither paints, nor takes an undo, nor presses a control, and the hand takes it', async () => {
    await app().stroke([100, 100], [200, 100]);
    const before = await app().hash();
    const slider = app().page.getByRole('slider');
    const { x, y } = await slider.boundingBox();
    for (const target of [[300, 300], 'New page', 'Gallery', 'Hand', { x: x + 9, y: y + 9 }]) {
      await app().tap(await sized(app(), target, 130));
    }
    expect(await app().hash()).toBe(before);
    expect(await slider.getAttribute('aria-valuenow')).toBe('40');
    expect([await isChosen('Brush'), await app().page.locator('dialog').count()]).toEqual([
      true,
      0,
    ]);

    await app().tap(await sized(app(), 'Hand', 40));
    await app().down(await sized(app(), [300, 300], 130));
    expect((await app().status()).fingers).toHaveLength(1);
  });

  test('a palm that lands small and spreads leaves no mark and presses nothing, and a finger that stays does', async () => {
    await app().stroke([100, 100], [200, 100]);
    for (const target of [[300, 300], 'New page']) {
      const [small, big] = [await sized(app(), target, 40), await sized(app(), target, 130)];
      await Promise.all([app().down(small), app().move({ ...big, x: big.x + 2 })]);
      await app().up();
    }
    expect([await app().isMarked([150, 100]), await app().isMarked([300, 300])]).toEqual([
      true,
      false,
    ]);
    await app().down(await sized(app(), 'Undo', 40));
    await eventually(() => app().isMarked([150, 100])).toBe(false);
  });

  test('a measured finger drags a thing from an open shelf, and its tap only picks', async () => {
    const apple = itemFor('apple');
    await app().reach(apple);
    await app().tap(await sized(app(), apple.label, 40));
    await app().step(2);
    await app().reach(apple);
    expect([await isChosen(apple.label), await app().things()]).toEqual([true, []]);
    await app().down(await sized(app(), apple.label, 40));
    await app().move(await sized(app(), [400, 200], 40));
    await eventually(() => app().things()).toMatchObject([{ kind: 'apple' }]);
  });

  test('in a room a palm presses neither a picture nor a word', async () => {
    await app().openGallery();
    await app().tap(await sized(app(), 'Back to painting', 130));
    await app().tap('For grown-ups');
    await app().tap(await sized(app(), '7', 110));
    await app().tap(await sized(app(), '4', 40));
    await eventually(() => app().page.locator('.answer').textContent()).toBe('4_');
    await app().leaveRoom();
  });

  test('while a pen draws, another child goes on with her line, picks a tool and starts another', async () => {
    await app().down([100, 300]);
    await app().move([200, 300]);
    await pen(app(), 'mousePressed', [100, 100]);
    await app().move([300, 300]);
    await app().up();
    await app().drum(['Felt pen']);
    await app().stroke([100, 200], [300, 200]);
    await pen(app(), 'mouseReleased', [100, 100], 'left', 0);
    expect(await isChosen('Felt pen')).toBe(true);
    expect(await app().isMarked([280, 300])).toBe(true);
    expect(await app().isMarked([110, 200])).toBe(true);
  });

  test('a pen draws with its side button held, and its other end is the eraser', async () => {
    await pen(app(), 'mousePressed', [100, 100], 'right', 2);
    await pen(app(), 'mouseMoved', [200, 100], 'right', 2);
    await pen(app(), 'mouseReleased', [200, 100], 'right', 0);
    expect(await app().isMarked([150, 100])).toBe(true);
    // The browser's own input has no eraser end.
    await app().page.evaluate(
      ({ x, y }) => {
        const end = { pointerType: 'pen', clientX: x, clientY: y, button: 5, bubbles: true };
        const canvas = document.querySelector('canvas');
        canvas.dispatchEvent(new PointerEvent('pointerdown', { ...end, buttons: 32 }));
        canvas.dispatchEvent(new PointerEvent('pointerup', end));
      },
      await app().find([150, 100]),
    );
    const { steps } = (await app().ask('lastMinute')).scene;
    expect(steps.findLast(({ phase }) => phase === 'down').tool).toBe('eraser');
    expect(await isChosen('Brush')).toBe(true);
  });

  test('a big brush just outside the edge paints the page, and a tap there makes no undo', async () => {
    await app().page.getByRole('slider').press('End');
    const before = await app().hash();
    await app().tap([250, -4]);
    expect(await app().hash()).toBe(before);
    await app().stroke([150, -4], [350, -4]);
    expect(await app().isMarked([250, 12])).toBe(true);
  });
}
