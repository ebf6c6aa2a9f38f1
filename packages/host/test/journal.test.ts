import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entriesAfter } from '../src';
import { startRig, startSlowRig } from './rig';

/** What the next tab would be given, if this one went now. */
function leftBy(rig, stored = rig.saves) {
  const save = stored.findLast(({ kind }) => kind === 'open');
  const entries = JSON.parse(JSON.stringify(rig.journals.at(-1)));
  return { bytes: save?.bytes, journal: save ? entriesAfter(entries, save.point) : entries };
}

async function reopened(page) {
  const next = await startRig();
  await next.client.ask('resume', page);
  return next;
}

test('a stroke is in the journal as its finger lifts, before the world has heard of it', async () => {
  const rig = await startRig();
  rig.down('a', 10, 1);
  for (const x of [11, 12])
    rig.client.touch({ phase: 'move', finger: 'a', x, y: 100, time: x / 10 });
  rig.up('a');
  expect(await (await reopened(leftBy(rig))).readings()).toEqual({ marks: 3, finished: 1 });
});

test('the last save and the journal give the very same world, wherever the save fell', async () => {
  const gaps = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(gaps, async (waits) => {
      const rig = await startRig();
      rig.client.send({ do: 'wind' });
      for (const [at, wait] of waits.entries()) {
        if (at % 3 === 0) rig.down('a', 10 * at);
        else if (at % 3 === 1) rig.move('a', 10 * at);
        else rig.up('a');
        await rig.run(wait);
      }
      rig.up('a');
      await rig.run(7);
      await rig.ring();
      const next = await reopened(leftBy(rig));
      expect(await next.client.ask('hash')).toBe(await rig.client.ask('hash'));
    }),
    { numRuns: 12 },
  );
});

test('a stored save empties the journal, and one that fails does not', async () => {
  for (const [store, length] of [
    [async () => {}, 0],
    [() => Promise.reject(new Error('full')), 2],
  ]) {
    const rig = await startRig({ store });
    await rig.dot(10);
    await rig.run(3 * 60);
    rig.client.reportJournal();
    expect([rig.saves.length, rig.journals.at(-1).length]).toEqual([1, length]);
  }
});

test('with no store at all, minutes of strokes, undos and new pages are rebuilt from the journal', async () => {
  const rig = await startRig({ store: () => Promise.reject(new Error('gone')) });
  for (const count of [3, 5]) {
    rig.client.changePage();
    for (let i = 0; i <= count; i++) {
      await rig.dot(10 * i);
      await rig.client.ask('step', 600);
    }
    rig.client.undo();
  }
  const other = await startRig();
  const marks = [];
  for (const { bytes } of await other.client.ask('rebuild', leftBy(rig, [])))
    marks.push((await (await reopened({ bytes })).readings()).marks);
  expect([marks, (await other.readings()).marks]).toEqual([[3, 5], 0]);
});

test('an undo or a redo is saved at once, since the journal may not reach back to its stroke', async () => {
  const rig = await startRig();
  await rig.dot(10);
  await rig.run(3 * 60);
  for (const [press, marks] of [
    ['undo', 0],
    ['redo', 1],
  ]) {
    rig.client[press]();
    await rig.run(6);
    expect((await (await reopened(leftBy(rig))).readings()).marks).toBe(marks);
  }
});

test.each([4, 21, 31])(
  'after %i seconds of moving by itself, a page and its next stroke come back exactly',
  async (seconds) => {
    const rig = await startRig();
    rig.client.send({ do: 'wind' });
    for (let second = 0; second < seconds; second++) {
      await rig.run(60);
      // The client's timer is slow for some seconds, as a busy tab's is.
      if (second < 10) await rig.ring();
    }
    await rig.dot(10);
    await rig.ring();
    expect(rig.saves).toHaveLength(1);
    const next = await reopened(leftBy(rig));
    expect(await next.client.ask('hash')).toBe(await rig.client.ask('hash'));
  },
);

test('a slow page spends only a second on replaying its time alone, unless a stroke came after it', async () => {
  const idle = { number: 0, wait: 1200, action: { type: 'idle' } };
  const touch = { phase: 'down', finger: 'a', tool: 'stamp', x: 9, y: 9 };
  for (const [journal, steps] of [
    [[idle], 1000 / 5],
    [[idle, { number: 1, wait: 0, action: { type: 'touch', touch } }], 1200],
  ]) {
    const rig = await startSlowRig();
    await rig.client.ask('resume', { journal });
    expect((await rig.status()).steps).toBe(steps);
  }
});
