import { cellAt } from '@splodge/kernel';
import { cos, sin, TAU } from '@splodge/math';
import type { Lookout } from '../lookout';

/** °C and the share of a cell, at which wax is running. */
const MOLTEN = { celsius: 80, wax: 0.5 };
/** Seconds after the soap, and cells from it, within which dust is seen to flee. */
const FLEEING = { seconds: 2, reach: 30 };

/** Experiments on a drawing, a puddle or a toy. */
export function watchExperiments(lookout: Lookout): void {
  const { context, page, used } = lookout;

  lookout.onGlance('crayon-melts', () =>
    context.clock.gestures.some(
      ({ tool, x, y }) =>
        (tool === 'iron' || tool === 'hair-dryer') &&
        (page.heat?.temperatureAt(x, y) ?? 0) > MOLTEN.celsius &&
        (page.paper?.marks.amountAt(cellAt(x, y), 'waxiness') ?? 0) > MOLTEN.wax,
    ),
  );
  lookout.onGlance('pepper-soap', () => {
    const soap = used.within('dish-soap', FLEEING.seconds);
    if (!soap || page.wetAt('water', soap.x, soap.y) === 0) return false;
    for (let far = FLEEING.reach / 10; far <= FLEEING.reach; far += FLEEING.reach / 10) {
      for (let way = far; way < far + TAU; way += TAU / 16) {
        const [x, y] = [soap.x + far * cos(way), soap.y + far * sin(way)];
        if (page.lyingAt('dust', x, y)?.ridesWater && page.wetAt('water', x, y) > 0) return true;
      }
    }
    return false;
  });
  lookout.onSound('hammer-ice', 'paper.shatter');
  lookout.onEvent('ball-pop', 'rolling.punctured');
  lookout.onEvent('dog-pepper', 'pets.sneezed-at-dust');
}
