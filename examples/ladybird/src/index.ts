import { DT, definePlugin, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { approach, atan2, cos, hypot, sin, TAU, wrapAngle } from '@splodge/math';
import { type Animal, creatures, depthInPage, MINDS } from '@splodge/plugin-creatures';
import { version } from '../package.json';
import { FIGURE } from './figure';

/** It goes along `heading` at `speed` for `seconds`, and then thinks again. */
type Mind = Record<'heading' | 'speed' | 'seconds' | 'walked' | 'spots', number>;

/** Cells/s, tuned by eye. */
const SPEED = { walking: 14, flying: 130 };

export const ladybird = definePlugin({
  id: 'ladybird',
  version,
  requires: { creatures: '^1.0.0' },
  state: () => ({ hatched: 0 }),
  setup(context): void {
    const { state, dice } = context;
    const fly = ({ x, y, z, owner, mind }: Animal<Mind>, dx: number, dy: number, far: number) => {
      if (z === 0 && mind.speed < SPEED.flying) context.sound('ladybird-whirr', x, y, 0.2, owner);
      mind.heading = atan2(dy, dx);
      mind.speed = SPEED.flying;
      mind.seconds = far / SPEED.flying;
    };
    const flyTo = (bug: Animal<Mind>, x: number, y: number) => {
      const far = hypot(x - bug.x, y - bug.y);
      if (far > bug.radius) fly(bug, x - bug.x, y - bug.y, far);
    };
    const step = (bug: Animal<Mind>) => {
      const { mind } = bug;
      if (!bug.isLeaving) mind.seconds -= DT;
      if (mind.seconds <= 0) {
        mind.speed = mind.speed > 0 ? 0 : SPEED.walking;
        mind.seconds = mind.speed > 0 ? dice.between(2, 5) : dice.between(0.5, 1.5);
        if (mind.speed > 0) mind.heading = wrapAngle(bug.angle + dice.between(-1, 1));
      }
      if (bug.heldBy) flyTo(bug, bug.fingerX, bug.fingerY);
      else if (!bug.isLeaving && depthInPage(bug.x, bug.y) < 20)
        mind.heading = atan2(PAGE_HEIGHT / 2 - bug.y, PAGE_WIDTH / 2 - bug.x);
      bug.angle += (wrapAngle(mind.heading - bug.angle) * mind.speed * DT) / TAU;
      bug.vx = mind.speed * cos(mind.heading);
      bug.vy = mind.speed * sin(mind.heading);
      bug.x += bug.vx * DT;
      bug.y += bug.vy * DT;
      bug.z = approach(bug.z, mind.speed === SPEED.flying && mind.seconds > 0.2 ? 18 : 0, 1.5);
      if (bug.z === 0) mind.walked += mind.speed * DT;
    };
    // biome-ignore format: its size in a row
    context.require(creatures).add<Mind>({
      id: 'ladybird', radius: 11, height: 8, size: 4,
      senses: { noise: 0.5, vibration: 2, motion: 0.8, threshold: 0.5, adaptSeconds: 1.5 },
      minds: MINDS.anything,
      escape: { least: 60, most: 130 },
      tool: { most: 6 },
      createMind: ({ angle }) =>
        ({ heading: angle, speed: 0, seconds: 1, walked: 0, spots: 7 - 2 * (state.hatched++ % 3) }),
      step,
      startle: (bug, away) => fly(bug, away.x, away.y, dice.between(90, 130)),
      dodge: (bug, away, speed) => fly(bug, away.x, away.y, speed),
      leave: (bug, way) => fly(bug, way.x, way.y, PAGE_WIDTH),
      enter: (bug, spot) => flyTo(bug, spot.x, spot.y),
      show: (bug, list) => list.add(FIGURE, { ...bug, ...bug.mind }),
      report: ({ mind }) => ({ spots: mind.spots }),
    });
  },
});
