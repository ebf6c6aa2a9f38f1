import { type Context, DT, type Gesture, type Tool, wasTap } from '@splodge/kernel';
import { hypot } from '@splodge/math';
import type { Bodies } from '@splodge/plugin-bodies';
import { CAR_KIND, type Car } from './car';
import { drive, steerFor, TOP_SPEED } from './driving';

/** `driven` is the `owner` of the car that this finger calls, or 0 if the finger carries one. */
interface Errand {
  isNew: boolean;
  driven: number;
}

/** The motor waits for as long as the touch may yet be a tap: seconds, and cells slid. */
const TAP_SECONDS = 0.22;
const TAP_CELLS = 5;
/** Steps between one purr of the motor and the next. */
const PURR = 9;

export function isDriven(car: Car, gestures: readonly Gesture[]): boolean {
  return gestures.some(
    ({ tool, data }) => tool === CAR_KIND && (data as Errand | null)?.driven === car.owner,
  );
}

/** A finger picks up the car under it, or else calls the nearest. A tap, or a finger with none to call, brings a new one. */
export function carTool(
  context: Context,
  bodies: Bodies,
  cars: readonly Car[],
  stickinessUnder: (car: Car) => number,
  ordinary: Tool<{ isNew: boolean }>,
): Tool<Errand> {
  const nearestFree = ({ x, y }: Gesture): Car | undefined =>
    cars
      .filter((car) => car.holder === 0 && !car.flung && !isDriven(car, context.clock.gestures))
      .sort((a, b) => hypot(a.x - x, a.y - y) - hypot(b.x - x, b.y - y))[0];

  return {
    id: CAR_KIND,
    down(gesture) {
      // It slid on from a shelf.
      if (gesture.travelled > 0) return { ...ordinary.down(gesture), driven: 0 };
      if (bodies.grab(gesture, CAR_KIND)) return { isNew: false, driven: 0 };
      const car = nearestFree(gesture);
      if (!car) return { ...ordinary.down(gesture), driven: 0 };
      context.sound('car-toot', car.x, car.y, 0.12, car.owner);
      return { isNew: false, driven: car.owner };
    },
    hold(gesture) {
      const isWilling = gesture.age * DT > TAP_SECONDS || gesture.travelled > TAP_CELLS;
      for (const car of cars) {
        if (car.owner !== gesture.data.driven || car.holder !== 0 || car.z > 0) continue;
        if (isWilling) drive(car, gesture, stickinessUnder(car));
        else steerFor(car, gesture);
        const pace = hypot(car.vx, car.vy) / TOP_SPEED;
        if (pace > 0 && gesture.age % PURR === 0)
          context.sound('car-motor', car.x, car.y, 0.1, car.owner, 0.7 + 0.7 * pace);
      }
    },
    up(gesture) {
      if (gesture.data.driven !== 0 && wasTap(gesture))
        Object.assign(gesture.data, ordinary.down(gesture));
      ordinary.up?.(gesture);
    },
    cancel: ordinary.cancel,
    pose: ({ data }) => Math.sign(data.driven),
  };
}
