import { expect, test } from 'vitest';
import { eventually, itemFor } from './app';

const MINE = { shelf: 'animals', label: 'My doodle 1' };

export function doodles(visit) {
  test('a woken drawing is on the animals shelf at the next visit, and comes to a new page as one undo', async () => {
    const app = await visit();
    const gaits = async () => (await app.ask('look')).things.map(({ gait }) => gait);
    await app.startAfresh();
    const path = [
      [150, 200],
      [190, 180],
      [230, 200],
      [270, 180],
    ];
    await app.ask('play', {
      splodge: 1,
      seconds: 0.3,
      steps: [{ do: 'use', tool: 'felt-pen', path, seconds: 0.2 }],
    });
    await app.pick(itemFor('googly-eyes'));
    await app.tap([268, 181]);
    await app.ask('step', 20);
    await eventually(gaits).toEqual(['slither']);
    await app.tap('Animals');
    await app.button(MINE.label).waitFor();

    await app.load();
    await app.startAfresh();
    await app.pick(MINE);
    await eventually(gaits).toEqual(['slither']);
    await app.tap('Undo');
    await eventually(gaits).toEqual([]);
    expect(app.errors).toEqual([]);
  });
}
