import { Dice } from '@splodge/math';
import { expect, test } from 'vitest';
import { definePlugin, World } from '../src';

const slate = definePlugin({
  id: 'slate',
  version: '1.0.0',
  layers: { chalk: { type: 'i32' } },
  setup() {},
});

test.each([1, 2, 3])(
  'a snapshot keeps alive at most twice the bytes of its tiles (seed %i)',
  (seed) => {
    const [world, copy] = [0, 1].map(() => new World({ plugins: [slate] }));
    const [chalk] = world.layers;
    const dice = new Dice(seed);
    const busy = Array.from({ length: chalk.tileCount }, (_, tile) => tile);
    // In each round a few more tiles stop changing, and each would hold on to a whole copy of the layer.
    for (let round = 1; round < 20; round++) {
      for (const tile of busy) {
        chalk.data[chalk.indexInTile(chalk.tileStart(tile), dice.below(256))] = round;
        chalk.touch(tile);
      }
      busy.splice(dice.below(busy.length), 1 + dice.below(30));
      const snapshot = world.snapshot();
      const buffers = new Set(snapshot.parts.slate.layers.chalk.tiles.map(({ buffer }) => buffer));
      expect(buffers.size).toBeLessThanOrEqual(round);
      const held = [...buffers].reduce((sum, { byteLength }) => sum + byteLength, 0);
      expect(held).toBeLessThanOrEqual(2 * chalk.data.byteLength);
      copy.restore(snapshot);
      expect(copy.hash()).toBe(world.hash());
    }
  },
);
