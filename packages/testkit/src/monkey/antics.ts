import { DT, InputError, PAGE_HEIGHT, PAGE_WIDTH, type World } from '@splodge/kernel';
import type { SceneStep } from '@splodge/scene';
import fc from 'fast-check';
import { apiOf } from '../no-harm/watcher';

const FINGERS = 10;
const COLOURS = ['#e8433f', '#3583d8', '#fcd03b', '#000000', '#ffffff', 'rainbow'];
/** Cells past the edge that a finger strays. */
const BEYOND = 40;

/** A step, or fingers that go down and are then taken back by an undo. */
export type Deed = SceneStep | { readonly undone: readonly SceneStep[]; readonly seconds: number };

export interface Antic {
  /** Steps of the world that pass after it. */
  readonly pause: number;
  readonly deed: Deed;
}

/** fast-check favours the ends of a range, which would leave most tools unused. */
const evenly = <T>(choices: readonly T[]): fc.Arbitrary<T> =>
  fc.noBias(fc.constantFrom(...choices));
const whole = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
const tenths = (min: number, max: number): fc.Arbitrary<number> =>
  whole(10 * min, 10 * max).map((n) => n / 10);
const often = <T>(weight: number, arbitrary: fc.Arbitrary<T>): fc.WeightedArbitrary<T> => ({
  weight,
  arbitrary,
});
const step = (
  name: string,
  fields: Record<string, fc.Arbitrary<unknown>>,
): fc.Arbitrary<SceneStep> => fc.record(fields).map((chosen) => ({ do: name, ...chosen }));

/** Most play is in one patch, or things would seldom meet. */
const spot = fc.oneof(
  often(5, fc.tuple(whole(176, 336), whole(132, 252))),
  often(3, fc.tuple(whole(0, PAGE_WIDTH), whole(0, PAGE_HEIGHT))),
  often(1, fc.tuple(evenly([0, PAGE_WIDTH]), evenly([0, PAGE_HEIGHT / 2, PAGE_HEIGHT]))),
);
const stray = fc.tuple(whole(-BEYOND, PAGE_WIDTH + BEYOND), whole(-BEYOND, PAGE_HEIGHT + BEYOND));

function strokes(world: World): fc.Arbitrary<SceneStep> {
  const paper = apiOf<{ materials: { list(): { id: string }[] } }>(world, 'paper');
  const materials = paper?.materials.list().map(({ id }) => id) ?? [];
  const fields = {
    path: fc
      .tuple(spot, fc.array(fc.oneof(often(5, spot), often(1, stray)), { maxLength: 3 }))
      .map(([first, rest]) => [first, ...rest]),
    seconds: evenly([0.05, 0, 0.1, 0.25, 0.5, 1, 2, 4]),
    size: tenths(0, 1),
    colour: evenly(COLOURS),
    finger: evenly(Array.from({ length: FINGERS }, (_, finger) => finger)),
    end: evenly(['lift', 'lift', 'lift', 'lift', 'cancel']),
  };
  return fc.oneof(
    ...world.tools.list().map(({ id, checkWith }) => {
      const plain = { tool: fc.constant(id), ...fields };
      const taken = materials.filter((material) => checkWith && accepts(checkWith, material));
      if (taken.length === 0) return often(1, step('use', plain));
      // A tool that takes a material stands for a whole row of jars.
      return often(
        4,
        fc.oneof(step('use', plain), often(3, step('use', { ...plain, with: evenly(taken) }))),
      );
    }),
  );
}

/** A tool with a tray, such as the stamp, takes no material. */
function accepts(checkWith: (material: string) => void, material: string): boolean {
  try {
    checkWith(material);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function placings(world: World): fc.Arbitrary<SceneStep> {
  const speed = fc.oneof(fc.constant(0), whole(-300, 300), whole(-3000, 3000));
  const kind = evenly(world.kinds.list().map(({ id }) => id));
  return fc
    .tuple(step('place', { kind, vx: speed, vy: speed, angle: tenths(-3, 3) }), spot)
    .map(([placing, [x, y]]) => ({ ...placing, x, y }));
}

/** All that can be done to this world, found from its own registries. */
export function anticsFor(world: World): fc.Arbitrary<Antic> {
  const deeds: fc.WeightedArbitrary<Deed>[] = [
    often(1, step('skip', { seconds: evenly([1, 60, 3600, 86_400, 259_200]) })),
    often(1, fc.constant({ do: 'vouch', fingers: [] })),
  ];
  if (world.tools.list().length > 0) {
    const undone = fc.array(strokes(world), { minLength: 1, maxLength: 3 });
    const seconds = whole(1, 30).map((steps) => steps * DT);
    deeds.push(often(80, strokes(world)), often(2, fc.record({ undone, seconds })));
  }
  if (world.kinds.list().length > 0) deeds.push(often(20, placings(world)));
  for (const { id, fields } of world.commandTypes.list()) {
    if (Object.keys(fields).length === 0) deeds.push(often(1, step(id, {})));
    if (id === 'tilt') deeds.push(often(4, step(id, { x: tenths(-1, 1), y: tenths(-1, 1) })));
  }
  // Now and then it sits back for long enough that a lull begins.
  const pause = fc.oneof(
    often(99, evenly([0, 0, 1, 3, 10, 20, 40, 90])),
    often(1, fc.constant(1200)),
  );
  return fc.record({ pause, deed: fc.oneof(...deeds) });
}
