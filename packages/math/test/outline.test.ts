import { expect, test } from 'vitest';
import { Dice, distanceToSegment, Outline } from '../src';

/** Between two spines, by walking along the first. It is long by under half of a step. */
function walkedGap([x, y, toX, toY], other) {
  const gaps = Array.from({ length: 2001 }, (_, n) =>
    distanceToSegment(x + ((toX - x) * n) / 2000, y + ((toY - y) * n) / 2000, ...other),
  );
  return Math.min(...gaps);
}

test.each([1, 2, 3])('two strokes are near just when their edges are, seed %d', (seed) => {
  const dice = new Dice(seed, 'strokes');
  const point = () => [dice.between(0, 100), dice.between(0, 100)];
  const spine = () => {
    const start = point();
    return [...start, ...(dice.chance(0.2) ? start : point())];
  };
  for (let n = 0; n < 200; n++) {
    const [a, b] = [spine(), spine()];
    const shift = { x: dice.between(-20, 20), y: dice.between(-20, 20) };
    const moved = a.map((value, at) => value + (at % 2 ? shift.y : shift.x));
    const gap = walkedGap(moved, b) - 2 - 3;
    const [first, second] = [new Outline().add(2, ...a), new Outline().add(3, ...b)];
    const answers = [gap - 0.05, gap + 0.05].map((within) => first.isNear(second, within, shift));
    expect(answers).toEqual([false, true]);
  }
});
