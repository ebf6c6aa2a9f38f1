import { DT } from '@splodge/kernel';
import loadBox2d from 'box2d3-wasm';
import type { Engine, Floor } from './floor';
import { wallsOf } from './walls';

/** Metres, which is what its tolerances are made for. */
const RADIUS = 0.5;

export async function box2d(floor: Floor): Promise<Engine> {
  const b2 = await loadBox2d({});
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity.Set(0, 0);
  worldDef.enableSleep = false;
  worldDef.enableContinuous = false;
  const world = b2.b2CreateWorld(worldDef);
  const shape = b2.b2DefaultShapeDef();
  shape.material.restitution = 1;
  shape.material.friction = 0;

  const bodyDef = b2.b2DefaultBodyDef();
  for (const [x, y, across, down] of wallsOf(floor, RADIUS)) {
    bodyDef.position.Set(x, y);
    b2.b2CreatePolygonShape(b2.b2CreateBody(world, bodyDef), shape, b2.b2MakeBox(across, down));
  }
  const circle = new b2.b2Circle();
  circle.center.Set(0, 0);
  circle.radius = RADIUS;
  bodyDef.type = b2.b2BodyType.b2_dynamicBody;
  const made = floor.discs.map(({ x, y, vx, vy }) => {
    bodyDef.position.Set(x * RADIUS, y * RADIUS);
    bodyDef.linearVelocity.Set(vx * RADIUS, vy * RADIUS);
    const body = b2.b2CreateBody(world, bodyDef);
    b2.b2CreateCircleShape(body, shape, circle);
    return body;
  });

  const wanted = new b2.b2Vec2(0, 0);
  return {
    step: () => b2.b2World_Step(world, DT, 1),
    read(index) {
      const at = b2.b2Body_GetPosition(made[index]);
      const velocity = b2.b2Body_GetLinearVelocity(made[index]);
      const [x, y, vx, vy] = [at.x, at.y, velocity.x, velocity.y].map((value) => value / RADIUS);
      at.delete();
      velocity.delete();
      return { x, y, vx, vy };
    },
    setVelocity(index, vx, vy) {
      wanted.Set(vx * RADIUS, vy * RADIUS);
      b2.b2Body_SetLinearVelocity(made[index], wanted);
    },
    free: () => b2.b2DestroyWorld(world),
  };
}
