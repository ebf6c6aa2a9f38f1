import type Rapier from '@dimforge/rapier2d-simd-compat';
import type { Engine, Floor } from './floor';
import { wallsOf } from './walls';

/** Metres, which is what its tolerances are made for. */
const RADIUS = 0.5;

/** Both versions have the same interface. */
export async function rapier(library: typeof Rapier, floor: Floor): Promise<Engine> {
  await library.init();
  const { ColliderDesc, RigidBodyDesc, World } = library;
  const world = new World({ x: 0, y: 0 });
  world.numSolverIterations = 1;
  for (const [x, y, across, down] of wallsOf(floor, RADIUS)) {
    const wall = ColliderDesc.cuboid(across, down).setTranslation(x, y);
    world.createCollider(wall.setRestitution(1).setFriction(0));
  }
  const made = floor.discs.map(({ x, y, vx, vy }) => {
    const body = world.createRigidBody(
      RigidBodyDesc.dynamic()
        .setTranslation(x * RADIUS, y * RADIUS)
        .setLinvel(vx * RADIUS, vy * RADIUS)
        .setCanSleep(false)
        .lockRotations(),
    );
    world.createCollider(ColliderDesc.ball(RADIUS).setRestitution(1).setFriction(0), body);
    return body;
  });
  return {
    step: () => world.step(),
    read(index) {
      const { x, y } = made[index].translation();
      const velocity = made[index].linvel();
      return { x: x / RADIUS, y: y / RADIUS, vx: velocity.x / RADIUS, vy: velocity.y / RADIUS };
    },
    setVelocity: (index, vx, vy) => made[index].setLinvel({ x: vx * RADIUS, y: vy * RADIUS }, true),
    free: () => world.free(),
  };
}
