import { expect, onTestFinished, test, vi } from 'vitest';
import { Chores } from '../src/loop/chores';
import { SnapshotQueue } from '../src/page/snapshot-queue';
import { HandClock, startRig } from './rig';

test('a long chore ends its tick, and the next tick begins with the one after it', () => {
  const clock = new HandClock();
  let done = '';
  const chore = (name, takes) => () => {
    done += name;
    clock.time += takes;
  };
  const chores = new Chores(clock, [chore('a', 9), chore('b', 0), chore('c', 9)]);
  for (let tick = 0; tick < 4; tick++, done += ' ') chores.doSome();
  expect(done).toBe('a bc a bc ');
});

test('chores that are put off sit out a tick, but never two running', () => {
  let done = '';
  const chore = () => {
    done += 'a';
  };
  const chores = new Chores(new HandClock(), [chore]);
  for (const lands of [false, true, false, true, true, true, true, false]) {
    if (lands) chores.putOff();
    chores.doSome();
    done += '.';
  }
  expect(done).toBe('a..a..a..a.a.');
});

test('the tick in which a finger lands does no chore', async () => {
  const rig = await startRig();
  await rig.run(5);
  const slices = vi.spyOn(SnapshotQueue.prototype, 'processSlice');
  onTestFinished(() => slices.mockRestore());
  rig.down('a', 10);
  await rig.run(1);
  expect(slices).not.toHaveBeenCalled();
  await rig.run(1);
  expect(slices).toHaveBeenCalled();
});
