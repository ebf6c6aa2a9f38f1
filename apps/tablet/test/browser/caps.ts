import { expect, test } from 'vitest';
import { eventually, itemFor } from './app';

export function caps(current) {
  test('a thing that has run out is pale, shakes its head at a tap, and is back after one undo', async () => {
    const app = current();
    const item = itemFor('string');
    await app.pick(item);
    const isPale = async () => (await app.page.locator('.spent:not(.carried)').count()) > 0;
    for (let n = 0; n < 12; n++) await app.tap([40 + 220 * (n % 2), 30 + 25 * n]);
    await eventually(isPale).toBe(true);
    const ghost = app.page.waitForSelector('.carried.spent', { state: 'attached' });
    await app.tap([450, 30]);
    await ghost;
    expect(await app.things()).toHaveLength(12);
    await app.tap('Undo');
    await eventually(isPale).toBe(false);
    expect(await app.things()).toHaveLength(11);
  });
}
