import { definePlugin } from '@splodge/kernel';
import { openPage } from '@splodge/testkit';
import { bodies } from '../src';

const round = (mass, radius, bounce, grip, pull = 1, height = 2 * radius) => ({
  mass,
  radius,
  halfLength: 0,
  height,
  bounce,
  grip,
  pull,
});

export const BUILDS = {
  ball: round(0.43, 18, 0.7, 0.04, 3 / 5),
  bead: round(0.005, 1.9, 0.9, 0.04, 5 / 7),
  puck: round(0.2, 8, 0.8, 0),
  cup: round(0.45, 14, 0.3, 0.4, 1, 30),
  stick: { ...round(0.02, 2, 0.3, 0.3), halfLength: 25 },
};

/** Kinds that are only their numbers. */
export const things = definePlugin({
  id: 'things',
  version: '1.0.0',
  requires: { bodies: '^1.0.0' },
  setup(context) {
    for (const [id, build] of Object.entries(BUILDS))
      context
        .require(bodies)
        .define({ id, build, voice: id, slams: id === 'ball', create: () => null });
  },
});

export const open = () => openPage([bodies, things]);
export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
