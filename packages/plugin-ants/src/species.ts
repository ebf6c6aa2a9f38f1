import type { DrawList } from '@splodge/kernel';
import { atan2, clamp, type Vec2 } from '@splodge/math';
import { depthInPage, type Species } from '@splodge/plugin-creatures';
import { volumeOf } from '@splodge/plugin-paper';
import { act, GLANCE_THOUGHTS } from './acts';
import { ANT_FIGURE } from './figures';
import type { Habitat } from './habitat';
import { type Ant, begin, createMind, interrupt, isLaden, type Mind, setOff } from './mind';
import { ANT, GAITS, HOME_DEPTH, THOUGHT_STEPS } from './numbers';
import { settle } from './trip';

/** Seconds that a bolt lasts, at the least and at the most, so that a file scatters unevenly. */
const BOLT = { least: 0.45, most: 0.85 } as const;
/** Radians either side of straight away. */
const SCATTER = 0.7;
/** Seconds that one which was set down looks round before it goes home. */
const STAY_SECONDS = 60;

function createShow(): (ant: Ant, list: DrawList) => void {
  // biome-ignore format: as the figure lists them
  const pose = {
    x: 0, y: 0, angle: 0, seed: 0, alpha: 1,
    walked: 0, turning: 0, feeling: 0, biting: 0, startled: 0, laden: 0, crumb: 0,
  };
  return ({ x, y, angle, owner, mind }, list) => {
    pose.x = x;
    pose.y = y;
    pose.angle = angle;
    pose.seed = owner;
    pose.alpha = clamp((depthInPage(x, y) + HOME_DEPTH) / (HOME_DEPTH / 2), 0, 1);
    pose.walked = mind.walked;
    pose.turning = mind.turning;
    pose.feeling =
      mind.act === 'lost' || mind.act === 'searching' || mind.act === 'looking' ? 1 : 0;
    pose.biting = mind.act === 'biting' ? 1 : 0;
    pose.startled = mind.act === 'bolting' ? 1 : 0;
    pose.laden = isLaden(mind) ? 1 : 0;
    pose.crumb = mind.crumbColour & 0xffffff;
    list.add(ANT_FIGURE, pose);
  };
}

export function createAntSpecies(habitat: Habitat): Species<Mind> {
  const { dice } = habitat;

  const bolt = (ant: Ant, away: Readonly<Vec2>, speed: number, scatter: number): void => {
    const { mind } = ant;
    if (mind.act !== 'bolting') habitat.sound('ant-scurry', ant.x, ant.y, 0.04, ant.owner);
    interrupt(mind);
    begin(mind, 'bolting', dice.between(BOLT.least, BOLT.most));
    mind.heading = atan2(away.y, away.x) + dice.between(-scatter, scatter);
    mind.escapeSpeed = speed;
  };

  return {
    ...ANT,
    createMind(ant) {
      const mind = createMind(ant.x, ant.y);
      mind.glance = ant.owner % GLANCE_THOUGHTS;
      // Ants that are set down together think in different steps.
      if (mind.move) mind.move.steps = ant.owner % THOUGHT_STEPS;
      mind.isScout = true;
      mind.tries = 1;
      mind.idle = STAY_SECONDS;
      settle(mind, ant);
      begin(mind, 'looking', STAY_SECONDS);
      return mind;
    },
    step: (ant) => act(ant, habitat),
    startle(ant, away) {
      if (depthInPage(ant.x, ant.y) > 0) bolt(ant, away, GAITS.bolting.speed, SCATTER);
    },
    dodge(ant, away, speed) {
      bolt(ant, away, speed, 0);
      // It has been slid that way, and must not take a step back under the press while it turns.
      ant.angle = ant.mind.heading;
    },
    leave({ mind }) {
      mind.tries = 0;
      setOff(mind, 'home');
    },
    enter(ant) {
      const { mind } = ant;
      interrupt(mind);
      settle(mind, ant);
      if (mind.idle > 0) mind.isScout = true;
      setOff(mind, isLaden(mind) ? 'home' : 'out');
    },
    carries: ({ mind }) => mind.crumb,
    show: createShow(),
    // Its legs and feelers, and a crumb in its jaws.
    outline: (_ant, outline) => outline.add(7, 1.5),
    report: ({ mind }) => ({
      doing: mind.act === 'walking' && mind.side !== 0 ? 'going-round' : mind.act,
      scout: mind.isScout,
      homeward: mind.isHomeward,
      crumb: volumeOf(mind.crumb),
    }),
  };
}
