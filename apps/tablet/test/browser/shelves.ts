import { views } from '@splodge/preset/view';
import { loadTray } from '@splodge/view';
import { expect, test } from 'vitest';
import { catalogueOf, isItem } from '../../src/choice';
import { eventually, IS_THOROUGH, itemFor, tabOf } from './app';

const WINDOWS = [
  ['a tablet on its side', 1024, 768, 64],
  ['an upright tablet', 768, 1024, 64],
  ['a phone on its side', 844, 390, 48],
  ['an upright phone', 390, 844, 48],
] as const;
const { shelves } = catalogueOf(views);

/** The names on the shelf that are big enough, and that a finger on their middle would press. */
const withinReach = (app, least, where = '.shelf') =>
  app.page.evaluate(
    ([side, tray]) =>
      [...document.querySelectorAll(`${tray} .item`)]
        .filter((button) => {
          const { x, y, width, height } = button.getBoundingClientRect();
          const hit = document.elementFromPoint(x + width / 2, y + height / 2);
          return hit === button && Math.round(Math.min(width, height)) >= side;
        })
        .map((button) => button.ariaLabel),
    [least, where],
  );

/** Picks it in two taps, or three with a `choice`, and uses it. Returns what the world has been told. */
async function use(app, entry, choice, least) {
  await app.tap(tabOf(entry.shelf));
  await app.tap(entry.label);
  if (choice) {
    const labels = (await loadTray(entry)).map(({ label }) => label);
    await eventually(() => withinReach(app, least, '.choices')).toEqual(labels);
    await app.tap(choice.label);
  }
  if (isItem(entry)) await app.stroke([200, 150], [260, 200]);
  await app.step(1);
  return (await app.ask('lastMinute')).scene.steps;
}

export function everyShelf(app) {
  test.each(WINDOWS)(
    'on %s, everything on every shelf is two taps away, or three in a tray, and works',
    async (_name, width, height, least) => {
      await app().resize(width, height);
      for (const [shelf, entries] of shelves) {
        await app().tap(tabOf(shelf));
        const labels = entries.map(({ label }) => label);
        expect(await withinReach(app(), least)).toEqual(expect.arrayContaining(labels));

        // An unfolded kitchen puts its last jar furthest over the page.
        const few =
          shelf === 'kitchen' ? entries.slice(-1) : entries.filter(({ tray }) => tray).slice(0, 1);
        for (const entry of IS_THOROUGH ? entries : few) {
          await app().tap('New page');
          const choice = (await loadTray(entry)).at(-1);
          const told = await use(app(), entry, choice, least);
          if (isItem(entry)) {
            const material = (choice ?? entry).with;
            const held = { tool: entry.tool, ...(material && { with: material }) };
            const downs = told.filter(({ phase }) => phase === 'down');
            expect(downs.at(-1), entry.label).toMatchObject({
              ...held,
              x: expect.closeTo(200, -1),
            });
          } else expect(told, entry.label).toContainEqual(expect.objectContaining(entry.command));
        }
      }
    },
  );

  test('on an unfolded shelf a tap puts nothing on the page beneath, and a drag carries a thing there', async () => {
    const apple = itemFor('apple');
    await app().resize(844, 390);
    await app().tap('New page');
    await app().tap('Kitchen');
    const spot = await app().find(apple.label);
    expect(spot.x).toBeGreaterThan((await app().find([20, 0])).x);
    await app().down(spot);
    await app().move({ x: spot.x + 12, y: spot.y });
    await app().up();
    await app().step(2);
    expect(await app().things()).toEqual([]);
    expect(await withinReach(app(), 48)).toContain(apple.label);
    expect(await app().page.locator('.wide:visible').count()).toBe(0);

    await app().tap('Kitchen');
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
    expect(await inSight()).toEqual(['Apple']);
    await app().tap('Things: show more');
    expect(await inSight()).toEqual(['Kitchen']);
    await app().tap('Toys');
    expect(await inSight()).toEqual(['Kitchen']);
    await app().tap('Kitchen');
    await app().page.keyboard.press('Escape');
    expect(await inSight()).toEqual(['Apple']);
  });

  test('the eraser is on every page of the paints, and picking it turns no page', async () => {
    await app().resize(1024, 768);
    await app().startAfresh();
    const pages = [];
    for (const press of ['Eraser', 'Things: show more', 'Eraser']) {
      await app().tap(press);
      pages.push(await withinReach(app(), 64));
    }
    expect(pages[0]).toContain('Brush');
    expect(pages[1]).not.toContain('Brush');
    expect(pages[2]).toEqual(pages[1]);
  });

  test('a sticker is dragged from its tray onto the page, and a tap there puts none down', async () => {
    await app().resize(1024, 768);
    await app().startAfresh();
    await app().reach(itemFor('sticker'));
    for (const label of ['Owl sticker', 'Rocket sticker']) {
      await app().tap('Stickers');
      await app().down(label);
      if (label === 'Rocket sticker') await app().move([400, 300]);
      await app().up();
    }
    await eventually(async () => {
      await app().step(2);
      return app().things();
    }).toMatchObject([{ picture: 'rocket', x: expect.closeTo(400, -1) }]);
  });

  test('a touch on the page folds the shelf, and paints', async () => {
    await app().resize(390, 844);
    await app().startAfresh();
    await app().tap('Kitchen');
    await app().tap([480, 200]);
    expect(await app().page.locator('.wide:visible').count()).toBe(0);
    expect(await app().isMarked([480, 200])).toBe(true);
  });
}
