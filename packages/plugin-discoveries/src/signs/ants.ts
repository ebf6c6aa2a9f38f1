import { cos, sin, TAU, type Vec2 } from '@splodge/math';
import type { Lookout } from '../lookout';
import { ANY } from '../memory';

/** Cells ahead and around at which an ant feels what is in its way. */
const FEELERS = 6;
/** Steps between two looks at the ants, of which there may be a hundred. */
const PERIOD = 30;
/** Dust finer than this is a powder. */
const POWDER = 0.4;

/** What the ants carry, and what is put in their way. */
export function watchAnts(lookout: Lookout): void {
  const { context, page, used } = lookout;
  lookout.onEvent('ants-crumb', 'ants.crumb-home');

  const isBeside = (ant: Vec2, isThere: (x: number, y: number) => boolean): boolean => {
    for (let way = 0; way < TAU; way += TAU / 6)
      if (isThere(ant.x + FEELERS * cos(way), ant.y + FEELERS * sin(way))) return true;
    return false;
  };
  /** An ant is next to one of these materials, and is `doing` what it would if that were in its way. */
  const onMeeting = (
    card: string,
    materials: readonly string[],
    doing: string,
    isThere: (x: number, y: number) => boolean,
  ): void => {
    const wasUsed = (material: string): boolean => used.within(material, ANY) !== undefined;
    lookout.onGlance(card, () => {
      if (context.clock.step % PERIOD !== 0 || !materials.some(wasUsed)) return false;
      const beside = page.animals.filter(
        (ant) => context.countsAs(ant, 'ant') && isBeside(ant, isThere),
      );
      if (beside.length === 0) return false;
      return page
        .report()
        .some((ant) => ant.doing === doing && beside.some(({ id }) => id === ant.id));
    });
  };

  onMeeting('ants-flour', ['flour', 'baking-soda'], 'going-round', (x, y) => {
    return (page.lyingAt('dust', x, y)?.graininess ?? POWDER) < POWDER;
  });
  onMeeting('ants-puddle', ['water'], 'going-round', (x, y) => page.wetAt('water', x, y) > 0.02);
  onMeeting('ants-soap', ['dish-soap'], 'lost', (x, y) => {
    return page.lyingAt('goop', x, y)?.id === 'dish-soap';
  });
}
