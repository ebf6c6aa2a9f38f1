import { LONGEST_LOG } from '@splodge/kernel';
import { readPage } from '@splodge/page-file';
import { readScene, runScene } from '@splodge/scene';
import { expect, test } from 'vitest';
import { MOST_COMMANDS } from '../src/recovery/recorder';
import { stamps, startRig } from './rig';

const MINUTE = 3600;

/** Replays the last minute as it would be from its files, and returns its scene. */
async function replayed({ client }) {
  const { page, scene, hash } = await client.ask('lastMinute');
  const from = readPage(page).snapshot;
  const report = runScene(readScene(JSON.stringify(scene)), { plugins: [stamps], from });
  expect([report.hash, hash]).toEqual(Array(2).fill(await client.ask('hash')));
  return scene;
}

const downsOf = ({ steps }) => steps.filter(({ phase }) => phase === 'down').map(({ x }) => x);

test('after five minutes it holds between one and two', async () => {
  const rig = await startRig();
  rig.client.send({ do: 'wind' });
  for (let minute = 1; minute <= 5; minute++) {
    await rig.dot(10 * minute);
    await rig.client.ask('step', MINUTE);
  }
  const scene = await replayed(rig);
  expect(Math.floor(scene.seconds / 60)).toBe(1);
  expect(downsOf(scene)).toEqual([50]);
});

test('a finger that rests from before the start to the end, or until it is lost, is replayed', async () => {
  const rig = await startRig();
  rig.down('thumb', 5);
  await rig.client.ask('step', 2 * MINUTE + 10);
  expect(downsOf(await replayed(rig))).toEqual([]);
  await rig.dot(20);
  rig.client.undo();
  // This lets go of the thumb with no touch that names it.
  rig.client.send({ do: 'vouch', fingers: [] });
  await rig.run(5);
  await replayed(rig);
});

test('an undo winds it back, also into the minute before, and a redo winds it on', async () => {
  const rig = await startRig();
  rig.client.send({ do: 'wind' });
  for (const x of [10, 20, 30]) await rig.dot(x);
  rig.client.undo();
  await rig.run(7);
  expect(downsOf(await replayed(rig))).toEqual([10, 20]);
  rig.client.redo();
  await rig.run(7);
  expect(downsOf(await replayed(rig))).toEqual([10, 20, 30]);
  await rig.client.ask('step', MINUTE);
  rig.client.undo();
  rig.client.undo();
  await rig.dot(40);
  expect(downsOf(await replayed(rig))).toEqual([10, 40]);
});

test('a new page, or an undo to before the start, begins it afresh', async () => {
  const rig = await startRig();
  for (const x of [10, 20]) await rig.dot(x);
  await rig.client.ask('step', 3 * MINUTE);
  rig.client.undo();
  await rig.dot(30);
  expect(downsOf(await replayed(rig))).toEqual([30]);
  rig.client.changePage();
  await rig.dot(40);
  expect(downsOf(await replayed(rig))).toEqual([40]);
});

test.runIf(process.env.SPLODGE_THOROUGH)(
  'when commands overflow the log it gets shorter, and still replays',
  async () => {
    const rig = await startRig();
    rig.down('a', 5);
    const each = 500;
    for (let sent = 0; sent < 1.1 * LONGEST_LOG; sent += each) {
      for (let i = 0; i < each; i++) {
        rig.client.touch({ phase: 'move', finger: 'a', x: i, y: sent / each });
      }
      await rig.run(1);
    }
    const { steps } = await replayed(rig);
    expect(steps.length).toBeGreaterThan(MOST_COMMANDS);
    expect(steps.length).toBeLessThan(LONGEST_LOG);
  },
);
