import { type Context, createContact, DT, GRAVITY } from '@splodge/kernel';
import { cos, hypot, sin, wrapAngle } from '@splodge/math';
import { type Bodies, type Bump, isFixed } from '@splodge/plugin-bodies';
import { type Domino, FLAT, isDomino, isUpright, KIND, SIZE } from './domino';

/** Radians/s that a knock gives it. Tuned so that a child can follow a run with her eyes. */
const KNOCKED = 3.2;
/** Cells/s. A slower touch only slides it. */
const SLOWEST_KNOCK = 6;
/** Cells. Its top edge hits what is this near, so that a run goes round a bend. */
const EDGE = 2.5;
/** It goes over on a slope that puts its middle beyond its foot. */
const TIPPING_SLOPE = SIZE.thickness / SIZE.height;

/** It falls forwards or backwards, whichever is nearer to (x, y). */
export function topple(context: Context, domino: Domino, x: number, y: number): void {
  if (!isUpright(domino) || domino.holder !== 0 || isFixed(domino)) return;
  if (x * cos(domino.angle) + y * sin(domino.angle) < 0)
    domino.angle = wrapAngle(domino.angle + Math.PI);
  domino.data.rate = KNOCKED;
  domino.data.since = context.clock.step;
  context.sound('clack', domino.x, domino.y, 0.1, domino.owner, 0.9 + (domino.owner % 5) / 16);
  context.emit('tipped', domino.id, KIND);
}

/** Any knock topples one, and its top edge is a press like any other, which knocks whatever is there. */
export function followToppling(context: Context, loose: Bodies, all: readonly Domino[]): void {
  const edge = createContact({
    radius: EDGE,
    halfLength: SIZE.width / 2 - EDGE,
    mass: 0.02,
    pressure: 0.05,
    firmness: 0.3,
    height: EDGE,
    maker: KIND,
  });
  let isOwnPress = false;

  /** A rod on its end: θ″ = (3g/2h)·sin θ. */
  const fall = (domino: Domino): void => {
    const { x, y, angle, data } = domino;
    const before = SIZE.height * sin(data.lean);
    data.rate += ((1.5 * GRAVITY) / SIZE.height) * sin(data.lean) * DT;
    data.lean = Math.min(FLAT, data.lean + data.rate * DT);
    if (data.lean === FLAT) data.rate = 0;
    const out = SIZE.height * sin(data.lean);
    const high = SIZE.height * cos(data.lean);
    domino.height = Math.max(SIZE.thickness, high);
    domino.awake = true;
    const [c, s] = [cos(angle), sin(angle)];
    const [sweptX, sweptY] = [(out - before) * c, (out - before) * s];
    const top = { x: x + out * c, y: y + out * s, z: domino.z + high, angle: angle + FLAT };
    // It has no owner, since loose things do not feel the presses of other loose things.
    isOwnPress = true;
    context.press(Object.assign(edge, top, { sweptX, sweptY, vx: sweptX / DT, vy: sweptY / DT }));
    isOwnPress = false;
  };

  const knock = (bump: Bump, domino: Domino, side: number): void => {
    if (bump.closing > SLOWEST_KNOCK) topple(context, domino, side * bump.nx, side * bump.ny);
  };
  context.on(loose.hooks.bump, (bump) => {
    const { body, other } = bump;
    if (isDomino(other)) knock(bump, other, -1);
    if (!isDomino(body)) return;
    if (isOwnPress) {
      // One domino turns the next over, and does not slide it.
      topple(context, body, edge.vx, edge.vy);
      bump.impulse = 0;
    } else knock(bump, body, 1);
  });

  context.onStep(
    'things',
    () => {
      const { x, y } = loose.slope;
      for (const domino of all) {
        if (domino.data.rate > 0) fall(domino);
        else if (hypot(x, y) > TIPPING_SLOPE) {
          const along = x * cos(domino.angle) + y * sin(domino.angle);
          if (Math.abs(along) > TIPPING_SLOPE) topple(context, domino, x, y);
        }
      }
    },
    { after: ['bodies'] },
  );
}
