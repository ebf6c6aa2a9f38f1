import { plugins } from '@splodge/preset';
import { readScene, runScene } from '@splodge/scene';
import { expect, test } from 'vitest';
import { Checkpoints, MOST_CHECKPOINTS } from '../src/engine/checkpoints';
import { Playback } from '../src/engine/playback';
import { record, sceneText } from '../src/engine/recording';
import { stroke } from '../src/experiments/experiment';
import { goTo, openSession } from './sessions';

const IDS = ['creatures', 'paints', 'presses', 'rolling'];
// biome-ignore format: a scene
const STEPS = [
  { do: 'place', kind: 'pigeon', id: 'bird', x: 300, y: 200 },
  { at: 0.5, do: 'use', tool: 'brush', colour: '#e8433f', path: [[40, 60], [120, 60]], seconds: 1.5 },
  { at: 1.8, do: 'place', kind: 'marble', id: 'marble-2', x: 60, y: 30, vy: 90 },
];
const BLOW = stroke('live', { tool: 'hammer' }, [{ x: 260, y: 200 }], 0.1);
const LINE = stroke(
  'live',
  { tool: 'brush' },
  [
    { x: 50, y: 300 },
    { x: 110, y: 300 },
  ],
  0.5,
);

const replayed = (session, from = undefined) =>
  runScene(readScene(sceneText(record(session))), { plugins, from }).hash;

test('rewinding reaches every moment exactly, in any order, in the middle of strokes too', () => {
  const session = openSession(IDS, STEPS);
  session.plan(LINE);
  const hashes = new Map();
  for (const moment of [0, 20, 60, 61, 100, 130]) {
    if (moment > 0) goTo(session, moment);
    if (moment === 60) session.plan(BLOW);
    hashes.set(moment, session.world.hash());
  }
  expect(new Set(hashes.values()).size).toBe(hashes.size);
  for (const moment of [100, 0, 61, 60, 20, 130])
    expect(goTo(session, moment).world.hash()).toBe(hashes.get(moment));
  expect(session.notes('startled', 'bird')).toHaveLength(1);
});

test("a command in the past ends live play's future, and keeps the scene's", () => {
  const marble = { do: 'place', kind: 'marble', x: 400, y: 40 };
  const session = goTo(openSession(IDS, STEPS), 50);
  session.plan(BLOW);
  expect(goTo(session, 100).notes('startled')).toHaveLength(1);
  goTo(session, 40).send(marble);
  expect(session.end).toBe(40);

  const straight = goTo(openSession(IDS, STEPS), 40);
  straight.send(marble);
  const { world } = goTo(straight, 130);
  expect(goTo(session, 130).world.hash()).toBe(world.hash());
  expect(session.notes('startled')).toEqual([]);
  expect(goTo(goTo(session, 70), 130).world.hash()).toBe(world.hash());
});

test('a bad command in the past is refused, and the future stays', () => {
  const session = goTo(goTo(openSession(['rolling']), 30), 10);
  expect(() => session.send({ do: 'place', kind: 'mug', x: 1, y: 1 })).toThrow(
    "no thing called 'mug'",
  );
  expect(session.end).toBe(30);
});

test('a recording replays to the same hash, after a rewind into a stroke and with a finger down', () => {
  const session = openSession(IDS, STEPS);
  session.plan(LINE);
  goTo(goTo(session, 70), 15).send({ do: 'place', kind: 'marble', x: 400, y: 40, vx: -0 });
  expect(session.world.gestures).toEqual([]);
  goTo(session, 80);
  expect(session.world.gestures).toHaveLength(1);
  expect(replayed(session)).toBe(session.world.hash());
});

test('a recording made on a saved page replays from that page', () => {
  const page = goTo(openSession(IDS, STEPS), 45).world.snapshot();
  const session = goTo(openSession(IDS, [], page), 5);
  session.plan(BLOW);
  expect(replayed(goTo(session, 30), page)).toBe(session.world.hash());
});

test('an hour keeps few checkpoints: the first, and closer ones lately', () => {
  const checkpoints = new Checkpoints();
  const hour = 60 * 3600;
  const moments = Array.from({ length: 3601 }, (_, second) => 60 * second);
  for (const moment of moments) checkpoints.add({ moment });
  const kept = new Set(moments.map((moment) => checkpoints.before(moment + 1).moment));
  expect(kept.size).toBe(MOST_CHECKPOINTS);
  expect(kept).toContain(0);
  expect(hour - checkpoints.before(hour - 300).moment).toBeLessThan(600);
});

test('a quarter of the speed takes a quarter of the steps, and a pause takes none', () => {
  const session = { now: 0, step: () => session.now++ };
  const playback = Object.assign(new Playback(), { speed: 0.25 });
  for (let frame = 0; frame < 64; frame++) playback.tick(session, 1 / 64);
  expect(session.now).toBe(15);
  playback.stop();
  playback.tick(session, 0.2);
  expect(session.now).toBe(15);
});
