import { cellAt } from '@splodge/kernel';
import { cos, sin, TAU, type Vec2 } from '@splodge/math';
import type { Lookout } from '../lookout';

/** Cells ahead and around at which an ant feels what is in its way. */
const FEELERS = 6;
/** Steps between two looks at the ants, of which there may be a hundred. */
const PERIOD = 30;
/** Dust finer than this is a powder. */
const POWDER = 0.4;

/** What the ants carry, and what is put in their way. */
export function watchAnts(lookout: Lookout): void {
  const { context, page } = lookout;
  lookout.onEvent('ants-crumb', 'ants.crumb-home');

  const isBeside = (ant: Vec2, isThere: (x: number, y: number) => boolean): boolean => {
    for (let way = 0; way < TAU; way += TAU / 6)
      if (isThere(ant.x + FEELERS * cos(way), ant.y + FEELERS * sin(way))) return true;
    return false;
  };
  /** An ant is next to something, and is `doing` what it would if that were in its way. */
  const onMeeting = (
    card: string,
    doing: string,
    isThere: (x: number, y: number) => boolean,
  ): void =>
    lookout.onGlance(card, () => {
      if (context.clock.step % PERIOD !== 0) return false;
      const beside = page.animals.filter(
        (ant) => context.countsAs(ant, 'ant') && isBeside(ant, isThere),
      );
      return page.isAnyDoing(beside, doing);
    });

  onMeeting('ants-flour', 'going-round', (x, y) => {
    return (page.lyingAt('dust', x, y)?.graininess ?? POWDER) < POWDER;
  });
  onMeeting('ants-puddle', 'going-round', (x, y) => page.wetAt('water', x, y) > 0.02);
  onMeeting('ants-soap', 'lost', (x, y) => {
    return (page.paper?.mixtureAt(cellAt(x, y)).solute('soap') ?? 0) > 0;
  });
}
