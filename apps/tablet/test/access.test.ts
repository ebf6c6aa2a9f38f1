// The cursor and the words, on a real world. Switches and keys are tried in `browser/access.ts`.
import { Framer, Pointers } from '@splodge/host';
import { World } from '@splodge/kernel';
import { plugins } from '@splodge/preset';
import { views } from '@splodge/preset/view';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { editorOf } from '../../../packages/host/test/rig';
import { Cursor } from '../src/access/cursor';
import { CIRCLE, CURVE, FLING, LINE } from '../src/access/moves';
import { Narrator } from '../src/access/narrator';
import { Phrasebook } from '../src/access/phrasebook';
import { carrierOf } from '../src/access/put-away';
import { Scanner } from '../src/access/scanner';
import { speak } from '../src/access/speech';

const world = new World({ plugins });
const { editor, wait } = editorOf(world);
const phrasebook = new Phrasebook(views);
const swatches = views.flatMap((view) => view.swatches ?? []);
const colourOf = (label) => swatches.find((swatch) => swatch.label === label).colour;

beforeEach(() => {
  vi.useFakeTimers();
  editor.open({});
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function pass(seconds, each = () => {}) {
  for (let step = 0; step < 60 * seconds; step++) {
    await vi.advanceTimersByTimeAsync(1000 / 60);
    wait(1);
    each();
  }
}

const place = (kind, x, y, more = {}) => world.send({ do: 'place', kind, x, y, ...more });
const only = (kind) => world.things().filter((thing) => thing.kind === kind);

function whatIsAt(x, y) {
  const probe = { x, y };
  world.hooks.probe.call(probe);
  return phrasebook.whatIsAt(probe, world.things());
}

function cursorWith(holding, turned = false) {
  const touch = (touch) => editor.edit({ type: 'touch', touch });
  const pointers = new Pointers({ touch, retract() {} });
  const cursor = new Cursor(pointers, () => holding);
  const box = { x: 90, y: 40, scale: 1.5, turned };
  pointers.setPage(box);
  cursor.setPage(box);
  return cursor;
}

async function make(cursor, move, from, to) {
  cursor.moveTo(from);
  if (move) {
    cursor.begin(move);
    cursor.moveTo(to);
  }
  cursor.confirm();
  while (cursor.isBusy) await pass(0.05);
}

describe.each([false, true])('the cursor, on a page that is turned: %s', (turned) => {
  /** The cell under a point that is so far across and down the screen. */
  const cell = (x, y) => (turned ? [y, 384 - x] : [x, y]);

  test('draws a curve like a rainbow, which is one undo', async () => {
    const cursor = cursorWith({ tool: 'felt-pen', colour: colourOf('Red') }, turned);
    await make(cursor, CURVE, { x: 100, y: 200 }, { x: 220, y: 200 });
    // A third of a circle rises by tan(30°) / 2 of its chord.
    expect(whatIsAt(...cell(160, 200 - 34.6))).toBe('Colour: Red');
    expect(whatIsAt(...cell(160, 200))).toBe('Bare paper');
    editor.edit({ type: 'undo' });
    expect(whatIsAt(...cell(160, 200 - 34.6))).toBe('Bare paper');
  });

  test('cuts out a loop with the scissors, and puts the piece away', async () => {
    const cursor = cursorWith({ tool: 'scissors' }, turned);
    await make(cursor, CIRCLE, { x: 120, y: 260 }, { x: 150, y: 260 });
    const [piece] = only('cut-out');
    const [x, y] = cell(120, 260);
    expect(Math.hypot(piece.x - x, piece.y - y)).toBeLessThan(6);
    await pass(0.5);
    cursor.carryOff(carrierOf(piece, phrasebook.items));
    await pass(0.2);
    expect(only('cut-out')).toEqual([]);
  });

  test('drags a mug and leaves it standing, but throws a ball', async () => {
    place('mug', ...cell(100, 100));
    await make(cursorWith({ tool: 'hand' }, turned), LINE, { x: 100, y: 100 }, { x: 180, y: 140 });
    await pass(0.5);
    const [{ x, y, standing }] = only('mug');
    expect(Math.hypot(x - cell(180, 140)[0], y - cell(180, 140)[1])).toBeLessThan(8);
    expect(standing).toBe(true);

    const thrower = cursorWith({ tool: 'marble', draggable: true }, turned);
    await make(thrower, FLING, { x: 60, y: 300 }, { x: 200, y: 300 });
    const [{ vx, vy }] = only('marble');
    const [along, aside] = turned ? [-vy, vx] : [vx, vy];
    expect(along).toBeGreaterThan(150);
    expect(Math.abs(aside)).toBeLessThan(5);
  });
});

test('a tap brings an animal, and putting it away leaves no mark from the brush in hand', async () => {
  await make(cursorWith({ tool: 'pigeon', draggable: true }), undefined, { x: 60, y: 90 });
  await pass(1.5);
  const [pigeon] = only('pigeon');
  const cursor = cursorWith({ tool: 'brush', colour: colourOf('Red') });
  cursor.moveTo(pigeon);
  cursor.carryOff(carrierOf(pigeon, phrasebook.items));
  await pass(3);
  expect(only('pigeon')).toEqual([]);
  expect(whatIsAt(pigeon.x, pigeon.y)).not.toMatch('Red');
});

describe('what is under the cursor', () => {
  test.each(['brush', 'crayon', 'poster-brush'])(
    'each colour of %s is told by its name',
    (tool) => {
      const pans = swatches.filter(({ group, label }) => !group && label !== 'White');
      const told = pans.map(({ colour }, at) => {
        const [x, finger] = [30 + 40 * at, 'f'];
        world.send({ do: 'touch', phase: 'down', finger, tool, colour, x, y: 100 });
        for (let y = 100; y < 130; y += 5) {
          world.send({ do: 'touch', phase: 'move', finger, x, y });
          wait(1);
        }
        world.send({ do: 'touch', phase: 'up', finger });
        return whatIsAt(x, 112).split(': ')[1];
      });
      expect(told).toEqual(pans.map(({ label }) => label));
    },
  );

  test('a material is told by its shelf’s label, and a thing by its name and its condition', () => {
    world.send({ do: 'spread', material: 'honey', from: [100, 100], radius: 20, depth: 1 });
    expect(whatIsAt(100, 100)).toBe('Honey');
    place('cat', 300, 200, { asleep: true });
    expect(whatIsAt(305, 200)).toBe('The cat, asleep');
  });

  test('every kind that a shelf brings has a name of its own', () => {
    const named = views.flatMap(({ words }) => Object.keys(words?.names ?? {}));
    const brought = phrasebook.items.filter(({ draggable }) => draggable).map(({ tool }) => tool);
    expect(brought.filter((kind) => !named.includes(kind))).toEqual([]);
  });
});

describe('what happens', () => {
  function listen(book = phrasebook) {
    const said = [];
    const narrator = new Narrator(
      book,
      async () => world.things(),
      (all) => said.push(...all),
    );
    return { said, narrator };
  }
  const frameOf = (event, kind, tools = []) => ({ tools, events: [{ event, id: kind, kind }] });

  test.each([
    ['football', 'mug', 1, 'The football knocked the mug over'],
    ['tennis-ball', 'paper-cup', -1, 'The tennis ball knocked the paper cup over'],
  ])('a %s that topples a %s is told once, with its cause', async (ball, cup, way, sentence) => {
    const { said, narrator } = listen();
    const framer = new Framer(world);
    place(cup, 256, 192);
    place(ball, 256 - 90 * way, 192, { vx: 420 * way });
    narrator.noteAction();
    await pass(1.5, () => narrator.hear(framer.take() ?? { tools: [] }));
    expect(said).toEqual([sentence]);
  });

  test('another team’s thing joins in by its label, and its own event by its words', async () => {
    const ladybird = {
      id: 'ladybird',
      shelf: [{ tool: 'ladybird', label: 'Ladybird' }],
      words: { news: { hid: { says: '{thing} hid' } } },
    };
    const { said, narrator } = listen(new Phrasebook([...views, ladybird]));
    narrator.noteAction();
    for (const event of ['hid', 'glued']) narrator.hear(frameOf(event, 'ladybird'));
    await vi.advanceTimersByTimeAsync(1000);
    expect(said).toEqual(['Ladybird hid', 'Ladybird is stuck in the glue']);
  });

  test('a page that is left to itself tells each thing once, and nothing small', async () => {
    const { said, narrator } = listen();
    for (let second = 0; second < 600; second++) {
      narrator.hear(frameOf('crumb-home', 'ant'));
      narrator.hear(frameOf('pecked', 'pigeon'));
      await vi.advanceTimersByTimeAsync(1000);
    }
    expect(said).toEqual(['An ant carried a crumb home']);
  });

  test('small news is told only beside her finger, and not again soon', async () => {
    const { said, narrator } = listen();
    place('dog', 400, 300, { id: 'dog' });
    for (const [x, y, told] of [
      [50, 50, []],
      [380, 290, ['The puppy barked']],
      [380, 290, ['The puppy barked']],
    ]) {
      narrator.hear(frameOf('barked', 'dog', [{ tool: 'brush', x, y }]));
      await vi.advanceTimersByTimeAsync(1000);
      expect(said).toEqual(told);
    }
  });

  test('a flood of events is told at the pace of speech', async () => {
    const { said, narrator } = listen();
    const kinds = views.flatMap(({ words }) => Object.keys(words?.names ?? {}));
    for (let tick = 0; tick < 200; tick++) {
      narrator.noteAction();
      narrator.hear(frameOf('glued', kinds[tick % kinds.length]));
      await vi.advanceTimersByTimeAsync(100);
    }
    // Twenty seconds, at two for each sentence.
    expect(said).toHaveLength(10);
  });
});

test('only a voice on the device speaks, in the app’s language, and not when muted', () => {
  const spoken = [];
  const voices = [
    { name: 'cloud', lang: 'fr-FR', localService: false, default: true },
    { name: 'english', lang: 'en-GB', localService: true },
    { name: 'french', lang: 'fr_CA', localService: true },
    { name: 'cloud', lang: 'pl-PL', localService: false },
  ];
  vi.stubGlobal('navigator', { languages: ['en-GB'] });
  vi.stubGlobal('SpeechSynthesisUtterance', class {});
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => voices,
    cancel() {},
    speak: ({ voice, volume }) => spoken.push([voice.name, volume]),
  });
  speak(['Pinceau'], { muted: false, volume: 0.5 }, 'fr');
  speak(['Pinceau'], { muted: true, volume: 0.5 }, 'fr');
  speak(['Pędzel'], { muted: false, volume: 0.5 }, 'pl');
  expect(spoken).toEqual([['french', 0.5]]);
});

describe('a scan with one switch', () => {
  function scan(dwell) {
    const shown = [];
    const scanner = new Scanner(() => shown.push('rests'));
    scanner.dwell = dwell;
    const stops = [...'abc'].map((name) => ({ name, show: () => shown.push(name) }));
    return { scanner, shown, pick: () => scanner.pick(stops) };
  }

  test.each([0.5, 3])('moves on every %s seconds, and ignores a double press', async (dwell) => {
    const { scanner, shown, pick } = scan(dwell);
    const picked = pick();
    // The first stop lasts half as long again.
    vi.advanceTimersByTime(2400 * dwell);
    scanner.choose();
    expect((await picked).name).toBe('b');
    const next = pick();
    scanner.choose();
    vi.advanceTimersByTime(2600 * dwell);
    scanner.choose();
    expect((await next).name).toBe('c');
    expect(shown.join('')).toBe('ababc');
  });

  test('rests after three rounds, and the press that wakes it chooses nothing', async () => {
    const { scanner, shown, pick } = scan(1);
    const picked = pick();
    vi.advanceTimersByTime(60_000);
    expect([shown.join(''), vi.getTimerCount()]).toEqual(['abcabcabcarests', 0]);
    scanner.choose();
    vi.advanceTimersByTime(1600);
    scanner.choose();
    expect((await picked).name).toBe('b');
  });
});

test('a tool that has run out is not taken for a pet that leaves its food', () => {
  const framer = new Framer(world);
  for (let at = 0; at < 60; at++)
    place('candle', 20 + 40 * (at % 12), 20 + 40 * Math.floor(at / 12));
  world.send({ do: 'touch', phase: 'down', finger: 'a', tool: 'candle', x: 250, y: 330 });
  const said = framer.take().events.flatMap((event) => phrasebook.news(event)?.text ?? []);
  expect(said).toEqual(['There is no room for any more']);
});
