import { expect, test } from 'vitest';
import { MOST_WAITING, Outbox } from '../src/protocol/outbox';
import { delivered, startRig } from './rig';

const touch = (phase, finger, x = 0) => ({ type: 'touch', touch: { phase, finger, x } });

test('while the worker is busy, moves are thinned and every stroke keeps its ends', async () => {
  const batches = [];
  const outbox = new Outbox((batch) => batches.push(batch));
  outbox.add(touch('down', 'a'));
  await delivered();
  outbox.add(touch('down', 'b'));
  for (let x = 1; x <= 5000; x++) for (const finger of 'ab') outbox.add(touch('move', finger, x));
  outbox.add(touch('up', 'a'));
  await delivered();
  expect(batches).toHaveLength(1);

  outbox.noteDone();
  const { actions, fingers } = batches[1];
  expect(actions.length).toBeLessThanOrEqual(MOST_WAITING);
  expect(actions[0]).toEqual(touch('down', 'b'));
  expect(actions.slice(-3)).toEqual([
    touch('move', 'a', 5000),
    touch('move', 'b', 5000),
    touch('up', 'a'),
  ]);
  expect(fingers).toEqual(['b']);
});

test('a finger that nobody vouches for is let go, and one held still is not', async () => {
  const rig = await startRig();
  rig.down('still', 10);
  rig.client.send({ do: 'touch', phase: 'down', finger: 'stray', tool: 'stamp', x: 50, y: 50 });
  await rig.run(30 * 60);
  expect((await rig.status()).fingers).toEqual(['still']);
  expect((await rig.readings()).finished).toBe(0);
});
