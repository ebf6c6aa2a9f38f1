import { expect, onTestFinished, test } from 'vitest';
import { eventually, itemFor, PHONE } from './app';

export function touching(app, visit) {
  test('with a thumb on the glass, other fingers still draw and pick tools', async () => {
    await app().down([40, 340], 1);
    await app().stroke([200, 100], [300, 100]);
    expect(await app().isMarked([250, 100])).toBe(true);
    await app().pick(itemFor('pour', 'honey'));
    await app().down([400, 250]);
    await app().step(60);
    expect((await app().paper([400, 250])).goop).toBeGreaterThan(0);
    expect((await app().status()).fingers).toHaveLength(2);
  });

  test('with a palm on the glass only the pen marks, and fingers work again afterwards', async () => {
    const pen = async (type, cell, buttons) => {
      const at = await app().find(cell);
      const event = { type, ...at, buttons, button: 'left', pointerType: 'pen', force: 0.7 };
      await app().cdp.send('Input.dispatchMouseEvent', { ...event, clickCount: 1 });
      await app().step(2);
    };
    await app().down([400, 300], 1);
    await app().step(5);
    await pen('mousePressed', [100, 100], 1);
    await app().down([440, 200], 2);
    await app().move([380, 300], 1);
    await pen('mouseMoved', [200, 100], 1);
    await pen('mouseReleased', [200, 100], 0);
    await app().up(1);
    await app().up(2);
    expect(await app().isMarked([150, 100])).toBe(true);
    expect((await app().paper([410, 250], 90)).pigment).toBe(0);

    await app().stroke([380, 300], [440, 300]);
    expect(await app().isMarked([410, 300])).toBe(true);
  });

  test('twenty quick dots are twenty marks, and ten quick taps on undo take back ten', async () => {
    const dots = Array.from({ length: 20 }, (_, at) => [
      60 + 95 * (at % 5),
      50 + 90 * Math.floor(at / 5),
    ]);
    const marks = () => Promise.all(dots.map((dot) => app().isMarked(dot)));
    await app().pause(false);
    await app().drum(dots);
    await app().pause(true);
    expect(await marks()).toEqual(dots.map(() => true));

    await app().drum(Array(10).fill('Undo'));
    expect(await marks()).toEqual(dots.map((_, at) => at < 10));
  });

  test('on a mobile screen neither a pinch nor quick taps zoom the app', async () => {
    const phone = await visit({ isMobile: true });
    const { x, y } = await phone.find([256, 192]);
    await phone.drum(Array(4).fill('Undo'));
    await phone.down({ x: x - 20, y }, 0);
    await phone.down({ x: x + 20, y }, 1);
    for (const spread of [40, 70, 100, 130]) {
      await phone.move({ x: x - spread, y }, 0);
      await phone.move({ x: x + spread, y }, 1);
    }
    await phone.restAndLift();
    expect(await phone.page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test('a touch that is cancelled in the middle of a pour stops, and the next starts fresh', async () => {
    const poured = async () => (await app().ask('look')).ledger.goop.added;
    await app().pick(itemFor('pour', 'honey'));
    await app().down([100, 100]);
    await app().step(30);
    const midway = await poured();
    expect(midway).toBeGreaterThan(0);
    await app().cancelTouches();
    await app().step(30);
    expect(await poured()).toBe(midway);

    await app().down([400, 300]);
    await app().step(60);
    expect((await app().paper([400, 300])).goop).toBeGreaterThan(0);
    expect((await app().paper([250, 200], 40)).goop).toBe(0);
  });

  test('two fingers stay apart when their coalesced events have no pointer id', async () => {
    await app().page.evaluate(() => {
      const real = PointerEvent.prototype.getCoalescedEvents;
      PointerEvent.prototype.getCoalescedEvents = function () {
        return real
          .call(this)
          .map(({ clientX, clientY, timeStamp }) => ({ clientX, clientY, timeStamp }));
      };
    });
    await app().down([100, 60], 0);
    await app().down([100, 320], 1);
    for (const x of [200, 300]) {
      await app().move([x, 60], 0);
      await app().move([x, 320], 1);
      await app().step(2);
    }
    expect([await app().isMarked([200, 60]), await app().isMarked([200, 320])]).toEqual([
      true,
      true,
    ]);
    expect((await app().paper([200, 190], 80)).pigment).toBe(0);
  });

  test('fingers let go when the window loses focus', async () => {
    await app().down([100, 100]);
    expect((await app().status()).fingers).toHaveLength(1);
    await app().page.evaluate(() => window.dispatchEvent(new Event('blur')));
    expect((await app().status()).fingers).toEqual([]);
  });

  test('turned, split, or shrunk to nothing and back, the page is the same and touches land true', async () => {
    const { page } = app();
    onTestFinished(() => page.setViewportSize(PHONE));
    await page.getByRole('slider').press('End');
    await app().stroke([100, 100], [150, 100]);
    const sizes = [
      { width: 320, height: 568 },
      { width: 420, height: 320 },
      { width: 1, height: 1 },
      PHONE,
    ];
    for (const [at, size] of sizes.entries()) {
      const before = await app().ask('look');
      await app().resize(size.width, size.height);
      expect(await app().ask('look')).toEqual(before);
      if (size.width === 1) continue;
      const cell = [80 + 110 * at, 300];
      const point = await app().find(cell);
      await eventually(() => app().showsPaperAt(point)).toBe(true);
      await app().tap(point);
      await app().step(5);
      expect(await app().isMarked(cell)).toBe(true);
      await eventually(() => app().showsPaperAt(point)).toBe(false);
    }
  });

  test('a mug or a bottle from the shelf is a new one, even if it comes onto the page over an old one', async () => {
    const [entry, end] = [
      [200, 300],
      [400, 120],
    ];
    await app().resize(844, 390);
    onTestFinished(() => app().resize(PHONE.width, PHONE.height));
    for (const item of [itemFor('mug'), itemFor('cola-bottle')]) {
      await app().startAfresh();
      await app().pick(item);
      await app().stroke(entry, entry);
      await app().step(10);
      await app().reach(item);
      await app().down(item.label);
      for (const cell of [entry, end]) {
        await app().move(cell);
        await app().page.evaluate(() => new Promise(requestAnimationFrame));
        await app().step(2);
      }
      await app().up();
      await app().step(30);
      const standing = ([x, y]) => ({
        standing: true,
        x: expect.closeTo(x, -1),
        y: expect.closeTo(y, -1),
      });
      expect(await app().things()).toMatchObject([entry, end].map(standing));
    }
  });

  test('a ball is dragged from the shelf onto the page, and put away by dragging it back', async () => {
    const ball = itemFor('football');
    await app().reach(ball);
    await app().down(ball.label);
    for (const cell of [
      [20, 200],
      [150, 200],
      [250, 200],
    ]) {
      await app().move(cell);
      await app().step(30);
    }
    await eventually(() => app().things()).toMatchObject([
      { kind: 'football', x: expect.closeTo(250, -1) },
    ]);
    await app().move('Toys');
    await app().restAndLift();
    await app().step(60);
    expect(await app().things()).toEqual([]);
  });
}
