import { expect, test } from 'vitest';
import { eventually, SWATCHES } from './app';

/** Taps the page near a corner, and returns what the finger came down with. */
async function held(app) {
  await app.tap([500, 370]);
  await app.step(1);
  const { steps } = (await app.ask('lastMinute')).scene;
  return steps.findLast(({ phase }) => phase === 'down');
}

const focused = (app) => app.page.evaluate(() => document.activeElement.ariaLabel);

export function choosing(app) {
  test.each([
    ['a tablet', 1024, 768],
    ['an upright phone', 390, 844],
  ])(
    'on %s, a child paints with skin tones, the rainbow and her own mix',
    async (_name, ...size) => {
      await app().resize(...size);
      await app().startAfresh();
      const darkest = SWATCHES.at(-1);
      await app().pickColour(darkest.label);
      expect(await held(app())).toMatchObject({ tool: 'brush', colour: darkest.colour });

      await app().pickColour('Mixing dish');
      for (const name of ['Wash the dish', 'Add blue', 'Add yellow', 'Stir']) await app().tap(name);
      expect((await app().paper([256, 192], 100)).pigment).toBe(0);
      const { colour: green } = await held(app());
      expect(green).toMatch(/^#[0-6].[89a-f].[0-6].$/);
      expect(await app().button('Stir').isVisible()).toBe(false);

      await app().pickColour('Rainbow');
      expect((await held(app())).colour).toBe('rainbow');
      await app().pickColour('Mixing dish');
      expect((await held(app())).colour).toBe(green);
      await app().tap(SWATCHES[0].label);
    },
  );

  test('the keyboard opens a tray, moves about in it, and comes back with a choice', async () => {
    const { keyboard } = app().page;
    await app().resize(1024, 768);
    await app().startAfresh();
    await app().button('Crafts').press('Enter');
    expect(await focused(app())).toBe('Googly eyes');
    await keyboard.press('ArrowDown');
    expect(await focused(app())).toBe('Animal stickers');
    await keyboard.press('Enter');
    await eventually(() => focused(app())).toMatch(/ sticker$/);
    await app().button('Cat sticker').press('ArrowRight');
    await keyboard.press('Enter');
    expect(await focused(app())).toBe('Crafts');
    expect(await app().page.locator('.opened:visible').count()).toBe(0);
    expect(await held(app())).toMatchObject({ tool: 'sticker', with: 'dog' });
  });
}
