import { describe, expect, test } from 'vitest';
import { MOST_CATCH_UP } from '../src/loop/loop';
import { MOST_UNDRAWN } from '../src/loop/server';
import { startRig } from './rig';

describe('the clock', () => {
  test.each([30, 60, 120, 144])('ten seconds of ticks at %i Hz are 600 steps', async (hertz) => {
    const rig = await startRig();
    await rig.run(10 * hertz, hertz);
    expect((await rig.status()).steps).toBe(600);
  });

  test('after a long stall the world runs late, and does not hurry afterwards', async () => {
    const rig = await startRig();
    rig.clock.tick(5000);
    await rig.run(10);
    expect((await rig.status()).steps).toBe(MOST_CATCH_UP + 10);
  });

  test('a hiccup of a quarter of a second is made up, a few steps at a time', async () => {
    const rig = await startRig();
    rig.clock.tick(250);
    expect((await rig.status()).steps).toBe(MOST_CATCH_UP);
    await rig.run(10);
    expect((await rig.status()).steps).toBe(15 + 10);
  });

  test('a hidden world keeps no timer, and does not make up the time when it is shown', async () => {
    const rig = await startRig();
    rig.client.setVisible(false);
    await rig.run(0);
    expect(rig.clock.waiting).toBeUndefined();
    await rig.run(60);
    rig.client.setVisible(true);
    await rig.run(1);
    expect((await rig.status()).steps).toBe(1);
  });
});

describe('frames', () => {
  test('a settled page sends one frame and no more', async () => {
    const rig = await startRig();
    await rig.run(30);
    expect(rig.frames).toHaveLength(1);
  });

  test('a slow screen gets fewer frames, and the next one is up to date', async () => {
    const rig = await startRig({ draws: false });
    rig.client.send({ do: 'wind' });
    await rig.run(30);
    expect(rig.frames).toHaveLength(MOST_UNDRAWN);
    rig.client.drawn();
    await rig.run(1);
    expect(rig.frames.at(-1).list.at(-1)).toBe(31);
  });

  test('a touch is in a frame after the next step, even when the screen is behind', async () => {
    const rig = await startRig({ draws: false });
    rig.client.send({ do: 'wind' });
    await rig.run(30);
    rig.down('a', 10);
    await rig.run(1);
    expect(rig.frames.at(-1).tools).toMatchObject([{ tool: 'stamp', x: 10 }]);
    await rig.run(30);
    expect(rig.frames).toHaveLength(MOST_UNDRAWN + 1);
  });
});

describe('faults', () => {
  test('a bad touch is refused by name, leaves no undo, and play goes on', async () => {
    const rig = await startRig();
    rig.client.touch({ phase: 'down', finger: 'a', tool: 'stomp', x: 1, y: 1 });
    await rig.dot(10);
    expect(rig.refusals).toEqual([expect.stringContaining("no tool called 'stomp'")]);
    expect((await rig.status()).undos).toBe(1);
  });

  test('a world that throws says why, stops, and is not saved', async () => {
    const rig = await startRig();
    rig.client.send({ do: 'break' });
    await rig.run(5);
    rig.client.setVisible(false);
    await rig.run(0);
    expect(rig.failures).toEqual([expect.stringContaining('a spring has gone')]);
    expect(rig.clock.waiting).toBeUndefined();
    expect(rig.saves).toEqual([]);
  });
});
