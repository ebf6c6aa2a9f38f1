import { expect, test } from 'vitest';
import { eventually } from './app';

export function firstVisit(visit) {
  test('a house that is painted straight onto the very first page gets a clean sheet, even after a reload', async () => {
    const app = await visit({ prepare: () => Object.assign(window, { isInvited: true }) });
    const kinds = async () => (await app.things()).map(({ kind }) => kind).sort();
    await app.step(30);
    await app.saveNow();
    await eventually(async () => (await app.stored('open')).length).toBe(1);
    await app.load();
    expect(await kinds()).toEqual(['doodle', 'football', 'pigeon']);

    const pigeon = (await app.things()).find(({ kind }) => kind === 'pigeon');
    await app.step(1);
    await app.page.evaluate(() => new Promise(requestAnimationFrame));
    await app.status();
    await app.tap([pigeon.x, pigeon.y]);
    await app.step(2);
    expect(await kinds()).toEqual(['doodle', 'football', 'pigeon']);

    // The wall begins in the wet stripe.
    await app.stroke([177, 190], [330, 190]);
    await app.step(60);
    expect(await kinds()).toEqual([]);
    expect([await app.isMarked([180, 190]), await app.isMarked([320, 190])]).toEqual([true, true]);
    const { pigment } = await app.paper();
    expect((await app.ask('look', [150, 160, 210, 60])).readings.paper.pigment).toBe(pigment);
    await eventually(async () => (await app.stored('filed')).length).toBe(1);

    for (const _ of ['the wall', 'the clean sheet']) await app.tap('Undo');
    expect(await kinds()).toEqual(['doodle', 'football', 'pigeon']);
  });
}
