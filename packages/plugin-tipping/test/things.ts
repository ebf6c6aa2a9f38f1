import { definePlugin } from '@splodge/kernel';
import { bodies } from '@splodge/plugin-bodies';
import { openPage } from '@splodge/testkit';
import { tipping } from '../src';

export const MUG = {
  mass: 0.45,
  radius: 14,
  halfLength: 0,
  height: 30,
  bounce: 0.3,
  grip: 0.4,
  pull: 1,
};

// biome-ignore format: a table
export const BALLS = [
  { id: 'football',    mass: 0.43,  radius: 18,  bounce: 0.7,  tipsFrom: 97.5 },
  { id: 'beach-ball',  mass: 0.1,   radius: 22,  bounce: 0.6,  tipsFrom: 219.5 },
  { id: 'tennis-ball', mass: 0.058, radius: 7,   bounce: 0.75, tipsFrom: 1061.3 },
  { id: 'bouncy-ball', mass: 0.02,  radius: 5,   bounce: 0.85, tipsFrom: 3905.4 },
  { id: 'marble',      mass: 0.005, radius: 3.2, bounce: 0.9,  tipsFrom: 23402.4 },
];

/** A solid mug, a thin post and five balls. */
export const things = definePlugin({
  id: 'things',
  version: '1.0.0',
  requires: { bodies: '^1.0.0', tipping: '^1.0.0' },
  setup(context) {
    const { define } = context.require(tipping);
    define({ id: 'mug', build: MUG, voice: 'mug', create: () => ({}) });
    define({
      id: 'post',
      build: { ...MUG, radius: 5, height: 50 },
      voice: 'post',
      create: () => ({}),
    });
    for (const { id, mass, radius, bounce } of BALLS) {
      const build = {
        mass,
        radius,
        halfLength: 0,
        height: 2 * radius,
        bounce,
        grip: 0.04,
        pull: 0.6,
      };
      context.require(bodies).define({ id, build, voice: id, create: () => null });
    }
  },
});

export const open = () => openPage([bodies, tipping, things]);
