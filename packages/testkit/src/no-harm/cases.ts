import { PAGE_HEIGHT, PAGE_WIDTH, type World } from '@splodge/kernel';
import type { SceneStep } from '@splodge/scene';
import type { Point } from '../driver';
import { apiOf, type Creatures } from './watcher';

export interface SetUp {
  readonly name: string;
  readonly seconds: number;
  readonly steps: readonly SceneStep[];
}

export interface Trouble {
  readonly name: string;
  readonly seconds: number;
  /** Its steps, aimed at where an animal is. */
  at(target: Point): SceneStep[];
}

function ring([x, y]: Point, radius: number, count: number, turn = 0): Point[] {
  return Array.from({ length: count }, (_, at) => {
    const angle = turn + (2 * Math.PI * at) / count;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

function onPage([x, y]: Point): { x: number; y: number } {
  return { x: Math.max(4, Math.min(508, x)), y: Math.max(4, Math.min(380, y)) };
}

function canRun(world: World, steps: readonly SceneStep[]): boolean {
  return steps.every((step) =>
    step.do === 'use' ? world.tools.find(String(step.tool)) : world.commandTypes.find(step.do),
  );
}

/** The kinds that are animals, found by setting one of each down. */
export function speciesOf(world: World): string[] {
  const blank = world.snapshot();
  for (const { id } of world.kinds.list())
    world.send({ do: 'place', kind: id, x: PAGE_WIDTH / 2, y: PAGE_HEIGHT / 2 });
  const species = new Set(apiOf<Creatures>(world, 'creatures')?.animals.map(({ kind }) => kind));
  world.restore(blank);
  return [...species];
}

export function setUpsOf(world: World, species: readonly string[]): SetUp[] {
  const middle: Point = [PAGE_WIDTH / 2, PAGE_HEIGHT / 2];
  const place = (kinds: readonly string[], spots: readonly Point[], more = {}): SceneStep[] =>
    kinds.map((kind, at) => ({
      do: 'place',
      kind,
      ...onPage(spots[at % spots.length]),
      angle: at,
      ...more,
    }));
  const round = (radius: number): SceneStep[] =>
    place(species, ring(middle, radius, species.length));
  const sleepers = species.filter((kind) => 'asleep' in (world.kinds.get(kind).fields ?? {}));
  const fire = ring(middle, 165, 16).map((spot) => ({
    do: 'use',
    tool: 'match',
    path: [spot],
    seconds: 0.4,
  }));

  const setUps: SetUp[] = [
    ...species.map((kind) => ({
      name: `a ${kind} alone`,
      seconds: 0.1,
      steps: place([kind], [middle]),
    })),
    { name: 'all together', seconds: 0.1, steps: round(80) },
    { name: 'all in a heap', seconds: 0.1, steps: round(12) },
    {
      name: 'one in each corner',
      seconds: 0,
      steps: place(species, [
        [8, 8],
        [504, 8],
        [504, 376],
        [8, 376],
      ]),
    },
    {
      name: 'all in one corner',
      seconds: 0,
      steps: place(species, ring([30, 30], 20, species.length)),
    },
    {
      name: 'stuck in honey',
      seconds: 0.1,
      steps: [
        { do: 'spread', material: 'honey', from: middle, radius: 75, depth: 2 },
        ...round(50),
      ],
    },
    {
      name: 'in a ring of fire',
      seconds: 0.7,
      steps: [...fire, ...round(50).map((step) => ({ ...step, at: 0.6 }))],
    },
    {
      name: 'asleep',
      seconds: 0.1,
      steps: place(sleepers, ring(middle, 70, sleepers.length), { asleep: true }),
    },
  ];
  return setUps.filter(({ steps }) => steps.length > 0 && canRun(world, steps));
}

/** Every tool in three ways, every other thing thrown, and every step that needs no fields. */
export function troublesOf(world: World, species: readonly string[]): Trouble[] {
  const tools = world.tools.list().flatMap(({ id: tool }): Trouble[] => {
    const use = (path: Point[], seconds: number, size: number): SceneStep => ({
      do: 'use',
      tool,
      path,
      seconds,
      size,
    });
    return [
      { name: `a tap with the ${tool}`, seconds: 1.2, at: (target) => [use([target], 0.05, 0.4)] },
      {
        name: `a sweep with the ${tool}`,
        seconds: 0.7,
        at: ([x, y]) => [
          use(
            [
              [x - 90, y - 30],
              [x + 90, y + 30],
            ],
            0.4,
            1,
          ),
        ],
      },
      {
        name: `ten fingers closing in with the ${tool}`,
        seconds: 0.7,
        at: (target) =>
          ring(target, 80, 10, 0.1).map((from, n) => use([from, target], 0.3 + 0.03 * n, n / 9)),
      },
    ];
  });
  const thrown = world.kinds
    .list()
    .filter(({ id }) => !species.includes(id))
    .map(
      ({ id: kind }): Trouble => ({
        name: `a ${kind} thrown from each side`,
        seconds: 0.7,
        at: (target) =>
          ring(target, 70, 2, 0.5).map((from) => {
            const { x, y } = onPage(from);
            return { do: 'place', kind, x, y, vx: 6 * (target[0] - x), vy: 6 * (target[1] - y) };
          }),
      }),
    );
  const buttons = world.commandTypes
    .list()
    .filter(({ fields }) => Object.keys(fields).length === 0)
    .map(({ id }): Trouble => ({ name: `the ${id}`, seconds: 4, at: () => [{ do: id }] }));
  const skip: Trouble = {
    name: 'an hour skipped',
    seconds: 0.5,
    at: () => [{ at: 0.1, do: 'skip', seconds: 3600 }],
  };
  return [...tools, ...thrown, ...buttons, skip];
}
