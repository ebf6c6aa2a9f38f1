import type { Conductor, circuits } from '@splodge/plugin-circuits';
import type { Lookout } from '../lookout';

/** Cells³ in a cloth that show as a stain. */
const STAINED = 60;

/** Towels, bulbs and magnets. */
export function watchOddments(lookout: Lookout): void {
  const { context, page } = lookout;
  const current = context.optional<typeof circuits>('circuits');
  const isLitThrough = (conductor: Conductor): boolean =>
    current?.lights().some(({ through }) => through.includes(conductor)) === true;

  lookout.onGlance(
    'towel-mops',
    () =>
      page.things.some((thing) => thing.awake && page.bodies?.madeOf(thing)?.absorbs) &&
      page.report().some(({ mopped }) => Number(mopped) > STAINED),
  );
  lookout.onEvent('bulb-battery', 'circuits.switched-on');
  lookout.onEvent('pencil-wire', 'circuits.switched-on', () => isLitThrough('mark'));
  lookout.onEvent('salty-wire', 'circuits.switched-on', () => isLitThrough('brine'));
  lookout.onEvent('magnet-iron', 'magnets.clung');
  lookout.onEvent('magnet-filings', 'magnets.gathered');
}
