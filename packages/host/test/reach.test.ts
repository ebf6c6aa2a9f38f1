import { definePlugin, World } from '@splodge/kernel';
import { expect, test } from 'vitest';
import { isNear, reachOf, tilesNear } from '../src/undo/reach';

const grids = definePlugin({
  id: 'grids',
  version: '1.0.0',
  layers: { fine: { type: 'u8' }, coarse: { type: 'f32', cell: 8 } },
  setup() {},
});
const { layers } = new World({ plugins: [grids] });

/** At size 0 a tool reaches 12 cells. The last touch is a lift, which has no place. */
function strokeThrough(places) {
  const touches = [...places.map(([x, y]) => ({ x, y, size: 0 })), {}];
  return reachOf({ touches: touches.map((touch) => ({ touch })) });
}

test('a tap reaches the tiles round it, and none where a lift has no place', () => {
  const fine = layers.find(({ cell }) => cell === 1);
  // From 88 to 112 across, and from 38 to 62 down.
  const expected = [2, 3].flatMap((row) => [5, 6, 7].map((column) => 32 * row + column));
  expect(tilesNear(strokeThrough([[100, 50]]), fine)).toEqual(expected);
});

test('the tiles near a stroke are those that it comes within reach of, on the page or off it', () => {
  let seed = 5;
  const roll = () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  for (let n = 0; n < 300; n++) {
    // Multiples of 4 often end exactly on a tile's edge.
    const place = () => [690, 560].map((most) => 4 * Math.round((roll() * most - 90) / 4));
    const reach = strokeThrough(Array.from({ length: 1 + (n % 3) }, place));
    for (const layer of layers) {
      const half = 8 * layer.cell;
      const expected = [...layer.stamps.keys()].filter((tile) => {
        const [column, row] = [tile % layer.tilesAcross, Math.floor(tile / layer.tilesAcross)];
        return isNear(reach, half * (2 * column + 1), half * (2 * row + 1), half);
      });
      expect(tilesNear(reach, layer)).toEqual(expected);
    }
  }
});
