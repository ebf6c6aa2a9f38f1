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
const TIP = { width: 40, height: 40 };
const PALM = { width: 130, height: 110 };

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

describe("the page's edge", () => {
  test.each([
    [-20, 100, 3, 100],
    [550, 100, 500, 90],
    [200, -38, 260, -30],
    [200, 390, 100, 395],
  ])('a stroke from (%i, %i), just off the page, begins there', (x, y, toX, toY) => {
    const { pointers, touches } = listen();
    pointers.down(at(1, x, y), BRUSH);
    pointers.move(at(1, toX, toY));
    expect(touches).toMatchObject([
      { phase: 'down', x, y },
      { phase: 'move', x: toX, y: toY },
    ]);
  });

  test('a fast stroke from far out begins 40 cells short of the page, even if no sample is on it', () => {
    const { pointers, touches } = listen();
    pointers.down(at(1, -200, 0), BRUSH);
    pointers.move(at(1, -100, 100));
    pointers.move(at(1, 20, 220));
    pointers.down(at(2, 300, 500), BRUSH);
    pointers.up(at(2, 300, -100));
    expect(touches).toMatchObject([
      { phase: 'down', x: -40, y: 160 },
      { phase: 'move', x: 20, y: 220 },
      { phase: 'down', x: 300, y: 424 },
      { phase: 'up', x: 300, y: -100 },
    ]);
  });

  test('a wobbly tap beside the page, and a stroke far from it, do nothing', () => {
    const { pointers, touches } = listen();
    pointers.down(at(1, -10, 90), BRUSH);
    pointers.move(at(1, -12, 93));
    pointers.up(at(1, -12, 93));
    pointers.down(at(2, -60, 0), BRUSH);
    pointers.up(at(2, -45, 300));
    expect(touches).toEqual([]);
  });

  test.each(['draggable', 'wholePage'])('what is %s comes down only on the page', (flag) => {
    const { pointers, touches } = listen();
    pointers.down(at(1, -30, 20), { tool: 'ball', [flag]: true });
    pointers.move(at(1, -5, 80));
    expect(pointers.isApproaching(1)).toBe(true);
    pointers.move(at(1, 3, 80));
    expect(touches).toMatchObject([{ phase: 'down', x: 3, y: 80 }]);
    expect(touches[0]).not.toHaveProperty('draggable');
  });
});

describe('a palm', () => {
  test.each([
    [120, 120],
    [60, 140],
    [104, 70],
  ])('of %i × %i px does nothing, even once it shrinks', (width, height) => {
    const { pointers, touches } = listen();
    pointers.down(at(1, 100, 100, { width, height }), BRUSH);
    pointers.move(at(1, 200, 100, TIP));
    pointers.up(at(1, 200, 100));
    expect(touches).toEqual([]);
  });

  test.each([0, 1, 42, 84])('a contact of %i px is none', (width) => {
    const { pointers, story } = listen();
    pointers.down(at(1, 100, 100, { width, height: width }), BRUSH);
    expect(story()).toEqual(['touch-1 down']);
  });

  test('that lands small and spreads is taken back, but a long line that ends so stays', () => {
    const { pointers, retracted, story } = listen();
    pointers.down(at(1, 100, 100, TIP), BRUSH);
    pointers.down(at(2, 100, 300, TIP), BRUSH);
    pointers.move(at(1, 120, 100, TIP));
    pointers.move(at(2, 300, 300, TIP));
    pointers.move(at(1, 125, 100, PALM));
    pointers.move(at(2, 300, 300, PALM));
    expect(story().slice(-2)).toEqual(['touch-1 cancel', 'touch-2 cancel']);
    expect(retracted).toEqual(['touch-1']);
  });

  test('is one gesture with a tool that takes it, until a finger comes down with another', () => {
    const { pointers, touches, retracted, story } = listen();
    pointers.down(at(1, 100, 100, PALM), { tool: 'hand', takesPalm: true });
    pointers.move(at(1, 120, 100, PALM));
    pointers.down(at(2, 300, 100), BRUSH);
    expect(story()).toEqual(['touch-1 down', 'touch-1 move', 'touch-1 cancel', 'touch-2 down']);
    expect(touches[0]).not.toHaveProperty('takesPalm');
    expect(retracted).toEqual([]);
  });
});

describe('a pen', () => {
  test.each([
    ['no size', 120, {}],
    ['the size of a knuckle', 50, TIP],
    ['the size of a small heel', 120, { width: 80, height: 60 }],
  ])('its hand, of %s, leaves no mark whether it lands before or after', (_name, gap, size) => {
    const { pointers, retracted, story } = listen();
    const later = { timeStamp: 3000 };
    pointers.down(at(1, 100 + gap, 130, size), BRUSH);
    pointers.down(at(2, 100, 100, PEN), BRUSH);
    pointers.down(at(3, 100, 100 + gap, size), BRUSH);
    pointers.move(at(1, 108 + gap, 130, size));
    pointers.up(at(3, 100, 100 + gap, later));
    pointers.up(at(2, 100, 100, { ...PEN, ...later }));
    pointers.move(at(1, 300, 300, size));
    pointers.down(at(4, 100, 100), BRUSH);
    expect(story()).toEqual([
      'touch-1 down',
      'touch-1 cancel',
      'pen-2 down',
      'pen-2 up',
      'touch-3 down',
    ]);
    expect(retracted).toEqual(['touch-1']);
  });

  test('a line that a finger is drawing goes on, right up to the pen', () => {
    const { pointers, retracted, story } = listen();
    pointers.down(at(1, 100, 100), BRUSH);
    pointers.move(at(1, 60, 60));
    pointers.down(at(2, 10, 10, PEN), BRUSH);
    pointers.move(at(1, 20, 20, { width: 80, height: 80 }));
    pointers.up(at(1, 20, 20));
    expect(story().slice(2)).toEqual(['pen-2 down', 'touch-1 move', 'touch-1 up']);
    expect(retracted).toEqual([]);
  });

  test('a finger that is held still out of reach of its hand stays down', () => {
    const { pointers, story } = listen();
    pointers.down(at(1, 400, 300), BRUSH);
    pointers.down(at(2, 110, 10, TIP), BRUSH);
    pointers.down(at(3, 10, 10, PEN), BRUSH);
    expect(story()).toEqual(['touch-1 down', 'touch-2 down', 'pen-3 down']);
  });

  test('beside it a finger draws a new line from where it came down, and dots', () => {
    const { pointers, touches } = listen();
    pointers.down(at(1, 10, 10, PEN), BRUSH);
    pointers.down(at(2, 50, 50), BRUSH);
    pointers.move(at(2, 80, 50));
    pointers.down(at(3, 60, 90), BRUSH);
    pointers.up(at(3, 60, 90, { timeStamp: 1600 }));
    expect(touches.slice(1)).toMatchObject([
      { phase: 'down', x: 50, y: 50 },
      { phase: 'move', x: 80, y: 50 },
      { phase: 'down', x: 60, y: 90 },
      { phase: 'up', x: 60, y: 90 },
    ]);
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
