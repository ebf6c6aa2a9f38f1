import { DT } from '@splodge/kernel';
import Matter from 'matter-js';
import type { Engine, Floor } from './floor';
import { wallsOf } from './walls';

/** Pixels, which is what its tolerances are made for. Its speeds are in pixels a step. */
const RADIUS = 20;
const SLIPPERY = { restitution: 1, friction: 0, frictionStatic: 0, frictionAir: 0 };
/** It has only polygons, and this is the fewest sides that it will give a disc. */
const SIDES = 10;

export function matter(floor: Floor): Engine {
  const { Bodies, Body, Composite } = Matter;
  const engine = Matter.Engine.create({
    gravity: { x: 0, y: 0, scale: 0 },
    positionIterations: 1,
    velocityIterations: 1,
    constraintIterations: 0,
  });
  const walls = wallsOf(floor, RADIUS).map(([x, y, across, down]) =>
    Bodies.rectangle(x, y, 2 * across, 2 * down, { ...SLIPPERY, isStatic: true }),
  );
  const made = floor.discs.map(({ x, y }) =>
    Bodies.circle(x * RADIUS, y * RADIUS, RADIUS, { ...SLIPPERY, inertia: Infinity }, SIDES),
  );
  Composite.add(engine.world, [...walls, ...made]);
  const setVelocity: Engine['setVelocity'] = (index, vx, vy) =>
    Body.setVelocity(made[index], { x: vx * RADIUS * DT, y: vy * RADIUS * DT });
  for (const [index, { vx, vy }] of floor.discs.entries()) setVelocity(index, vx, vy);
  return {
    step: () => void Matter.Engine.update(engine, 1000 * DT),
    read(index) {
      const { x, y } = made[index].position;
      const velocity = Body.getVelocity(made[index]);
      const perSpeed = RADIUS * DT;
      return { x: x / RADIUS, y: y / RADIUS, vx: velocity.x / perSpeed, vy: velocity.y / perSpeed };
    },
    setVelocity,
  };
}
