import { type Context, createContact } from '@splodge/kernel';
import { cos, sin } from '@splodge/math';
import { createLoad, LOAD_SIZE, type Paper } from '@splodge/plugin-paper';
import { type Footing, Tread } from '../tread';
import { CAR_BUILD, CAR_KIND, CAR_TREAD, type Car, WHEEL_AHEAD, WHEEL_ASIDE, WHEELS } from './car';
import { isDriven } from './tool';

/** How a car's four wheels press and print. */
export class Wheels {
  readonly tread: Tread;
  private readonly from: Footing = { x: 0, y: 0, angle: 0, rolled: 0 };
  private readonly to: Footing = { x: 0, y: 0, angle: 0, rolled: 0 };
  // biome-ignore format: one row for each part of the record
  private readonly press = createContact({
    radius: CAR_TREAD.halfWidth, height: CAR_BUILD.height,
    pressure: 0.3, firmness: 0.6, mass: CAR_BUILD.mass / WHEELS.length,
    plough: 0.4, maker: CAR_KIND,
  });

  constructor(
    private readonly context: Context,
    paper: Paper,
  ) {
    this.tread = new Tread(CAR_TREAD, paper);
  }

  /** The car has just come (dx, dy). */
  roll(car: Car, dx: number, dy: number): void {
    const { from, to, press } = this;
    const { data } = car;
    car.loads ??= createLoad(WHEELS.length);
    press.isUnpowered = !isDriven(car, this.context.clock.gestures);
    for (let wheel = 0; wheel < WHEELS.length; wheel++) {
      place(from, wheel, car.x - dx, car.y - dy, data.rolledAngle);
      place(to, wheel, car.x, car.y, car.angle);
      press.sweptX = to.x - from.x;
      press.sweptY = to.y - from.y;
      from.rolled = data.rolled[wheel];
      data.rolled[wheel] += press.sweptX * cos(car.angle) + press.sweptY * sin(car.angle);
      to.rolled = data.rolled[wheel];
      if (car.z === 0) this.tread.roll(from, to, car.loads, wheel * LOAD_SIZE);
      press.x = to.x;
      press.y = to.y;
      press.z = car.z;
      press.vx = car.vx;
      press.vy = car.vy;
      press.owner = car.owner;
      this.context.press(press);
    }
    data.rolledAngle = car.angle;
  }
}

function place(out: Footing, wheel: number, x: number, y: number, angle: number): void {
  const ahead = WHEELS[wheel][0] * WHEEL_AHEAD;
  const aside = WHEELS[wheel][1] * WHEEL_ASIDE;
  out.x = x + ahead * cos(angle) - aside * sin(angle);
  out.y = y + ahead * sin(angle) + aside * cos(angle);
  out.angle = angle;
}
