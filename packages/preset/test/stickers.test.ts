import { bits } from '@splodge/plugin-bits';
import { bodies } from '@splodge/plugin-bodies';
import { hand } from '@splodge/plugin-hand';
import { paints } from '@splodge/plugin-paints';
import { paper } from '@splodge/plugin-paper';
import { openPage, trials } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';

const open = () => openPage([paper, paints, bodies, hand, bits]);
const stick = (page, at) => page.use('sticker', [at], 0.05, { with: 'cat', size: 1 }).wait(0.1);

/** How much of a sticker is painted over within two cells of a point, from 0 to 1. */
function painted(page, [x, y]) {
  const picture = page.world.pictures.get('bits.overpaint');
  let sum = 0;
  for (let n = 0; n < 25; n++) {
    const [column, row] = [Math.floor(x) - 2 + (n % 5), Math.floor(y) - 2 + Math.floor(n / 5)];
    const at = 4 * (16 * (row % 16) + (column % 16));
    const bytes = picture.pack(32 * (row >> 4) + (column >> 4));
    sum += bytes[at] + bytes[at + 1] + bytes[at + 2] + bytes[at + 3];
  }
  return sum / (100 * 255);
}

describe.each(trials())('at $angle radians', ({ at }) => {
  const draw = (page, tool, aside, seconds = 0.3) =>
    page.use(tool, [at(-70, aside), at(70, aside)], seconds, { colour: '#1f6fe0', size: 0.5 });

  test.each(['brush', 'crayon', 'felt-pen', 'poster-brush', 'squeeze'])(
    'a sticker hides the %s that came before it, and shows what comes after, even in a flick',
    (tool) => {
      const page = draw(open(), tool, -14).wait(0.5);
      stick(page, at(0, 0));
      draw(page, tool, 14, tool === 'squeeze' ? 0.6 : 0.1).wait(1);
      expect(painted(page, at(0, -14))).toBeLessThan(0.05);
      expect(painted(page, at(0, 14))).toBeGreaterThan(0.45);
    },
  );

  test('the bucket goes under a sticker, and brings up no line that it hides', () => {
    const page = stick(draw(open(), 'crayon', -14), at(0, 0));
    draw(page, 'crayon', 14).wait(1);
    page.use('bucket', [[5, 5]], 0.05, { colour: '#e8283c' }).wait(2);
    expect(page.look([...at(0, 0), 2, 2]).paper.pigment).toBeGreaterThan(0);
    page.use('hand', [at(0, 55)], 0.5).wait(1);
    expect([painted(page, at(0, -14)), painted(page, at(0, 0))]).toEqual([0, 0]);
    expect(painted(page, at(0, 14))).toBeGreaterThan(0.45);
  });

  test('the hand moves a sticker, which comes away clean and leaves the line on the paper', () => {
    const page = draw(stick(open(), at(0, 0)), 'crayon', 0).wait(0.5);
    const { pigment } = page.look().paper;
    page.use('hand', [at(0, 10)], 0.05).wait(0.5);
    expect(painted(page, at(0, 0))).toBeGreaterThan(0.45);
    page.use('hand', [at(0, 10), at(50, 10)], 0.4).wait(0.1);
    const [x, y] = at(50, 0);
    expect(page.thing('sticker')).toMatchObject({
      x: expect.closeTo(x),
      y: expect.closeTo(y),
      stuck: true,
    });
    expect(painted(page, [x, y])).toBe(0);
    expect(page.look().paper.pigment).toBe(pigment);
  });

  test('colouring a sticker in with the brush leaves it stuck where it is', () => {
    const page = stick(open(), at(0, 0));
    const { x, y } = page.thing('sticker');
    for (let pass = 0; pass < 12; pass++) draw(page, 'brush', 8 * (pass % 6) - 20);
    expect(page.wait(2).thing('sticker')).toMatchObject({ x, y, stuck: true });
  });
});

test('a letter is stuck upright as the child sees it', () => {
  const angles = [false, true].map((turned) => {
    const page = open()
      .send({ do: 'turn', turned })
      .use('sticker', [[99, 99]], 0.05, { with: 'e' });
    let angle = Number.NaN;
    page.world.hooks.show.call({ add: (_, pose) => (angle = pose.angle) });
    return angle;
  });
  expect(Math.abs(angles[0])).toBeLessThan(0.1);
  expect(Math.abs(angles[1] + Math.PI / 2)).toBeLessThan(0.1);
});
