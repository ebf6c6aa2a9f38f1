import { views } from '@splodge/preset/view';
import { expect, test } from 'vitest';
import { eventually, itemFor, SWATCHES } from './app';
import { filedHashes } from './saves';

export function controls(app) {
  test('with a mouse the tool follows the pointer, and draws only while the button is down', async () => {
    const { mouse } = app().page;
    const goTo = async (cell) => mouse.move(...Object.values(await app().find(cell)));
    const bare = await app().settledPicture();
    await goTo([200, 200]);
    await eventually(() => app().settledPicture()).not.toBe(bare);
    expect((await app().paper()).pigment).toBe(0);

    await mouse.down();
    await goTo([300, 200]);
    await mouse.up();
    await goTo([450, 200]);
    await mouse.move(0, 0);
    expect([await app().isMarked([250, 200]), await app().isMarked([400, 200])]).toEqual([
      true,
      false,
    ]);
  });

  test('a mouse click on undo takes back one stroke, not two', async () => {
    await app().drum([
      [100, 100],
      [300, 100],
    ]);
    await app().button('Undo').click();
    expect([await app().isMarked([100, 100]), await app().isMarked([300, 100])]).toEqual([
      true,
      false,
    ]);
  });

  test('the keyboard picks a tool, sets the size and undoes', async () => {
    const { page } = app();
    const slider = page.getByRole('slider', { name: 'Size' });
    const dotAt = async (key, cell) => {
      await slider.press(key);
      await app().tap(cell);
      return (await app().paper(cell, 60)).pigment;
    };
    const [small, big] = [await dotAt('Home', [100, 100]), await dotAt('End', [300, 100])];
    expect(big).toBeGreaterThan(2 * small);
    await page.keyboard.press('Control+z');
    expect(await app().isMarked([300, 100])).toBe(false);

    const hand = app().button(itemFor('hand').label);
    await hand.press('Enter');
    expect(await hand.getAttribute('aria-pressed')).toBe('true');

    const { x, y, width, height } = await slider.boundingBox();
    await app().tap({ x: x + width / 2, y: y + height / 2 });
    expect(Number(await slider.getAttribute('aria-valuenow'))).toBeCloseTo(50, -1);
  });

  test('picking a colour with the eraser puts the brush back', async () => {
    await app().pick(itemFor('eraser'));
    await app().pickColour(SWATCHES[1].label);
    await app().tap([100, 100]);
    expect(await app().isMarked([100, 100])).toBe(true);
  });

  test('where the colours do not all fit, the rest are in a tray, and its pan shows the one in hand', async () => {
    const more = app().button('More colours');
    const picture = () => more.locator('img').getAttribute('src');
    await app().pickColour('Red');
    const before = await picture();
    await app().tap('More colours');
    const seen = await app()
      .page.locator('.pan:visible')
      .evaluateAll((pans) => pans.map((pan) => pan.ariaLabel));
    expect(seen.sort()).toEqual(
      [...SWATCHES.map(({ label }) => label), 'Rainbow', 'Mixing dish', 'More colours'].sort(),
    );
    await app().tap('Grey');
    expect(await more.getAttribute('aria-pressed')).toBe('true');
    expect(await picture()).not.toBe(before);
    await app().pickColour('Red');
    expect([await more.getAttribute('aria-pressed'), await picture()]).toEqual(['false', before]);
  });

  test('every control on a phone has a name and is at least 48 px each way', async () => {
    await app().pickColour('Mixing dish');
    const found = await app().page.evaluate(() =>
      [...document.querySelectorAll('button, [role=slider]')]
        .filter((control) => control.checkVisibility())
        .map((control) => {
          const { width, height } = control.getBoundingClientRect();
          return { name: control.ariaLabel, side: Math.round(Math.min(width, height)) };
        }),
    );
    await app().page.keyboard.press('Escape');
    expect(found.map(({ name }) => name)).toContain('Stir');
    expect(found.length).toBeGreaterThan(15);
    expect(found.filter(({ name, side }) => !name || side < 48)).toEqual([]);
  });

  test('undo gives back the whole world with wind, fire, a ball and a pigeon about, and wet paint flows on', async () => {
    await app().ask('play', {
      splodge: 1,
      seconds: 0.1,
      steps: [
        { do: 'place', kind: 'pigeon', x: 400, y: 80 },
        { do: 'breeze', x: 12, y: 0 },
        { do: 'use', tool: 'match', path: [[300, 300]], seconds: 0.1 },
        { do: 'place', kind: 'marble', x: 60, y: 300, vx: 60 },
        {
          do: 'spread',
          material: 'water',
          from: [150, 150],
          radius: 15,
          depth: 2,
          colour: '#2040d0',
        },
      ],
    });
    const before = await app().hash();
    const wet = await app().paper([150, 150]);
    await app().step(2);
    const [next, flowed] = [await app().hash(), await app().paper([150, 150])];
    expect(flowed.water).toBeLessThan(wet.water);
    expect(next).not.toBe(before);

    await app().stroke([100, 150], [400, 90]);
    await app().step(30);
    await app().tap('Undo');
    expect(await app().hash()).toBe(next);
    await app().step(2);
    expect((await app().paper([150, 150])).water).toBeLessThan(flowed.water);
  });

  test('a button that acts on the whole page files it first, and undo takes it back', async () => {
    await app().stroke([100, 100], [200, 100]);
    const old = await app().hash();
    await app().pick(views.flatMap(({ buttons = [] }) => buttons).find(({ id }) => id === 'oven'));
    expect(await app().hash()).not.toBe(old);
    await eventually(() => filedHashes(app(), 1)).toEqual([old]);
    await app().tap('Undo');
    expect(await app().hash()).toBe(old);
  });

  test('Fold prints a wet stroke on the other half, and one undo takes all of it back', async () => {
    await app().stroke([100, 100], [200, 100]);
    const old = await app().hash();
    await app().pick(views.flatMap(({ buttons = [] }) => buttons).find(({ id }) => id === 'fold'));
    await app().step(150);
    expect(await app().isMarked([362, 100])).toBe(true);
    await app().tap('Undo');
    expect(await app().hash()).toBe(old);
  });

  test('the monster tyre files the page before it runs, and one undo takes it back', async () => {
    await app().stroke([100, 100], [200, 100]);
    const old = await app().hash();
    await app().pick(itemFor('monster-tyre'));
    await app().tap([150, 100]);
    await app().step(60);
    expect(await app().hash()).not.toBe(old);
    await eventually(() => filedHashes(app(), 1)).toEqual([old]);
    await app().tap('Undo');
    expect(await app().hash()).toBe(old);
  });

  test('a new page files the old one, and undo brings it back', async () => {
    await app().stroke([100, 100], [200, 100]);
    const old = await app().hash();
    await app().tap('New page');
    expect((await app().paper()).pigment).toBe(0);
    await eventually(() => filedHashes(app(), 1)).toEqual([old]);
    await app().tap('Undo');
    expect(await app().hash()).toBe(old);
  });
}
