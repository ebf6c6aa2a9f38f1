import type { Context } from '@splodge/kernel';
import { type Bodies, SUBSTANCES } from '@splodge/plugin-bodies';
import type { Paper } from '@splodge/plugin-paper';
import {
  CAR,
  CAR_BUILD,
  CAR_COLOURS,
  CAR_KIND,
  type Car,
  type CarData,
  isCar,
  WHEELS,
} from './car';
import { coast } from './driving';
import { carTool, isDriven } from './tool';
import { Wheels } from './wheels';

/** Brings the `toy-car` kind and its tool. */
export function addCars(context: Context, bodies: Bodies, paper: Paper): void {
  const cars = bodies.follow(isCar);
  const wheels = new Wheels(context, paper);
  const stickinessUnder = ({ x, y, radius }: Car): number =>
    paper.underfoot(x, y, radius, radius / 2).stickiness;

  bodies.define<CarData>({
    id: CAR_KIND,
    build: CAR_BUILD,
    madeOf: SUBSTANCES.plastic,
    countsAs: ['car'],
    voice: CAR_KIND,
    create() {
      const colour = ((cars.at(-1)?.data.colour ?? -1) + 1) % CAR_COLOURS.length;
      return { colour, steer: 0, rolled: WHEELS.map(() => 0), rolledAngle: 0 };
    },
    added(car) {
      car.data.rolledAngle = car.angle;
    },
    // Its body, and the wheels that stand out from it.
    outline: (_car, outline) =>
      outline.add(16, -12, 0, 12, 0).add(6.5, -16, -12, 16, -12).add(6.5, -16, 12, 16, 12),
    report: ({ data }) => ({ steer: data.steer }),
    tool: (ordinary) => carTool(context, bodies, cars, stickinessUnder, ordinary),
    moved: (car, dx, dy) => wheels.roll(car, dx, dy),
  });

  context.onStep(
    'things',
    () => {
      for (let at = 0; at < cars.length; at++) {
        const car = cars[at];
        const isFree = car.holder !== 0 || !isDriven(car, context.clock.gestures);
        if (car.awake && car.z === 0 && isFree) coast(car, stickinessUnder(car));
      }
    },
    { after: ['bodies'] },
  );

  const colours = new Float32Array(2 * WHEELS.length);
  context.on(context.hooks.show, (list) => {
    for (const { x, y, z, angle, data, loads } of cars) {
      const pose = {
        x,
        y,
        z,
        angle,
        colour: data.colour,
        steer: data.steer,
        rolled: data.rolled[0],
      };
      list.add(CAR, pose, loads ? wheels.tread.colours(loads, colours) : undefined);
    }
  });
}
