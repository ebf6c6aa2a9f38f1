import { views } from '@splodge/preset/view';
import { loadTray } from '@splodge/view';
import { expect, test } from 'vitest';
import { catalogueOf, isItem } from '../../src/choice';
import { eventually, IS_THOROUGH, itemFor } from './app';

const WINDOWS = [
  ['a tablet on its side', 1024, 768, 64],
  ['an upright tablet', 768, 1024, 64],
  ['a phone on its side', 844, 390, 48],
  ['an upright phone', 390, 844, 48],
] as const;
const { always, shelves, behind } = catalogueOf(views);
const ENTRIES = [always, ...shelves.values(), ...behind.values()].flat();

/** Runs in the browser. Opens every shelf and tray, and returns how many taps away each button is. */
async function explore(least) {
  /** Those that are big enough, and that a finger on their middle would press. */
  const withinReach = (selector) =>
    [...document.querySelectorAll(selector)].filter((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      return hit === button && Math.round(Math.min(width, height)) >= least;
    });
  const taps = {};
  let fullest = 0;
  const note = (selector, count) => {
    const buttons = withinReach(selector);
    for (const { ariaLabel } of buttons) taps[ariaLabel] ??= count;
    fullest = Math.max(fullest, buttons.length);
    return buttons;
  };
  const close = () => dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
  close();
  note('.controls .item', 1);
  for (const tab of withinReach('.tab')) {
    tab.click();
    for (const item of note('.things .item', 2).filter(({ ariaHasPopup }) => ariaHasPopup)) {
      item.click();
      while (item.ariaExpanded !== 'true') await new Promise((resolve) => setTimeout(resolve));
      note('.choices .item', 3);
    }
  }
  close();
  return { taps, fullest };
}

/** Picks it, with the last choice of its tray, and uses it. */
async function expectToWork(app, entry) {
  const choice = (await loadTray(entry)).at(-1);
  if (choice) {
    await app.reach(entry);
    await app.tap(entry.label);
    await app.button(choice.label).waitFor();
    await app.tap(choice.label);
  } else await app.pick(entry);
  if (isItem(entry)) await app.stroke([200, 150], [260, 200]);
  await app.step(1);
  const told = (await app.ask('lastMinute')).scene.steps;
  if (isItem(entry)) {
    const material = (choice ?? entry).with;
    expect(
      told.findLast(({ phase }) => phase === 'down'),
      entry.label,
    ).toMatchObject({
      tool: entry.tool,
      ...(material && { with: material }),
      x: expect.closeTo(200, -1),
    });
  } else expect(told, entry.label).toContainEqual(expect.objectContaining(entry.command));
  // The next thing gets a blank page, and no picture has to be filed.
  await app.page.keyboard.press('Escape');
  await app.tap('Undo');
}

export function everyShelf(app) {
  test.each(WINDOWS)(
    'on %s, the commonest tools are one tap away, the rest two, or three in a tray, and they work',
    async (window, width, height, least) => {
      await app().resize(width, height);
      const { taps, fullest } = await app().page.evaluate(explore, least);
      expect(fullest).toBeLessThanOrEqual(16);
      for (const label of ['Hand', 'Eraser', 'Brush', 'Felt pen', 'Bucket'])
        expect(taps[label], label).toBe(1);
      for (const entry of ENTRIES) {
        expect(taps[entry.label], entry.label).toBeLessThanOrEqual(entry.behind ? 3 : 2);
        for (const { label } of await loadTray(entry)) expect(taps[label], label).toBe(3);
      }

      // Each is used in one of the windows.
      const turn = WINDOWS.findIndex(([name]) => name === window);
      const few = ['stamp', 'cola', 'oven', 'peanut-butter'].map((id) =>
        ENTRIES.find((entry) => entry.id === id),
      );
      await app().startAfresh();
      for (const [at, entry] of (IS_THOROUGH ? ENTRIES : few).entries())
        if (at % WINDOWS.length === turn) await expectToWork(app(), entry);
    },
  );

  test('on an open shelf a tap puts nothing on the page beneath, and a drag carries a thing there', async () => {
    const apple = itemFor('apple');
    await app().resize(844, 390);
    await app().tap('New page');
    await app().tap('Treats');
    const spot = await app().find(apple.label);
    expect(spot.x).toBeGreaterThan((await app().find([20, 0])).x);
    await app().down(spot);
    await app().move({ x: spot.x + 12, y: spot.y });
    await app().up();
    await app().step(2);
    expect(await app().things()).toEqual([]);
    expect(await app().page.locator('.opened:visible').count()).toBe(0);

    await app().tap('Treats');
    await app().down(apple.label);
    await app().move([100, 300]);
    await eventually(async () => {
      await app().step(2);
      return app().things();
    }).toMatchObject([{ kind: 'apple', x: expect.closeTo(100, -1) }]);
    await app().up();
  });

  test('upright, a match lights a candle at its wick, even after an undo from before the turn', async () => {
    await app().resize(844, 390);
    await app().startAfresh();
    await app().pick(itemFor('candle'));
    await app().tap([200, 200]);
    await app().step(30);
    await app().tap([400, 100]);
    await app().resize(390, 844);
    await app().tap('Undo');
    await app().pick(itemFor('match'));
    await app().tap([164, 200]);
    await app().step(5);
    expect(await app().things()).toMatchObject([{ kind: 'candle', lit: true }]);
  });

  test('on a phone the tool in hand is always in sight, on its shelf or on its tab', async () => {
    const inSight = () =>
      app()
        .page.locator('.held:visible, .reminder:visible')
        .evaluateAll((all) => all.map((each) => each.closest('button').ariaLabel));
    await app().resize(844, 390);
    await app().pick(itemFor('apple'));
    await app().resize(390, 844);
    expect(await inSight()).toEqual(['Treats']);
    await app().tap('Toys');
    expect(await inSight()).toEqual(['Treats']);
    await app().tap('Treats');
    expect(await inSight()).toEqual(['Apple']);
    await app().tap('Brush');
    expect(await inSight()).toEqual(['Brush']);
  });

  test('the level stays by itself to be pressed again, and the page is free where its shelf was', async () => {
    await app().resize(1024, 768);
    await app().startAfresh();
    await app().tap('Toys');
    const where = await app().find('Marble');
    await app().tap('Tip the page');
    expect(await app().page.locator('.things .item:visible').count()).toBe(1);
    await app().tap(where);
    expect((await app().paper()).pigment).toBeGreaterThan(0);
    expect(await app().button('Tip the page').isVisible()).toBe(false);
  });

  test("a grown-up's set for little ones is all on the table, less a single thing that is put away", async () => {
    const choose = async (...settings) => {
      await app().enterRoom();
      await app().page.getByText('Single things').tap();
      for (const [role, name] of settings) await app().page.getByRole(role, { name }).tap();
      await app().leaveRoom();
      return (await app().page.evaluate(explore, 48)).taps;
    };
    await app().resize(375, 667);
    await app().startAfresh();
    const taps = await choose(['radio', /^Little ones/], ['switch', /^Football$/]);
    expect(Object.values(taps)).toEqual(Array(13).fill(1));
    expect(Object.keys(taps)).not.toContain('Football');
    await app().tap('Toy car');
    await app().tap([200, 200]);
    await app().step(2);
    expect(await app().things()).toMatchObject([{ kind: 'toy-car' }]);
    expect(await choose(['radio', /^Everything/])).toMatchObject({ Football: 2, Match: 2 });
  });

  test('a sticker is dragged from its tray onto the page, and a tap there puts none down', async () => {
    await app().resize(1024, 768);
    await app().startAfresh();
    await app().tap('Crafts');
    await app().tap('Travel stickers');
    for (const label of ['Boat sticker', 'Rocket sticker']) {
      // The tab opens the sheet that is in hand as well.
      if (label === 'Rocket sticker') await app().tap('Crafts');
      await app().button(label).waitFor();
      await app().down(label);
      if (label === 'Rocket sticker') await app().move([400, 300]);
      await app().up();
    }
    await eventually(async () => {
      await app().step(2);
      return app().things();
    }).toMatchObject([{ picture: 'rocket', x: expect.closeTo(400, -1) }]);
  });

  test('a touch on the page closes the shelf, and paints', async () => {
    await app().resize(390, 844);
    await app().startAfresh();
    await app().tap('Kitchen');
    await app().tap([40, 200]);
    expect(await app().page.locator('.opened:visible').count()).toBe(0);
    expect(await app().isMarked([40, 200])).toBe(true);
  });
}
