import { describe, expect, test } from 'vitest';
import { InputError, MOST_FINGERS, throwVelocity, wasTap } from '../src';
import { open, steps } from './make';

function withTool() {
  const { world, context } = open();
  const calls = [];
  const lifts = [];
  const note = (what) => (gesture) => void calls.push(`${what} ${gesture.finger}`);
  context.tool({
    id: 'pen',
    checkWith(material) {
      if (material !== 'ink') throw new InputError('a pen takes ink');
    },
    down: note('down'),
    move: note('move'),
    hold: note('hold'),
    cancel: note('cancel'),
    up(gesture) {
      note('up')(gesture);
      lifts.push({ isTap: wasTap(gesture), ...throwVelocity(gesture, { x: 0, y: 0 }) });
    },
  });
  const touch = (phase, finger, more) => world.send({ do: 'touch', phase, finger, ...more });
  const down = (finger, more) => touch('down', finger, { tool: 'pen', x: 0, y: 0, ...more });
  return { world, calls, lifts, touch, down };
}

describe('a gesture', () => {
  test('goes down, moves, is held once a step, and lifts', () => {
    const { world, calls, touch, down } = withTool();
    down('a');
    touch('move', 'a', { x: 3, y: 4 });
    touch('move', 'a', { x: 3, y: 4 });
    steps(world, 2);
    expect(world.gestures).toMatchObject([{ x: 3, y: 4, travelled: 5, age: 2, size: 0.4 }]);
    touch('up', 'a', { x: 5 });
    expect(calls).toEqual(['down a', 'move a', 'hold a', 'hold a', 'move a', 'up a']);
    expect(world.gestures).toEqual([]);
  });

  test('a cancelled, repeated or quiet finger lets go without lifting', () => {
    const { world, calls, touch, down } = withTool();
    for (const finger of ['a', 'b', 'c']) down(finger);
    touch('cancel', 'a');
    down('b');
    world.send({ do: 'vouch', fingers: ['b'] });
    expect(calls.slice(3)).toEqual(['cancel a', 'cancel b', 'down b', 'cancel c']);
  });

  test('a finger that never came down is ignored, and so is one too many', () => {
    const { world, calls, touch, down } = withTool();
    for (const phase of ['move', 'up', 'cancel']) touch(phase, 'ghost', { x: 1, y: 1 });
    expect(calls).toEqual([]);
    for (let finger = 0; finger <= MOST_FINGERS; finger++) down(finger);
    expect(new Set(world.gestures.map(({ owner }) => owner)).size).toBe(MOST_FINGERS);
  });

  test.each([
    [{ tool: 'pan' }, "tool: no tool called 'pan'; did you mean 'pen'?"],
    [{ x: undefined }, 'x: is missing'],
    [{ with: 'honey' }, 'with: a pen takes ink'],
    [{ colour: 'red' }, "colour: expected a colour such as '#ff8800'"],
  ])('a touch with %j is refused, and the finger that was down stays down', (fault, message) => {
    const { calls, down } = withTool();
    down('a');
    expect(() => down('a', fault)).toThrow(message);
    expect(calls).toEqual(['down a']);
  });

  test("its speed settles on the finger's, and on exactly zero when that stops", () => {
    const { world, touch, down } = withTool();
    down('a');
    for (let step = 1; step <= 20; step++) {
      touch('move', 'a', { x: 2 * step });
      world.step();
    }
    expect(world.gestures[0].vx).toBeCloseTo(120, 2);
    steps(world, 20);
    expect(world.gestures[0].vx).toBe(0);
  });

  test('one whose tool is no longer loaded does nothing, and can be let go', () => {
    const first = withTool();
    first.down('a');
    const { world } = open();
    world.restore(first.world.snapshot());
    world.step();
    world.send({ do: 'vouch', fingers: [] });
    expect(world.gestures).toEqual([]);
  });
});

describe('a lift', () => {
  /** Slides at 300 cells/s for half a second, with no step between the events, as on a stalled device. */
  function flick(eventsPerSecond, pause) {
    const { lifts, touch, down } = withTool();
    down('a', { time: 100 });
    for (let i = 1; i <= eventsPerSecond / 2; i++) {
      touch('move', 'a', { x: (300 * i) / eventsPerSecond, time: 100 + i / eventsPerSecond });
    }
    touch('up', 'a', { time: 100.5 + pause });
    return lifts[0];
  }

  test.each([10, 60, 240, 1000])("throws by the events' own times, at %d a second", (rate) => {
    expect(flick(rate, 0.01)).toEqual({ isTap: false, x: expect.closeTo(300, 4), y: 0 });
  });

  test('throws nothing after standing still', () => {
    expect(flick(60, 0.2)).toMatchObject({ x: 0, y: 0 });
  });

  test('is a tap only if it is quick and stays put', () => {
    const { lifts, touch, down } = withTool();
    for (const [time, x] of [
      [0.1, 2],
      [0.5, 0],
      [0.1, 20],
    ]) {
      down('a', { time: 0 });
      touch('up', 'a', { time, x });
    }
    expect(lifts.map(({ isTap }) => isTap)).toEqual([true, false, false]);
  });
});
