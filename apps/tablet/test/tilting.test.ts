import { World } from '@splodge/kernel';
import { tilt } from '@splodge/plugin-tilt';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Gravity } from '../src/tilting/gravity';
import { listenToSensor } from '../src/tilting/listen';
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

test('the first reading is level, the level overrides the sensor, and letting go gives it back', () => {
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
    { do: 'tilt', x: 0, y: 0.6, rest: true },
    { do: 'tilt', x: 0.3, y: 0.6 },
  ]);
});

describe('what counts as level', () => {
  const FLAT = { x: 0, y: 0 };
  /** sin 24°. */
  const TIPPED = { x: 0.407, y: 0 };

  function hold() {
    const world = new World({ plugins: [tilt] });
    const blank = world.snapshot();
    const tilting = new Tilting((command) => world.send(command));
    const play = (reading, seconds) => {
      for (let step = 0; step < 60 * seconds; step++) {
        tilting.sense(reading, 1 / 60);
        world.step();
      }
      return Math.hypot(...world.look().readings.slope);
    };
    const replacePage = () => {
      world.restore(blank);
      tilting.startAfresh();
    };
    return { world, tilting, play, replacePage };
  }

  test.each([
    ['an undo or another page', ({ replacePage }) => replacePage()],
    ['a turn of the screen', ({ tilting }) => tilting.turn(true)],
    [
      'a press on the level',
      ({ tilting }) => [{ x: 0, y: 1 }, undefined].map((push) => tilting.hold(push)),
    ],
    [
      'a time skip',
      ({ world, tilting }) => [world.send({ do: 'skip', seconds: 3600 }), tilting.startAfresh()],
    ],
  ])('outlasts %s while the tablet is tipped', (_name, happen) => {
    const held = hold();
    held.play(FLAT, 1);
    held.play(TIPPED, 1);
    happen(held);
    expect(held.play(TIPPED, 0.1)).toBeGreaterThan(0.35);
    expect(held.play(FLAT, 0.1)).toBe(0);
  });

  test('is still a lap that it has learnt, after an undo', () => {
    const { play, replacePage } = hold();
    play(FLAT, 1);
    expect(play({ x: 0, y: 0.5 }, 60)).toBe(0);
    replacePage();
    expect(play({ x: 0, y: 0.5 }, 0.1)).toBe(0);
  });
});

// On its side an iPad gives 0 for the screen's angle, and ±90 for the window's.
test.each([
  ['an iPad', { orientation: 90 }, 0, near(0, -0.5)],
  ['an iPad the other way round', { orientation: -90 }, 180, near(0, 0.5)],
  ['an upright iPad', { orientation: 0 }, 90, near(0.5, 0)],
  ['a browser with no window.orientation', {}, 90, near(0, -0.5)],
])("on %s, the sensor's axes are turned to the screen", (_name, old, angle, downhill) => {
  onTestFinished(() => vi.unstubAllGlobals());
  vi.stubGlobal('window', Object.assign(new EventTarget(), old));
  vi.stubGlobal('screen', { orientation: { angle } });
  const sensed = [];
  listenToSensor({ sense: (reading) => sensed.push(reading) }, () => true);
  const accelerationIncludingGravity = signed(DIPPED.right, -1);
  window.dispatchEvent(Object.assign(new Event('devicemotion'), { accelerationIncludingGravity }));
  expect(sensed).toEqual([downhill]);
});
