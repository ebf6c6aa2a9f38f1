import { PAGE_WIDTH, World } from '@splodge/kernel';
import { type BodyKind, bodies } from '@splodge/plugin-bodies';
import type { Engine, Floor } from './floor';

export function ours({ width, discs }: Floor): Engine {
  const radius = PAGE_WIDTH / width;
  const kind: BodyKind = {
    id: 'disc',
    build: { mass: 0.1, radius, halfLength: 0, height: radius, bounce: 1, grip: 0, pull: 1 },
    voice: 'disc',
    create: () => null,
  };
  const world = new World({ plugins: [bodies] });
  const made = discs.map(({ x, y, vx, vy }, index) =>
    world.api(bodies).add(kind, {
      id: `disc-${index}`,
      x: x * radius,
      y: y * radius,
      vx: vx * radius,
      vy: vy * radius,
    }),
  );
  return {
    step: () => world.step(),
    read(index) {
      const { x, y, vx, vy } = made[index];
      return { x: x / radius, y: y / radius, vx: vx / radius, vy: vy / radius };
    },
    setVelocity(index, vx, vy) {
      made[index].vx = vx * radius;
      made[index].vy = vy * radius;
      made[index].awake = true;
    },
  };
}
