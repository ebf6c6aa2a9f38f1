import type { Context } from '@splodge/kernel';
import { hypot } from '@splodge/math';
import type { Bodies, Body } from '@splodge/plugin-bodies';
import type { heat as heatPlugin } from '@splodge/plugin-heat';
import type { Paper } from '@splodge/plugin-paper';
import type { RollingEvent } from './events';
import { slump } from './oven';

/** Cells/s at which a skin must meet a point. Tuned so that a nudge or a lean is safe. */
const PRICKS_FROM = 60;
/** The share of its radius within which a point that is set down goes into it. */
const STABBED = 0.85;
/** Cells above the paper that a flame reaches. */
const FLAME_HEIGHT = 8;
/** As loud as a hammer's bang. */
const BANG = 1;

/** One that lies flat shows only its side. */
const isUpright = ({ halfLength }: Body): boolean => halfLength === 0;

/** Any loose thing whose substance `isInflated` bursts at a flame or a point, and leaves its skin on the paper. */
export function followPunctures(context: Context, bodies: Bodies, paper: Paper): void {
  const heat = context.optional<typeof heatPlugin>('heat');
  const inflated = bodies.follow((body): body is Body => !!bodies.madeOf(body)?.isInflated);
  const points = bodies.follow((body): body is Body => !!bodies.madeOf(body)?.isSharp);
  // A bump comes while things are being moved, which is no time to remove one. The list is empty between steps.
  const pricked: Body[] = [];

  const burst = (toy: Body): void => {
    const skin = bodies.madeOf(toy)?.meltsInto;
    if (skin) slump(paper, toy, skin);
    context.sound('puncture', toy.x, toy.y, BANG, toy.owner);
    context.emit<RollingEvent>('punctured', toy.id, toy.kind);
    bodies.remove(toy, 'melting');
  };
  const prick = (toy: Body, point: Body): void => {
    if (inflated.includes(toy) && points.includes(point) && isUpright(point)) pricked.push(toy);
  };

  context.on(bodies.hooks.bump, ({ body, other, closing }) => {
    if (!other || closing < PRICKS_FROM || inflated.length === 0) return;
    prick(body, other);
    prick(other, body);
  });
  context.onStep(
    'things',
    () => {
      for (let at = inflated.length - 1; at >= 0; at--) {
        const toy = inflated[at];
        const isInFire = toy.z < FLAME_HEIGHT && heat?.isBurning(toy.x, toy.y, toy.radius);
        const isStabbed = points.some(
          (point) =>
            isUpright(point) &&
            !point.isArriving &&
            hypot(point.x - toy.x, point.y - toy.y) < STABBED * toy.radius &&
            toy.z < point.height,
        );
        if (isInFire || isStabbed || pricked.includes(toy)) burst(toy);
      }
      pricked.length = 0;
    },
    { after: ['bodies'] },
  );
  context.on(
    context.hooks.skip,
    () => {
      pricked.length = 0;
    },
    1,
  );
  if (!heat) return;
  context.on(heat.hooks.kindle, (x, y, radius) => {
    for (const toy of [...inflated])
      if (toy.z < FLAME_HEIGHT && hypot(toy.x - x, toy.y - y) < toy.radius + radius) burst(toy);
  });
}
