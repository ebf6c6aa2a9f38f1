import { definePlugin } from '@splodge/kernel';
import { senses } from '@splodge/plugin-senses';
import { openPage } from '@splodge/testkit';
import { creatures, MINDS } from '../src';

export const open = (more = [], seed = 1) => openPage([senses, creatures, ...more], { seed });

export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export function shown(page) {
  const figures = [];
  page.world.hooks.show.call({
    add: (figure, pose, extra = []) =>
      figures.push({ ...pose, figure: figure.id, extra: [...extra] }),
  });
  return figures;
}

/** A plugin from outside that adds one species, which never moves and writes down what it is told. */
export function statue(id, numbers = {}) {
  const note = (what) => (animal, _way, speed) => {
    animal.mind.told = what;
    animal.mind.speed = speed ?? 0;
  };
  return definePlugin({
    id,
    version: '1.0.0',
    requires: { creatures: '^1.0.0' },
    setup(context) {
      context.require(creatures).add({
        id,
        radius: 20,
        height: 20,
        size: 20,
        senses: { noise: 1, vibration: 0, motion: 0, threshold: 0.5, adaptSeconds: 1 },
        minds: MINDS.firmPress,
        escape: { least: 100, most: 300 },
        createMind: () => ({ told: '', speed: 0 }),
        step() {},
        startle: note('startle'),
        dodge: note('dodge'),
        leave: note('leave'),
        enter: note('enter'),
        show() {},
        report: ({ mind }) => mind,
        ...numbers,
      });
    },
  });
}
