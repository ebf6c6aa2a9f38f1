import { describe, expect, test } from 'vitest';
import { Pointers, toPage, toScreen } from '../src';

const BOX = { x: 100, y: 50, scale: 2, turned: false };
const BRUSH = { tool: 'brush', colour: '#0000ff' };

/** An event over this cell of the page. */
function at(pointerId, x, y, more = {}) {
  const sample = { clientX: 100 + 2 * x, clientY: 50 + 2 * y, timeStamp: 1500, pressure: 0.5 };
  return { pointerId, pointerType: 'touch', isPrimary: false, buttons: 1, ...sample, ...more };
}
const PEN = { pointerType: 'pen', isPrimary: true, pressure: 0.9 };

function listen() {
  const [touches, retracted] = [[], []];
  const pointers = new Pointers({
    touch: (touch) => touches.push(touch),
    retract: (fingers) => retracted.push(...fingers),
  });
  pointers.setPage(BOX);
  const story = () => touches.map(({ phase, finger }) => `${finger} ${phase}`);
  return { pointers, touches, retracted, story };
}

describe('places', () => {
  test("a turned page has its top left cell at the box's top right", () => {
    const turned = { ...BOX, turned: true };
    expect(toScreen(turned, 0, 0)).toEqual({ x: 100 + 2 * 384, y: 50 });
    expect(toPage(turned, 100 + 2 * 300, 50 + 2 * 500)).toEqual({ x: 500, y: 84 });
  });

  test("a touch carries its place, its tool and its event's time, and is followed off the page", () => {
    const { pointers, touches } = listen();
    pointers.down(at(1, 10, 20), BRUSH);
    pointers.up(at(1, -30, 20, { timeStamp: 1750 }));
    expect(touches).toEqual([
      { phase: 'down', finger: 'touch-1', x: 10, y: 20, time: 1.5, ...BRUSH },
      { phase: 'up', finger: 'touch-1', x: -30, y: 20, time: 1.75 },
    ]);
  });

  test('one that starts off the page comes down where it arrives, or not at all', () => {
    const { pointers, touches } = listen();
    pointers.down(at(1, -20, 20), BRUSH);
    pointers.down(at(2, -20, 90), BRUSH);
    pointers.up(at(2, -20, 90));
    pointers.move(at(1, 3, 20));
    expect(touches).toMatchObject([{ phase: 'down', x: 3, y: 20 }]);
  });

  test('fingers let go when the page moves, and not when it stays', () => {
    const { pointers, story } = listen();
    pointers.down(at(1, 10, 20), BRUSH);
    pointers.setPage({ ...BOX });
    expect(story()).toHaveLength(1);
    pointers.setPage({ ...BOX, turned: true });
    expect(story().at(-1)).toBe('touch-1 cancel');
  });
});

describe('coalesced events', () => {
  test('they stand in for their parent, and belong to its finger though they have no id', () => {
    const { pointers, touches } = listen();
    pointers.down(at(1, 10, 10), BRUSH);
    pointers.down(at(2, 10, 90), BRUSH);
    const getCoalescedEvents = () => [at(undefined, 11, 90), at(undefined, 12, 90)];
    pointers.move(at(2, 12, 90, { getCoalescedEvents }));
    expect(touches.slice(2)).toMatchObject([
      { finger: 'touch-2', x: 11 },
      { finger: 'touch-2', x: 12 },
    ]);
  });

  test('with none, the parent is used', () => {
    const { pointers, touches } = listen();
    pointers.down(at(1, 10, 10), BRUSH);
    pointers.move(at(1, 11, 10));
    pointers.move(at(1, 12, 10, { getCoalescedEvents: () => [] }));
    expect(touches.map(({ x }) => x)).toEqual([10, 11, 12]);
  });
});

describe('a pen', () => {
  test('it gives its force, takes back the palm that was resting, and shuts out touches until it lifts', () => {
    const { pointers, touches, retracted, story } = listen();
    pointers.down(at(1, 300, 300), BRUSH);
    pointers.down(at(2, 10, 10, PEN), BRUSH);
    pointers.down(at(3, 320, 300), BRUSH);
    pointers.up(at(2, 10, 10, { ...PEN, pressure: 0 }));
    pointers.move(at(1, 305, 300));
    pointers.down(at(4, 50, 50), BRUSH);
    expect(story()).toEqual([
      'touch-1 down',
      'touch-1 cancel',
      'pen-2 down',
      'pen-2 up',
      'touch-3 down',
    ]);
    expect(retracted).toEqual(['touch-1']);
    expect(touches.map(({ force }) => force)).toEqual([
      undefined,
      undefined,
      0.9,
      undefined,
      undefined,
    ]);
  });

  test('it does not take back the stroke of a finger that was drawing', () => {
    const { pointers, retracted } = listen();
    pointers.down(at(1, 300, 300), BRUSH);
    pointers.move(at(1, 200, 300));
    pointers.down(at(2, 10, 10, PEN), BRUSH);
    expect(retracted).toEqual([]);
  });
});

describe('a lost lift', () => {
  test('a touch that says it is the only one lets go of the others', () => {
    const { pointers, story } = listen();
    pointers.down(at(1, 10, 10), BRUSH);
    pointers.down(at(2, 20, 20, { isPrimary: true }), BRUSH);
    expect(story()).toEqual(['touch-1 down', 'touch-1 cancel', 'touch-2 down']);
  });

  test('a mouse that moves with no button down is let go', () => {
    const { pointers, story } = listen();
    pointers.down(at(1, 10, 10, { pointerType: 'mouse' }), BRUSH);
    pointers.move(at(1, 90, 10, { pointerType: 'mouse', buttons: 0 }));
    expect(story()).toEqual(['mouse-1 down', 'mouse-1 cancel']);
  });
});
