import {
  createContact,
  type Gesture,
  InputError,
  noSuch,
  reachesPage,
  type Tool,
} from '@splodge/kernel';
import { hypot, lerp } from '@splodge/math';
import { colourOf } from '../marks/sweep-spots';
import type { Kit } from '../stroke-tool';
import { depthIn, SHAPES } from './shapes';

export const DEFAULT_SHAPE = 'potato';
/** A stamp that is dragged prints again after this many radii, with this share of the paint that it had. */
const TRAIL = { gap: 2.1, paint: 0.85, least: 0.35 };
/** Radians by which a print may be askew. */
const ASKEW = 0.16;

/** Where it last printed, and with how much paint. */
interface Stamping {
  x: number;
  y: number;
  paint: number;
}

/** In cells. */
export function stampRadius(size: number): number {
  return lerp(9, 44, size * (0.5 + 0.5 * size));
}

export function stamp({ context, paper }: Kit): Tool<Stamping> {
  const { dice } = context;
  const contact = createContact({
    pressure: 0.4,
    firmness: 0.5,
    mass: 0.15,
    height: 6,
    maker: 'stamp',
  });

  const print = (gesture: Gesture, paint: number): Stamping => {
    const { x, y, size, owner } = gesture;
    const radius = stampRadius(size);
    if (!reachesPage(x, y, radius)) return { x, y, paint };
    const shape = SHAPES[gesture.with || DEFAULT_SHAPE];
    context.press(Object.assign(contact, { x, y, radius: 0.8 * radius, owner }));
    context.sound('stamp', x, y, 0.2, owner, 1.25 - 0.5 * size);
    paper.marks.stamp(
      {
        x,
        y,
        radius,
        angle: (context.hooks.upright.call() ?? 0) + dice.between(-ASKEW, ASKEW),
        depthAt: (u, v) => depthIn(shape, u, v),
        medium: 'poured-paint',
        colour: colourOf(gesture),
        paint,
        seed: Math.floor(dice.between(0, 1e6)),
      },
      'stamp',
    );
    return { x, y, paint };
  };

  return {
    id: 'stamp',
    checkWith(name) {
      if (!Object.hasOwn(SHAPES, name))
        throw new InputError(noSuch('stamp', name, Object.keys(SHAPES)));
    },
    down: (gesture) => print(gesture, 1),
    hold(gesture) {
      const { x, y, size, data } = gesture;
      if (hypot(x - data.x, y - data.y) < TRAIL.gap * stampRadius(size)) return;
      gesture.data = print(gesture, Math.max(TRAIL.least, TRAIL.paint * data.paint));
    },
  };
}
