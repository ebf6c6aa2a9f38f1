import { definePlugin, PAGE_HEIGHT, PAGE_WIDTH, World } from '@splodge/kernel';
import { readPage, writePage } from '@splodge/page-file';
import { describe, expect, test } from 'vitest';
import { Framer } from '../src/frames/framer';
import { startRig } from './rig';

const TILE_BYTES = 16 * 16 * 4;

/** Its stamp marks one value of a fine layer. One picture is as fine as that, and one is not. */
const pencilOf = (cell) =>
  definePlugin({
    id: 'pencil',
    version: '1.0.0',
    layers: { lead: { type: 'i32', cell }, wash: { type: 'u8' } },
    setup(context) {
      const { lead, wash } = context.layers;
      const bytes = new Uint8Array(TILE_BYTES);
      const shape = { planes: 1, format: 'rgba8', follows: [lead, wash] };
      context.picture({
        ...shape,
        id: 'fine',
        width: lead.width,
        height: lead.height,
        pack(tile) {
          bytes.fill(wash.revision);
          for (let n = 0; n < 256; n++)
            bytes[4 * n] = lead.data[lead.indexInTile(lead.tileStart(tile), n)];
          return bytes;
        },
      });
      const { width, height } = wash;
      context.picture({ ...shape, id: 'plain', width, height, pack: () => bytes });
      const mark = (layer, x, y) => {
        layer.data[layer.indexAt(x, y)] = 7;
        layer.touch(layer.tileOf(layer.indexAt(x, y)));
      };
      context.tool({ id: 'stamp', down: ({ x, y }) => mark(lead, x, y) ?? null });
      context.on(context.hooks.look, ({ readings }) => {
        readings.marks = lead.data.reduce((sum, value) => sum + Math.sign(value), 0);
      });
      return { lead, wash, mark };
    },
  });

describe.each([0.5, 0.25])('a layer whose cell is %s', (cell) => {
  const pencil = pencilOf(cell);
  const perCell = 1 / cell;
  const open = () => {
    const world = new World({ plugins: [pencil] });
    return { world, ...world.api(pencil) };
  };

  test('has four rows of zeroes on each side, whatever its neighbours hold', () => {
    const { lead, wash } = open();
    wash.data.fill(255);
    const { buffer, byteLength } = lead.data;
    for (const start of [lead.pointer - 16 * lead.width, lead.pointer + byteLength])
      expect(new Int32Array(buffer, start, 4 * lead.width).some(Boolean)).toBe(false);
  });

  test('keeps two marks in one cell apart, and undoes them one by one', async () => {
    const rig = await startRig({ plugins: [pencil] });
    await rig.dot(300.1);
    await rig.dot(300.6);
    for (const left of [2, 1, 0]) {
      expect((await rig.readings()).marks).toBe(left);
      rig.client.undo();
    }
  });

  test('comes back from a saved page, to the last value of its last tile', () => {
    const { world, lead, mark } = open();
    mark(lead, 0.6, 0);
    mark(lead, PAGE_WIDTH - 0.1, PAGE_HEIGHT - 0.1);
    const other = open();
    other.world.restore(readPage(writePage({ snapshot: world.snapshot() })).snapshot);
    const { data } = other.lead;
    expect([data.indexOf(7), data.lastIndexOf(7)]).toEqual([
      perCell / 2,
      PAGE_WIDTH * PAGE_HEIGHT * perCell * perCell - 1,
    ]);
    expect(other.world.hash()).toBe(world.hash());
  });

  test('sends only the tiles over a change, in pictures of either fineness', () => {
    const { world, lead, wash, mark } = open();
    const framer = new Framer(world);
    const take = () => Object.fromEntries(framer.take().patches.map((patch) => [patch.id, patch]));
    const [across, last] = [lead.tilesAcross, lead.tileCount - 1];
    take();

    mark(lead, PAGE_WIDTH - 0.1, PAGE_HEIGHT - 0.1);
    const { fine, plain } = take();
    expect([[...fine.tiles], [...plain.tiles]]).toEqual([[last], [wash.tileCount - 1]]);
    expect([...fine.bytes.keys()].filter((at) => fine.bytes[at])).toEqual([4 * 255]);

    mark(wash, 20, 20);
    const tiles = [...take().fine.tiles];
    expect([tiles.length, Math.min(...tiles), Math.max(...tiles)]).toEqual([
      perCell * perCell,
      perCell * (across + 1),
      (2 * perCell - 1) * (across + 1),
    ]);
  });
});

test('a fineness that would not fill whole tiles is refused', () => {
  expect(() => new World({ plugins: [pencilOf(3)] })).toThrow(/cell must be one of 0.25, .* not 3/);
});
