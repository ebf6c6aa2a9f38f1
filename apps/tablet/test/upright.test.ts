import { views } from '@splodge/preset/view';
import { describe, expect, test } from 'vitest';
import { ViewDispatcher } from '../../../packages/plugin-render/src/view-dispatcher';

const figures = views.flatMap((view) => view.figures ?? []);
const dispatcher = new ViewDispatcher(views, {
  report(_view, error) {
    throw error;
  },
});

/** What a figure draws, as offsets on the screen from a cell, and with a shader's values. */
function onScreen(id, pose, extras, isTurned, [x, y] = [100, 100]) {
  const { fields } = figures.find(({ figure }) => figure.id === id).figure;
  const numbers = [...fields.map((name) => pose[name] ?? 0), ...extras];
  const drawn = [];
  const note = (at, more) => {
    const { pivot } = painter;
    const cell = pivot ? [pivot.x + at.y - pivot.y, pivot.y - at.x + pivot.x] : [at.x, at.y];
    const [dx, dy] = [cell[0] - x, cell[1] - y];
    drawn.push({ x: isTurned ? -dy : dx, y: isTurned ? dx : dy, ...more });
  };
  const painter = {
    time: 1,
    reducedMotion: true,
    turnAbout(pivot) {
      this.pivot = pivot;
    },
    get isTurned() {
      return !!this.pivot;
    },
    sprite: (_, at) => note(at, { angle: at.angle ?? 0 }),
    shaded: (_, at, { values }) => note(at, { values, width: 2 * at.scaleX }),
    mesh: (_, { positions }) => note({ x: positions.at(-2), y: positions.at(-1) }, { isTip: true }),
    shadow() {},
    roundShadow() {},
  };
  const list = Float32Array.of(0, numbers.length, ...numbers);
  dispatcher.paintThings(painter, { figures: [id], list }, isTurned);
  return drawn;
}

// On a turned sheet, down the page is to the screen's left.
describe.each([
  ['a wide', false, [-1, 0]],
  ['an upright', true, [0, 1]],
])('in %s window', (_name, isTurned, [leftX, leftY]) => {
  const at = { x: 100, y: 100 };
  const wind = [60 * leftX, 60 * leftY];

  test("a bottle's neck points up the screen, and the way it fell once it is down", () => {
    const axis = (pose) =>
      onScreen('containers.container', { ...at, sort: 3, ...pose }, [], isTurned)[0].values;
    expect(axis({})[0]).toBeCloseTo(0);
    expect(axis({})[1]).toBeLessThan(-0.4);
    const fallen = axis({ lean: Math.PI / 2, heading: Math.atan2(leftY, leftX) });
    expect(fallen[0]).toBeLessThan(-0.9);
  });

  test("a candle's flame is above its foot, and leans downwind", () => {
    const candle = { ...at, length: 44, isStanding: 1, isLit: 1, windX: wind[0], windY: wind[1] };
    const tip = onScreen('sticks.candle', candle, [], isTurned).find(({ isTip }) => isTip);
    expect(tip.y).toBeLessThan(-35);
    expect(tip.x).toBeLessThan(-5);
  });

  test('a fire rises from where the paper burns, and leans downwind', () => {
    const tipIn = (air) =>
      onScreen('heat.flames', {}, [100, 100, 1, ...air], isTurned).find(({ isTip }) => isTip);
    expect(tipIn([0, 0]).y).toBeLessThan(-12);
    expect(tipIn(wind).x).toBeLessThan(tipIn([0, 0]).x - 8);
  });

  test('cress grows up the screen from its seed, and lies the way it was pressed', () => {
    const plant = (bend) => onScreen('living.cress', {}, [100, 100, 0.5, 1, ...bend, 0], isTurned);
    expect(plant([0, 0])[0]).toMatchObject({ x: expect.closeTo(0), y: expect.closeTo(0) });
    expect(plant([0, 0]).at(-1).y).toBeLessThan(-18);
    expect(plant([leftX, leftY]).at(-1).x).toBeLessThan(-18);
  });

  test("the oven's door fits the page", () => {
    const [door] = onScreen('heat.chamber', { ambient: 160, shut: 0.5 }, [], isTurned, [256, 192]);
    expect(door).toMatchObject({ x: expect.closeTo(0), y: expect.closeTo(0) });
    expect(door.width).toBe(isTurned ? 384 : 512);
  });
});
