// Undo with every real tool. The host's own tests have only a toy plugin.
import { STEPS_PER_SECOND, World } from '@splodge/kernel';
import { plugins } from '@splodge/preset';
import { views } from '@splodge/preset/view';
import { beforeEach, expect, test } from 'vitest';
import { editorOf } from '../../../packages/host/test/rig';

const ITEMS = new Map(views.flatMap((view) => view.shelf ?? []).map((item) => [item.id, item]));
/** A tap with one of these leaves bare paper as it was. */
const IDLE = ['hand', 'sponge', 'eraser', 'fan', 'hair-dryer', 'iron', 'rolling-pin', 'scissors'];

/** A quick run tries each tool with only one of its materials. */
const TRIED = process.env.SPLODGE_THOROUGH
  ? ITEMS
  : new Map([...ITEMS.values()].map((item) => [item.tool, item]));

const world = new World({ plugins });
const { editor, wait } = editorOf(world);
beforeEach(() => editor.open({}));

const press = (type) => editor.edit({ type });
const touch = (phase, finger, more) =>
  editor.edit({ type: 'touch', touch: { phase, finger, ...more } });
const down = (finger, id, x, y) =>
  touch('down', finger, { tool: ITEMS.get(id).tool, with: ITEMS.get(id).with, x, y });

/** Waits until the history has made up its mind about the tap. */
function tap(id, x, y) {
  down('tap', id, x, y);
  wait(5);
  touch('up', 'tap');
  for (let step = 0; step < STEPS_PER_SECOND && !isSettled(); step++) wait(1);
}

const isSettled = () => editor.history.undos.notes.every(({ probe }) => !probe);

test.each([...TRIED.values()].map(({ id }) => id).filter((id) => !IDLE.includes(id)))(
  'two taps with the %s are two undos',
  (id) => {
    const hashes = [120, 390].map((x) => {
      const before = world.hash();
      tap(id, x, 190);
      return before;
    });
    for (const hash of hashes.reverse()) {
      press('undo');
      expect(world.hash()).toBe(hash);
    }
  },
);

test('rubbing out some of the seeds is one undo', () => {
  for (const x of [100, 300]) tap('seeds', x, 200);
  const before = world.hash();
  tap('eraser', 100, 200);
  press('undo');
  expect(world.hash()).toBe(before);
});

test.each(IDLE)('a tap with the %s on bare paper keeps redo', (id) => {
  tap('crayon', 50, 50);
  const drawn = world.hash();
  press('undo');
  tap(id, 300, 200);
  press('redo');
  expect(world.hash()).toBe(drawn);
});

test.each(['water', 'mug', 'hand', 'rolling-pin', 'cat'])(
  "undoing one child's tap leaves what another did in three seconds with the %s",
  (id) => {
    const [alone, beside] = [false, true].map((isJoined) => {
      editor.open({});
      world.send({ do: 'place', kind: 'block', x: 130, y: 100 });
      down('hers', id, 100, 100);
      for (let step = 1; step <= 3 * STEPS_PER_SECOND; step++) {
        wait(1);
        touch('move', 'hers', { x: 100 + step, y: 100 });
        if (isJoined && step === 8) down('his', 'marble', 400, 330);
        if (isJoined && step === 20) touch('up', 'his');
      }
      touch('up', 'hers');
      if (isJoined) press('undo');
      const { things, ledger } = world.look();
      const places = things.map(({ kind, x, y }) => [kind, Math.round(x), Math.round(y)]);
      return { places, ledger };
    });
    expect(beside).toEqual(alone);
  },
);
