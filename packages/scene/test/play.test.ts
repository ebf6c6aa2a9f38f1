import { describe, expect, test } from 'vitest';
import { notesOf, puck, run, start } from './toys';

const look = (name, more = {}) => ({ do: 'look', name, ...more });

describe('steps', () => {
  test('run in order of time, and a look at the last moment sees the end', () => {
    const { looks } = run([look('end', { at: 1 }), puck({ at: 0.5, vx: 60 })]);
    expect(looks.end.things[0].x).toBeCloseTo(10 + 60 * 0.5);
  });

  test('of one moment run in file order, before the world moves on', () => {
    const { looks } = run([look('before'), puck({ vx: 60 }), look('after')], { seconds: 0 });
    expect(looks.before.things).toEqual([]);
    expect(looks.after.things).toMatchObject([{ id: 'puck-1', x: 10 }]);
  });

  test('are rounded to the nearest step', () => {
    const { events } = run([0.008, 0.009, 1.008].map((at) => ({ at, do: 'ring' })));
    expect(events.map(({ at }) => at)).toEqual([0, 1 / 60, 1]);
  });

  test('may be any command of the kernel', () => {
    const down = { do: 'touch', phase: 'down', finger: 1, tool: 'pen', x: 5, y: 5 };
    const notes = notesOf(start([down, { at: 0.5, do: 'vouch', fingers: [] }]));
    expect(notes).toMatchObject([{ phase: 'down' }, { phase: 'cancel', step: 30 }]);
  });

  test('can be played in parts, and never past the end', () => {
    const player = start([puck({ vx: 9 })]);
    expect(player.playTo(0.25).played).toBe(15);
    expect(player.playTo(99).played).toBe(60);
    expect(player.report()).toEqual(run([puck({ vx: 9 })]));
  });
});

describe('the report', () => {
  test('says when each event happened, and to what', () => {
    const [event] = run([puck({ id: 'red', vx: 200 })]).events;
    expect(event).toMatchObject({ event: 'rang', id: 'red', kind: 'puck' });
    expect(Math.abs(event.at - 90 / 200)).toBeLessThan(1.01 / 60);
  });

  test('lists only the things whose centres are in a look’s rectangle', () => {
    const { looks } = run([puck(), puck({ x: 50 }), look('left', { rect: [0, 0, 50, 50] })]);
    expect(looks.left.things.map(({ x }) => x)).toEqual([10]);
  });

  test('has every field even with no paper', () => {
    const { looks, ledger } = run([look('all')]);
    const paper = { water: 0, goop: 0, pigment: 0, dust: 0 };
    expect(looks.all).toEqual({ things: [], paper, slope: [0, 0] });
    expect(Object.keys(ledger)).toEqual(Object.keys(paper));
  });

  test('has a hash that follows the seed and ignores looks', () => {
    expect(run([puck(), look('all')], { seed: 7 }).hash).toBe(run([puck()], { seed: 7 }).hash);
    expect(run([puck()], { seed: 8 }).hash).not.toBe(run([puck()], { seed: 7 }).hash);
  });
});

describe('use', () => {
  const use = (more = {}) => ({ do: 'use', tool: 'pen', path: [[10, 20]], seconds: 0, ...more });
  // biome-ignore format: a path
  const corner = [[0, 0], [0, 30], [0, 30], [90, 30]];

  test('moves once a step at a steady speed, round corners, and throws as it lifts', () => {
    const notes = notesOf(start([use({ path: corner, seconds: 1, size: 1, colour: '#FF0000' })]));
    expect(notes.map(({ phase }) => phase)).toEqual(['down', ...Array(60).fill('move'), 'up']);
    for (const { x, y, step } of notes) expect(x + y).toBeCloseTo(2 * step);
    expect(notes.at(-1)).toMatchObject({ x: 90, y: 30, size: 1, colour: '#ff0000' });
    expect(notes.at(-1).thrown).toBeCloseTo(120);
  });

  test('with one point is a tap or a hold', () => {
    const notes = notesOf(start([use(), use({ at: 0.5, seconds: 0.25, end: 'cancel' })]));
    const story = notes.map(({ phase, step }) => `${phase} ${step}`);
    expect(story).toEqual(['down 0', 'up 0', 'down 30', 'cancel 45']);
  });

  test('with no time still reaches the end of its path', () => {
    expect(notesOf(start([use({ path: corner })])).at(-1)).toMatchObject({ x: 90, phase: 'up' });
  });

  test('is a fresh finger unless it names one', () => {
    const held = { seconds: 5 };
    expect(start([use(held), use(held)]).playTo().world.gestures).toHaveLength(2);
    const thumb = use({ ...held, finger: 'thumb' });
    expect(start([thumb, thumb]).playTo().world.gestures).toHaveLength(1);
  });

  test('that was held when a page was saved is let go when a scene starts from it', () => {
    const saved = start([use({ seconds: 5 })])
      .playTo()
      .world.snapshot();
    expect(notesOf(start([], {}, saved)).at(-1).phase).toBe('cancel');
  });
});

describe('a scene that starts from a saved page', () => {
  test('counts its times from there, ignores its seed, and ends as one long run would', () => {
    const saved = start([puck({ vx: 9 })], { seed: 3 })
      .playTo()
      .world.snapshot();
    const rest = start([{ at: 0.5, do: 'ring' }], { seed: 4 }, saved)
      .playTo()
      .report();
    expect(rest.events).toMatchObject([{ at: 0.5 }]);
    expect(rest.hash).toBe(run([puck({ vx: 9 })], { seed: 3, seconds: 2 }).hash);
  });
});

test('plugins loads those listed and what they require', () => {
  const idsFor = (plugins) => start([], { plugins }).world.plugins.map(({ id }) => id);
  expect(idsFor(['pucks'])).toEqual(['pucks']);
  expect(idsFor(['bell'])).toEqual(['pucks', 'bell']);
});
