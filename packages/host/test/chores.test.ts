import { expect, test } from 'vitest';
import { Chores } from '../src/loop/chores';
import { HandClock } from './rig';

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
