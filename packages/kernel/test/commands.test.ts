import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { field, InputError, LONGEST_LOG, NewerPageError, within } from '../src';
import { open, steps } from './make';

function withMugs() {
  const { world, context } = open();
  const placed = [];
  context.kind({ id: 'mug', fields: { fill: field.share }, place: (mug) => placed.push(mug) });
  const place = (more) => world.send({ do: 'place', kind: 'mug', x: 1, y: 2, fill: 1, ...more });
  return { world, context, placed, place };
}

describe('commands', () => {
  test('one runs at once, with its defaults, and is logged with its step', () => {
    const { world, placed, place } = withMugs();
    steps(world, 3);
    place({ kind: 'MUG' });
    expect(placed).toEqual([
      { kind: 'mug', id: 'mug-1', x: 1, y: 2, vx: 0, vy: 0, angle: 0, fill: 1 },
    ]);
    expect(world.log.entries()).toMatchObject([{ step: 3, command: { do: 'place' } }]);
  });

  test.each([
    [{ do: undefined }, 'do: is missing'],
    [{ do: 'plase' }, "do: no step called 'plase'; did you mean 'place'?"],
    [{ do: { toString: 1 } }, 'do: expected a name'],
    [{ kind: undefined }, 'kind: is missing'],
    [{ kind: ['mug'] }, 'kind: expected string'],
    [{ kind: 'mugg' }, "kind: no thing called 'mugg'; did you mean 'mug'?"],
    [{ kind: 'constructor' }, "kind: no thing called 'constructor'"],
    [{ x: undefined }, 'x: is missing'],
    [{ x: 513 }, 'x: expected a number from 0 to 512, not 513'],
    [{ y: Number.NaN }, 'y: expected a number from 0 to 384, not NaN'],
    [{ fill: '1' }, 'fill: expected a number from 0 to 1, not "1"'],
    [{ fil: 1 }, "fil: no field called 'fil'; did you mean 'fill'?"],
    [{ id: '' }, 'id: expected a name'],
  ])('%j is refused with its place and cause, and changes nothing', (fault, message) => {
    const { world, placed, place } = withMugs();
    const hash = world.hash();
    expect(() => place(fault)).toThrow(InputError);
    expect(() => place(fault)).toThrow(message);
    expect([placed, world.log.entries(), world.hash()]).toEqual([[], [], hash]);
  });

  test.each([null, 7, 'place', [[]]])('%j is not a command', (input) => {
    expect(() => open().world.check(input)).toThrow('expected an object');
  });

  test('a skip tells the plugins, and leaves the clock alone', () => {
    const { world, context } = open();
    const skipped = [];
    context.on(context.hooks.skip, (seconds) => skipped.push(seconds));
    world.send({ do: 'skip', seconds: 3600 });
    expect([skipped, world.steps]).toEqual([[3600], 0]);
  });

  test('a full log drops its oldest commands, and keeps their numbering', () => {
    const { world } = open();
    const sent = LONGEST_LOG + 2500;
    for (let seconds = 0; seconds < sent; seconds++) world.send({ do: 'skip', seconds });
    const { start, end } = world.log;
    const kept = world.log.entries().map(({ command }) => command.seconds);
    expect([end, kept.length, kept[0], kept.at(-1)]).toEqual([sent, end - start, start, sent - 1]);
    expect(start).toBeGreaterThan(0);
    for (const from of [start + 1, sent - 1500, sent - 1]) {
      expect(world.log.entries(from).at(0).command.seconds).toBe(from);
    }
    expect(kept.length).toBeGreaterThanOrEqual(LONGEST_LOG);
  });

  test('the log gives back any command exactly as it was sent, even after a restore', () => {
    const { world, context } = open();
    context.command({ id: 'note', fields: { any: v.unknown() }, run() {} });
    const odd = [0, 1e-7, 0.1 + 0.2, '0', null, false, [[1, 2], 'x', { b: 3, 7: [4], a: {} }]];
    const sent = structuredClone(odd).map((any) => ({ do: 'note', any }));
    for (const command of sent) world.send(command);
    sent.at(-1).any.pop();
    world.restore(world.snapshot());
    expect(world.log.entries().map(({ command }) => command.any)).toEqual(odd);
  });

  test('an error gains each outer place, and stays the error that it was', () => {
    const fail = (error) => () =>
      within('steps', () =>
        within('[3]', () => {
          throw error;
        }),
      );
    expect(fail(new InputError('is missing', 'x'))).toThrow('steps[3].x: is missing');
    expect(fail(new NewerPageError('too new'))).toThrow(NewerPageError);
    expect(fail(new RangeError('a bug'))).toThrow(RangeError);
  });
});

describe('names', () => {
  test('an automatic name passes over one that was given, after a restore too', () => {
    const first = withMugs();
    first.place({ id: 'mug-2' });
    const { world, placed, place } = withMugs();
    world.restore(first.world.snapshot());
    place();
    place();
    expect(placed.map(({ id }) => id)).toEqual(['mug-1', 'mug-3']);
  });

  test('a reserved name is kept for the thing that is given it later', () => {
    const { world, context, placed, place } = withMugs();
    world.send({ do: 'reserve', id: 'mug-1' });
    expect(context.newName('mug')).toBe('mug-2');
    place({ id: 'mug-1' });
    expect(placed[0].id).toBe('mug-1');
  });

  test('a name that was handed out cannot be given again', () => {
    const { place } = withMugs();
    place();
    expect(() => place({ id: 'mug-1' })).toThrow("id: 'mug-1' is already used");
  });

  test('no two owners are alike, and none is nobody', () => {
    const { context } = open();
    expect(new Set([0, context.newOwner(), context.newOwner()]).size).toBe(3);
  });
});

describe('looking', () => {
  test('a rectangle lists what has its centre inside; no rectangle lists even what hangs over', () => {
    const { world, context } = open();
    context.on(context.hooks.look, (look) => {
      for (const x of [-3, 10, 19.9, 20]) look.add({ x, y: 5 });
    });
    expect(world.look([10, 0, 10, 10]).things.map(({ x }) => x)).toEqual([10, 19.9]);
    expect(world.things()).toHaveLength(4);
  });
});
