import axe from 'axe-core';
import { expect, test } from 'vitest';
import { itemFor, tabOf } from './app';
import { loseContext } from './graphics';

/** All that axe-core finds wrong with the app as it stands, however minor. */
export async function faults({ page }) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source}; 0`);
  // Describing all that passes takes longer than the checks do.
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`);
}

export function everyScreen(app) {
  test('axe finds nothing on any screen', async () => {
    const { page } = app();
    const found = [];
    /** Checks the screen once `sign` shows that it has opened. */
    const check = async (sign) => {
      await page.locator(`${sign} >> visible=true`).first().waitFor();
      found.push(...(await faults(app())).map((fault) => `${sign}, ${fault}`));
    };
    const click = (selector) =>
      page.locator(`${selector} >> visible=true`).first().dispatchEvent('click');
    const open = async (name, sign) => {
      await app().button(name).dispatchEvent('click');
      await check(sign);
    };
    const leave = () => page.keyboard.press('Escape');

    await page.getByRole('application').press('m');
    await check('.pad');
    await open(tabOf(itemFor('stamp').shelf), '.things');
    await open(itemFor('stamp').label, '.choices');
    await open('New page', '.starts');
    await leave();
    await open('More colours', '.opened');
    await open('Mixing dish', '.dish');
    await leave();

    await open('Book of discoveries', '.plate');
    await click('.plate');
    await check('.hint');
    await click('.recipe button');
    await check('.guide');

    await open('Gallery', '.sheet');
    await open('The page in hand: watch it again', '.screen canvas');
    await app().tap('Back to the pictures');
    await open('For grown-ups', '.gate');
    await page.keyboard.type(String(await app().sum()));
    await page.locator('.room').waitFor();
    await page
      .locator('details')
      .evaluateAll((all) => all.map((each) => each.toggleAttribute('open', true)));
    await check('.room');
    await open('Delete', '.gate');
    await leave();
    await app().leaveRoom();

    await page.evaluate(() => void Object.assign(window, { isFull: true, hasNoSpare: true }));
    await app().tap([450, 250]);
    await app().saveNow();
    await check('.notice');
    await app().tap('OK');
    await check('.lasting-warning');
    await loseContext(app());
    await check('.fault');
    expect(found).toEqual([]);
  });
}
