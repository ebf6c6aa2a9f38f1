import { expect, test } from 'vitest';
import { itemFor } from './app';

export function twoChildren(app) {
  const pigmentIn = async (rect) => (await app().ask('look', rect)).readings.paper.pigment;

  test.each(['brush', 'crayon'])(
    'with two %s lines under way, undo takes the later, and the other finger goes on',
    async (tool) => {
      await app().pick(itemFor(tool));
      await app().down([40, 80], 0);
      await app().step(3);
      await app().down([40, 300], 1);
      for (let x = 80; x <= 280; x += 40) {
        await app().move([x, 80 + (x % 80) / 4], 0);
        await app().move([x, 300], 1);
        await app().step(20);
      }
      await app().up(1);
      const top = await pigmentIn([0, 0, 512, 190]);
      await app().tap('Undo', 1);
      expect(await pigmentIn([0, 190, 512, 190])).toBe(0);
      expect((await pigmentIn([0, 0, 512, 190])) / top).toBeCloseTo(1, 1);
      await app().move([400, 80], 0);
      await app().step(1);
      await app().up(0);
      expect(await app().isMarked([360, 84])).toBe(true);
    },
  );

  test.each(['hand', 'eraser', 'sponge'])(
    'a tap of the %s on bare paper leaves redo, while paint dries and a pigeon walks',
    async (tool) => {
      const pigeon = { do: 'place', kind: 'pigeon', x: 80, y: 300 };
      await app().ask('play', { splodge: 1, seconds: 1, steps: [pigeon] });
      await app().stroke([40, 60], [140, 60]);
      await app().stroke([200, 60], [300, 60]);
      await app().tap('Undo');
      await app().pick(itemFor(tool));
      await app().down([420, 300]);
      await app().step(6);
      await app().up();
      await app().step(20);
      await app().tap('Redo');
      expect(await app().isMarked([250, 60])).toBe(true);
    },
  );
}
