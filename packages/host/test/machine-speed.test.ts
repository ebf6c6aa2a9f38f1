import { expect, test } from 'vitest';
import { startRig } from './rig';

/** One stroke, each touch of which comes at its own step, on a machine that ticks so often. */
async function pageAfterStroke(hertz) {
  const { client, run, status, down, up, readings } = await startRig();
  const reach = async (step) => {
    while ((await status()).steps < step) await run(1, hertz);
    expect((await status()).steps).toBe(step);
  };
  client.send({ do: 'wind' });
  await reach(4);
  down('a', 10, 0);
  for (let n = 2; n <= 8; n++) {
    await reach(4 * n);
    client.touch({ phase: 'move', finger: 'a', x: 10 * n, y: 100, time: n / 15 });
  }
  await reach(36);
  up('a');
  await reach(40);
  expect(await readings()).toMatchObject({ marks: 8, finished: 1 });
  return client.ask('hash');
}

test('a recorded stroke gives the same page on a machine four times slower or three times faster', async () => {
  const usual = await pageAfterStroke(60);
  expect([await pageAfterStroke(15), await pageAfterStroke(180)]).toEqual([usual, usual]);
});
