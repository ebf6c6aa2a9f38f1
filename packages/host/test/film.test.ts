import { readPage, writePage } from '@splodge/page-file';
import { describe, expect, test } from 'vitest';
import { MOST_FILM_BYTES, MOST_STILLS, stillsOf, withStill } from '../src/film/stills';
import { startRig } from './rig';

/** A rig whose stills each hold one number: how many marks the page had. */
async function filmingRig() {
  const rig = await startRig();
  async function stroke(x) {
    rig.down('a', x);
    await rig.run(40);
    rig.up('a');
    const { marks } = await rig.readings();
    rig.wanted.splice(0).at(-1)(Uint8Array.of(marks));
  }
  const film = async (bytes) => (await rig.client.ask('keepsakes', bytes)).stills.map(([n]) => n);
  return { ...rig, stroke, film };
}

describe('thinning', () => {
  test('at 97 stills every other one goes, and the next is twice as far on', () => {
    let film = {};
    for (let i = 0; i <= MOST_STILLS + 1; i++) film = withStill(film, Uint8Array.of(i));
    const evens = Array.from({ length: 49 }, (_, at) => 2 * at);
    expect(stillsOf(film).map(([n]) => n)).toEqual([...evens, 97]);
    expect(Object.keys(film).at(-1)).toBe('film/98.jpg');
  });

  test('heavy stills are thinned sooner, and the first always stays', () => {
    const first = new Uint8Array(300_000);
    let film = withStill({}, first);
    for (let i = 0; i < 20; i++) {
      film = withStill(film, new Uint8Array(300_000));
      expect(300_000 * stillsOf(film).length).toBeLessThanOrEqual(MOST_FILM_BYTES);
    }
    expect(stillsOf(film)[0]).toBe(first);
  });

  test('a file with too long a film opens with a thinner one, which is filmed more slowly', async () => {
    const names = Array.from({ length: 4 * MOST_STILLS }, (_, at) => `film/${at}.jpg`);
    const attachments = Object.fromEntries(names.map((name) => [name, Uint8Array.of(1)]));
    const rig = await filmingRig();
    await rig.client.ask('open', writePage({ snapshot: { parts: {} }, attachments }));
    expect(await rig.film()).toHaveLength(MOST_STILLS);
    rig.down('a', 10);
    await rig.run(5 * 60);
    // At 0, 2 and 4 seconds.
    expect(rig.wanted).toHaveLength(3);
  });
});

describe('filming', () => {
  test('play is filmed twice a second, and a page that moves by itself is not', async () => {
    const rig = await startRig();
    rig.client.send({ do: 'wind' });
    await rig.run(120);
    expect(rig.wanted).toHaveLength(0);
    await rig.dot(10);
    await rig.run(8 * 60);
    // Over the three seconds after the touch.
    expect(rig.wanted).toHaveLength(6);
  });

  test('keeping a still posts no frame', async () => {
    const rig = await startRig();
    await rig.dot(10);
    await rig.run(2);
    const frames = rig.frames.length;
    rig.wanted[0](Uint8Array.of(1));
    await rig.run(4 * 60);
    expect([rig.frames.length, rig.wanted.length]).toEqual([frames, 1]);
  });

  test('undo takes a stroke out of the film, and redo puts it back', async () => {
    const rig = await filmingRig();
    for (const x of [10, 20, 30]) await rig.stroke(x);
    rig.client.undo();
    expect(await rig.film()).toEqual([1, 2]);
    rig.client.redo();
    expect(await rig.film()).toEqual([1, 2, 3]);
  });

  test('a new page has no film, not even a still that comes late, and the old one is filed with its own', async () => {
    const rig = await filmingRig();
    for (const x of [10, 20]) await rig.stroke(x);
    rig.down('a', 30);
    await rig.run(40);
    rig.client.changePage();
    rig.wanted[0](Uint8Array.of(99));
    await rig.run(1);
    expect(await rig.film()).toEqual([]);
    const { bytes } = rig.saves.find(({ kind }) => kind === 'filed');
    expect(await rig.film(bytes)).toEqual([1, 2]);
    await rig.client.ask('swap', { bytes });
    await rig.stroke(40);
    expect(await rig.film()).toEqual([1, 2, 4]);
  });

  test('each save holds the whole film, and an export keeps attachments that it does not know', async () => {
    const rig = await filmingRig();
    const attachments = { 'voice.ogg': Uint8Array.of(7) };
    await rig.client.ask('open', writePage({ snapshot: { parts: {} }, attachments }));
    for (const x of [10, 20]) {
      await rig.stroke(x);
      await rig.run(3 * 60);
    }
    const exported = await rig.client.ask('write', { bytes: rig.saves.at(-1).bytes });
    expect(await rig.film(exported)).toEqual([1, 2]);
    expect(readPage(exported).attachments).toMatchObject(attachments);
  });
});

test('a page is the way up that most of its strokes were made', async () => {
  const rig = await startRig();
  const isTurned = async (bytes) => (await rig.client.ask('keepsakes', bytes)).isTurned;
  const draw = (...ways) => {
    for (const way of ways)
      rig.client.touch({ phase: 'down', finger: 'a', tool: 'stamp', x: 9, y: 9, isTurned: way });
  };
  expect(await isTurned()).toBeUndefined();
  draw(true, true, false);
  expect(await isTurned(await rig.client.ask('write', {}))).toBe(true);
  draw(false, false);
  expect(await isTurned()).toBe(false);
});

test('a standing command is sent again on every page, and one that no plugin knows is not', async () => {
  const rig = await startRig();
  rig.client.keepSending({ do: 'flood' });
  rig.client.keepSending({ do: 'turn' });
  rig.client.changePage();
  expect([(await rig.readings()).marks, rig.refusals]).toEqual([512 * 384, []]);
});
