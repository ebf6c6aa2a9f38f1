import { describe, expect, test } from 'vitest';
import { Gravity } from '../src/tilting/gravity';
import { Tilting } from '../src/tilting/tilting';

const G = 9.81;
/** What a device feels, by the standard, with one of its own edges dipped by 30°. */
const DIPPED = {
  right: { x: -G / 2, y: 0, z: 0.866 * G },
  left: { x: G / 2, y: 0, z: 0.866 * G },
  top: { x: 0, y: -G / 2, z: 0.866 * G },
  bottom: { x: 0, y: G / 2, z: 0.866 * G },
};
const signed = ({ x, y, z }, sign) => ({ x: sign * x, y: sign * y, z: sign * z });
const near = (x, y) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });

describe.each([
  ['the standard sign', 1],
  ["iOS's sign", -1],
])('with %s', (_name, sign) => {
  // The device's own edge that is at the screen's right, and the one at its bottom. The axes and the
  // angle both count from the natural way up, whether that is portrait or landscape.
  test.each([
    [0, 'right', 'bottom'],
    [90, 'bottom', 'left'],
    [180, 'left', 'top'],
    [270, 'top', 'right'],
    [-90, 'top', 'right'],
  ])('turned by %i°, the edge that dips is downhill', (degrees, right, bottom) => {
    expect(new Gravity().downhill(signed(DIPPED[right], sign), degrees)).toEqual(near(0.5, 0));
    expect(new Gravity().downhill(signed(DIPPED[bottom], sign), degrees)).toEqual(near(0, 0.5));
  });

  test('it keeps its sign when it is stood upright, and when it is held face down', () => {
    const gravity = new Gravity();
    gravity.downhill(signed(DIPPED.right, sign), 0);
    expect(gravity.downhill(signed({ x: 0, y: G, z: -0.1 }, sign), 0)).toEqual(near(0, 1));
    gravity.isFaceUp = false;
    expect(gravity.downhill(signed({ ...DIPPED.right, z: -0.866 * G }, sign), 0)).toEqual(
      near(0.5, 0),
    );
  });
});

test('a reading with a value missing says nothing', () => {
  expect(new Gravity().downhill({ x: null, y: null, z: null }, 0)).toBeUndefined();
});

test('the first reading is level, the level overrides the sensor, and letting go starts afresh', () => {
  const sent = [];
  const tilting = new Tilting((command) => sent.push(command));
  tilting.startAfresh();
  tilting.sense({ x: 0, y: 0.6 });
  tilting.sense({ x: 0.2, y: 0.6 });
  tilting.hold({ x: -3, y: 0 });
  tilting.sense({ x: 0.3, y: 0.6 });
  tilting.hold(undefined);
  expect(sent.slice(1)).toEqual([
    { do: 'tilt', x: 0, y: 0.6, rest: true },
    { do: 'tilt', x: 0.2, y: 0.6 },
    { do: 'slope', x: -0.5, y: 0 },
    { do: 'tilt', x: 0.3, y: 0.6, rest: true },
  ]);
});
