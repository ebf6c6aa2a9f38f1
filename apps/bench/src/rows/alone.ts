import { Framer, transferablesOf } from '@splodge/host';
import { choosePlugins, STEPS_PER_SECOND, World } from '@splodge/kernel';
import { plugins } from '@splodge/preset';
import { ScenePlayer } from '@splodge/scene';
import { type Cost, measure, worst } from '../measure';
import { openPlayed, replay, timedMinutes } from '../played/pages';
import { SEEDS } from '../played/plays';
import { insist, type Result, type Row, round } from '../row';
import { Samples } from '../timing';
import { SETTLED_SCENE } from './settled';

/** Seconds since the last touch at which each timing starts and ends. */
const SOON = [12, 15] as const;
const LATER = [110, 120] as const;
const WANDERERS = ['cat', 'pigeon'];
/** Flies and ants come to food by themselves, so it is not enough to take the animals off. */
const LIFELESS = plugins.filter(
  ({ id }) => !choosePlugins(plugins, [id]).some((needed) => needed.id === 'creatures'),
);

interface Spell extends Cost {
  /** The kilobytes of each frame. */
  readonly frames: Samples;
}

/** Starts leaving a world alone. The function that it returns runs on to a spell, and times its steps. */
function leaveAlone(
  world: World,
  framer: Framer,
): (name: string, spell: readonly number[]) => Spell {
  const start = world.steps;
  return (name, [from, to]) => {
    while (world.steps - start < from * STEPS_PER_SECOND) {
      world.step();
      framer.take();
    }
    const frames = new Samples();
    const between = (): void => {
      const frame = framer.take();
      if (!frame) return;
      frames.values.push(
        transferablesOf(frame).reduce((sum, one) => sum + one.byteLength, 0) / 1000,
      );
    };
    const cost = measure(`${name}, to ${to} s`, to - from, { step: () => world.step(), between });
    return { ...cost, frames };
  };
}

function detailOf({ detail, frames }: Spell): string {
  const { length } = frames.values;
  if (length === 0) return `${detail}; no frame`;
  return `${detail}; ${length} frames, of ${round(frames.mean)} KB on average`;
}

export const alone: Row = {
  id: 'alone',
  work: 'A played page, left alone with its animals',
  target: '≤ 0.1 yardstick within 15 s; ≤ 0.05 and frames of ≤ 30 KB within 2 min',
  needsPages: true,
  run(options) {
    const world = new World({ plugins });
    const framer = new Framer(world);
    const hasA = (kind: string): boolean => world.things().some((thing) => thing.kind === kind);
    // By the time that she leaves a page, her play has warmed the engine up.
    const lastMinute = timedMinutes(options).slice(-1)[0];
    for (const seed of SEEDS) replay(world, options, seed, lastMinute).playTo();
    const pages = SEEDS.map((seed) => {
      openPlayed(world, options, seed);
      for (const [at, kind] of WANDERERS.entries())
        if (!hasA(kind)) world.send({ do: 'place', kind, x: 150 + 200 * at, y: 190 });
      const time = leaveAlone(world, framer);
      const spells = [SOON, LATER].map((spell) => time(`seed ${seed}`, spell));
      insist(WANDERERS.some(hasA), 'the animals have gone');
      const [soon, later] = spells;
      return { spells, soon: soon.mean, later: later.mean, size: later.frames.p99 ?? 0 };
    });
    const [soon, later, size] = (['soon', 'later', 'size'] as const).map((of) => worst(pages, of));
    return {
      figure: `${round(soon)} yardstick, and then ${round(later)} with frames of up to ${round(size)} KB`,
      isMet: soon <= 0.1 && later <= 0.05 && size <= 30,
      details: pages.flatMap(({ spells }) => spells.map(detailOf)),
    };
  },
};

const AT_REST = '≤ 0.005 yardstick and no frame within 2 min';

/** Sets up each seed's page in the world, and sees whether it comes to rest. */
function judgeRest(world: World, setUp: (seed: number) => void): Result {
  const framer = new Framer(world);
  const spells = SEEDS.map((seed) => {
    setUp(seed);
    return leaveAlone(world, framer)(`seed ${seed}`, LATER);
  });
  const cost = worst(spells, 'mean');
  const frames = Math.max(...spells.map(({ frames }) => frames.values.length));
  return {
    figure: `${round(cost)} yardstick; ${frames} frames in the last ${LATER[1] - LATER[0]} s`,
    isMet: cost <= 0.005 && frames === 0,
    details: spells.map(detailOf),
  };
}

export const deserted: Row = {
  id: 'deserted',
  work: 'A played page, left alone with no animals',
  target: AT_REST,
  needsPages: true,
  run(options) {
    const world = new World({ plugins: LIFELESS });
    return judgeRest(world, (seed) => openPlayed(world, options, seed));
  },
};

export const cocoa: Row = {
  id: 'cocoa',
  work: '35 resting things, with mugs of cocoa among them',
  target: AT_REST,
  run() {
    const world = new World({ plugins: LIFELESS });
    return judgeRest(world, (seed) => {
      const steps = SETTLED_SCENE.steps.map((step, at) =>
        step.do === 'place' && (at + seed) % 7 === 0
          ? { at: step.at, do: 'place', kind: 'mug', with: 'cocoa', x: step.x, y: step.y }
          : step,
      );
      world.restore(new World({ plugins: LIFELESS, seed }).snapshot());
      new ScenePlayer({ ...SETTLED_SCENE, steps }, world, { keepsEvents: false }).playTo();
      const mugs = world.things().filter(({ contents }) => contents === 'cocoa');
      insist(mugs.length === 5, `there are ${mugs.length} mugs of cocoa`);
    });
  },
};
