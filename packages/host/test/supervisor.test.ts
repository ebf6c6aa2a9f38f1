import { definePlugin, field, World } from '@splodge/kernel';
import { readPage, writePage } from '@splodge/page-file';
import { describe, expect, test } from 'vitest';
import { Supervisor, WorldStopped } from '../src';
import { STEADY_AFTER } from '../src/loop/server';
import { PATIENCE } from '../src/protocol/client';
import { serveScribe, serveWorld } from '../src/worker';
import { channel, delivered, HandClock, stamps } from './rig';

/** It goes off when its fuse has burnt down. With a fuse of 0, it does so as its page is opened. */
const bomb = definePlugin({
  id: 'bomb',
  version: '1.0.0',
  state: () => ({ fuse: -1 }),
  setup(context) {
    const { state } = context;
    const bang = () => {
      throw new Error('bang');
    };
    const fields = { fuse: field.between(1, 1000) };
    context.command({ id: 'light', fields, run: ({ fuse }) => Object.assign(state, { fuse }) });
    context.tool({ id: 'dud', down: bang });
    context.onStep('things', () => state.fuse > 0 && --state.fuse === 0 && bang());
    context.on(context.hooks.restored, () => state.fuse === 0 && bang());
  },
});

function pageWith(fuse) {
  const { parts } = new World({ plugins: [bomb] }).snapshot();
  return writePage({ snapshot: { parts: { ...parts, bomb: { ...parts.bomb, state: { fuse } } } } });
}

/** One tab. `kept` is what outlives it. */
function startTab({
  kept = { strikes: 0 },
  plugins = [stamps, bomb],
  loads = true,
  store = async () => {},
} = {}) {
  const tab = { pairs: [], aside: [], saves: [], frames: [], gaveUp: [] };
  const timers = new Set();
  const supervisor = new Supervisor({
    clock: { after: (_delay, ring) => timers.add(ring) && (() => timers.delete(ring)) },
    startWorkers(die) {
      const [[world, worldEnd], [scribe, scribeEnd]] = [channel(), channel()];
      const pair = { clock: new HandClock(), die, isHung: false };
      const postMessage = (...message) => pair.isHung || worldEnd.postMessage(...message);
      serveWorld({ ...worldEnd, postMessage }, { plugins, clock: pair.clock });
      if (!loads) setImmediate(() => die('it could not be loaded', 'missing'));
      serveScribe(scribeEnd);
      tab.pairs.push(pair);
      return { world, scribe, stop: () => Object.assign(pair, { isHung: true }) };
    },
    setAside: async (bytes) => void tab.aside.push(bytes),
    onStrikes: (strikes) => Object.assign(kept, { strikes }),
    onFrame(frame) {
      tab.frames.push(frame);
      supervisor.client.drawn();
    },
    onSave(save) {
      tab.saves.push(save);
      return store();
    },
    onGaveUp: (reason) => tab.gaveUp.push(reason),
  });
  const { client } = supervisor;
  async function run(ticks) {
    client.setVisible(true);
    for (let i = 0; i <= ticks; i++) {
      if (i > 0) tab.pairs.at(-1).clock.tick(1000 / 60);
      await delivered();
    }
  }
  async function wait(seconds) {
    for (let i = 0; i < seconds; i++) {
      for (const ring of [...timers]) if (timers.delete(ring)) ring();
      await delivered();
    }
  }
  async function dot(x, tool = 'stamp') {
    await run(0);
    client.touch({ phase: 'down', finger: 'a', tool, x, y: 9 });
    client.touch({ phase: 'up', finger: 'a' });
    await run(2);
  }
  const marks = async () => (await client.ask('look')).readings.marks;
  const open = (bytes, journal) => supervisor.open({ bytes, journal }, kept.strikes);
  return { ...tab, open, supervisor, client, timers, run, wait, dot, marks };
}

async function tabWithSavedDot() {
  const tab = startTab();
  await tab.dot(10);
  await tab.run(STEADY_AFTER);
  return tab;
}

describe('a world that stops goes back to its last save, with the journal unless that stops it too', () => {
  test.each([
    ['a plugin throws', (tab) => tab.client.send({ do: 'break' }), { workers: 3, marks: 1 }],
    [
      'its worker dies',
      (tab) => tab.pairs[0].die('out of memory', 'world'),
      { workers: 2, marks: 2 },
    ],
    [
      'the scribe dies',
      (tab) => tab.pairs[0].die('out of memory', 'scribe'),
      { workers: 2, marks: 2 },
    ],
  ])('when %s', async (_, harm, { workers, marks }) => {
    const tab = await tabWithSavedDot();
    tab.client.watch(['stamps.ink']);
    await tab.dot(20);
    harm(tab);
    tab.frames.length = 0;
    await tab.run(3);
    expect([tab.pairs.length, await tab.marks(), tab.aside]).toEqual([workers, marks, []]);
    expect(tab.frames.at(-1).layers).toMatchObject([{ id: 'stamps.ink' }]);
    await tab.dot(30);
    await tab.run(3 * 60);
    expect(readPage(tab.saves.at(-1).bytes).snapshot.parts.stamps.state.finished).toBe(marks + 1);
  });

  test('when it hangs, but not while it is only quiet; hidden, it is not watched', async () => {
    const tab = await tabWithSavedDot();
    await tab.wait(3 * PATIENCE.world);
    tab.pairs[0].isHung = true;
    const asked = tab.client.ask('hash').catch((error) => error);
    await tab.wait(PATIENCE.world);
    expect(tab.pairs).toHaveLength(1);
    await tab.wait(1);
    expect(await asked).toBeInstanceOf(WorldStopped);
    expect(await tab.marks()).toBe(1);
    tab.client.setVisible(false);
    await tab.wait(3);
    expect(tab.timers.size).toBe(0);
  });

  test('a page that was being filed at that moment is still filed', async () => {
    const tab = await tabWithSavedDot();
    tab.client.changePage();
    await tab.dot(10, 'dud');
    const filed = tab.saves.filter(({ kind }) => kind === 'filed');
    // The replay files it again, and the store knows it by its fingerprint.
    expect(new Set(filed.map(({ fingerprint }) => fingerprint)).size).toBe(1);
  });

  test('a broken tool that is tried again and again does not cost the picture at once', async () => {
    const tab = await tabWithSavedDot();
    for (let i = 0; i < 4; i++) await tab.dot(20, 'dud');
    expect([tab.pairs.length, await tab.marks(), tab.aside]).toEqual([5, 1, []]);
  });
});

describe('a page that stops the world is set aside whole', () => {
  test('if it does so as it opens', async () => {
    const [tab, bytes] = [startTab(), pageWith(0)];
    expect(await tab.open(bytes)).toBe(false);
    await tab.dot(10);
    expect([tab.aside, await tab.marks()]).toEqual([[bytes], 1]);
  });

  test('if it does so moments after, even with a reload between the tries', async () => {
    const [kept, bytes] = [{ strikes: 0 }, pageWith(30)];
    const asides = [];
    for (let visit = 0; visit < 2; visit++) {
      const tab = startTab({ kept });
      expect(await tab.open(bytes)).toBe(true);
      await tab.run(35);
      tab.supervisor.setOnShow(false);
      asides.push(tab.aside);
    }
    expect(asides).toEqual([[], [bytes]]);
  });

  test('if it twice takes the whole tab with it, but never for being closed quickly', async () => {
    const [kept, bytes] = [{ strikes: 0 }, pageWith(-1)];
    const opens = [];
    for (const isClosed of [true, true, true, false, false, true]) {
      const { supervisor, open } = startTab({ kept });
      opens.push(await open(bytes));
      if (isClosed) supervisor.setOnShow(false);
    }
    expect(opens).toEqual([true, true, true, true, true, false]);
  });

  test('and the page from before the last stroke takes its place', async () => {
    const tab = await tabWithSavedDot();
    await tab.dot(20);
    tab.client.send({ do: 'light', fuse: 200 });
    await tab.run(400);
    expect(tab.aside).toHaveLength(1);
    expect(readPage(tab.aside[0]).snapshot.parts.stamps.state.finished).toBe(2);
    expect([await tab.marks(), tab.gaveUp]).toEqual([1, []]);
  });
});

describe('a journal never costs the save beneath it', () => {
  const entry = (action) => ({ number: 0, wait: 1, action });
  const touch = (tool) =>
    entry({ type: 'touch', touch: { phase: 'down', finger: 'a', tool, x: 9, y: 9 } });
  const savedDot = async () => (await tabWithSavedDot()).saves.at(-1).bytes;

  test.each([
    ['throws as it is replayed', [touch('dud')]],
    ['stops the world afterwards', [entry({ type: 'command', command: { do: 'break' } })]],
    ['names a tool that has gone', [touch('gone')]],
    ['is nonsense', [entry({ type: 'touch' }), { number: 0, wait: 1e12, action: {} }]],
  ])('if it %s', async (_, journal) => {
    const [bytes, tab] = [await savedDot(), startTab({ kept: { strikes: 3 } })];
    expect(await tab.open(bytes, journal)).toBe(true);
    await tab.run(10);
    expect([await tab.marks(), tab.aside, tab.gaveUp]).toEqual([1, [], []]);
  });

  test('if it keeps killing the tab', async () => {
    const [bytes, tab] = [await savedDot(), startTab({ kept: { strikes: 4 } })];
    expect(await tab.open(bytes, [touch('stamp'), entry({ type: 'idle' })])).toBe(true);
    expect([await tab.marks(), tab.aside]).toEqual([1, []]);
  });
});

test('a tab that is killed after it has been drawn on is no strike against the page', async () => {
  const kept = { strikes: 0 };
  const tab = startTab({ kept });
  await tab.open(pageWith(-1));
  const before = kept.strikes;
  await tab.dot(10);
  expect([before, kept.strikes]).toEqual([2, 0]);
});

describe('it gives up, with the cause', () => {
  test('when even a blank page stops the world', async () => {
    const tab = startTab({ plugins: [{ ...bomb, state: () => ({ fuse: 5 }) }] });
    await tab.run(100);
    expect([tab.gaveUp, tab.pairs.length]).toEqual([['Error: bang'], 4]);
  });

  test('when a worker cannot be loaded, for which no page is blamed', async () => {
    const kept = { strikes: 0 };
    const tab = startTab({ kept, loads: false });
    tab.open(pageWith(-1));
    await tab.run(2);
    expect([tab.gaveUp, tab.aside, kept.strikes]).toEqual([['it could not be loaded'], [], 0]);
  });
});

describe('a page that is closed, so that another child can have the world', () => {
  const marksIn = ({ bytes }) => {
    const world = new World({ plugins: [stamps, bomb] });
    world.restore(readPage(bytes).snapshot);
    return world.look().readings.marks;
  };

  test('is saved with its last stroke, and neither undo nor a restart brings it back', async () => {
    const tab = await tabWithSavedDot();
    await tab.dot(20);
    expect(await tab.supervisor.close()).toEqual([]);
    const { length } = tab.saves;
    const last = tab.saves.at(-1);
    expect([marksIn(last), await tab.client.ask('isBlank', last.bytes)]).toEqual([2, false]);
    tab.client.undo();
    expect([await tab.marks(), await tab.client.ask('isBlank')]).toEqual([0, true]);
    await tab.dot(30, 'dud');
    await tab.run(200);
    expect([tab.pairs.length, await tab.marks()]).toEqual([2, 0]);
    expect(tab.saves.slice(length).filter((save) => marksIn(save) > 0)).toEqual([]);
  });

  test('does not show through when the next page cannot be opened', async () => {
    const tab = await tabWithSavedDot();
    await tab.supervisor.close();
    expect([await tab.open(Uint8Array.of(1, 2, 3)), await tab.marks()]).toEqual([false, 0]);
  });

  test('is saved even if the world stops just as it closes', async () => {
    const tab = await tabWithSavedDot();
    await tab.dot(20);
    const closing = tab.supervisor.close();
    tab.pairs[0].die('out of memory', 'world');
    await closing;
    expect(marksIn(tab.saves.at(-1))).toBe(2);
  });

  test('hands back the journal that the store refused, which is kept but not played twice', async () => {
    const tab = startTab({ store: () => Promise.reject(new Error('full')) });
    await tab.dot(10);
    const journal = await tab.supervisor.close();
    await tab.supervisor.open({ bytes: tab.saves.at(-1).bytes, journal }, 0, true);
    const touches = tab.client.journal.including([]).filter(({ action }) => action.touch);
    const { marks, finished } = (await tab.client.ask('look')).readings;
    expect([marks, finished, touches.length]).toEqual([1, 1, 2]);
  });
});
