import { cellAt, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { distance, type Vec2 } from '@splodge/math';
import type { Material } from '@splodge/plugin-paper';
import type { Lookout } from '../lookout';

/** Cells between the points at which the page is searched for a goop. */
const STRIDE = 6;
/** Seconds. Mould needs five hours at the least. */
const LONG_SKIP = 3600;
/** °C of paper that is plainly warmer than the room's 20. */
const WARM = 24;

const isFood = ({ food = 0 }: Material): boolean => food > 0;

/** What warmth, cold and time do to food and toys, and who comes for the food. */
export function watchKitchen(lookout: Lookout): void {
  const { context, page, used, notes } = lookout;
  const nowhere = { x: 0, y: 0 };

  lookout.onEvent('oven-toys', 'rolling.melted');
  lookout.onSound('cress', 'living.sprout');
  lookout.onSound('dough-rises', 'living.prove');

  lookout.onEvent('water-candle', 'sticks.doused');

  if (page.paper) {
    context.on(page.paper.hooks.mixed, ({ rises }) => {
      if (rises === 1) notes.note('dough', nowhere);
    });
  }
  lookout.onGlance('flour-dough', () => notes.within('dough', 0.1) !== undefined);

  // The hand has been in warm cheese, and then a string of goop snaps.
  lookout.onGlance('cheese-strings', () => {
    const hand = used.within('hand', 0);
    if (
      hand &&
      page.lyingAt('goop', hand.x, hand.y)?.id === 'cheese' &&
      page.wetAt('goop', hand.x, hand.y) > 0
    )
      notes.note('hand-in-cheese', hand);
    return false;
  });
  lookout.onEvent('cheese-strings', 'strings.snapped', ({ kind }) => {
    return kind === 'goop-string' && notes.within('hand-in-cheese', 3) !== undefined;
  });

  const freezerNote = lookout.noteSound('heat.freezer-open');
  const isAnywhere = (goop: string): boolean => {
    for (let y = 0; y < PAGE_HEIGHT; y += STRIDE) {
      for (let x = 0; x < PAGE_WIDTH; x += STRIDE)
        if (page.lyingAt('goop', x, y)?.id === goop) return true;
    }
    return false;
  };
  const ovenNote = lookout.noteSound('heat.oven-open');
  lookout.onGlance('ice', () => !!notes.within(freezerNote, 0.1) && isAnywhere('ice'));
  lookout.onGlance('fried-egg', () => !!notes.within(ovenNote, 0.1) && isAnywhere('cooked-white'));

  context.on(context.hooks.skip, (seconds) => {
    context.state.stirredAt = context.clock.step;
    if (seconds >= LONG_SKIP) notes.note('skip', nowhere);
  });
  const onGrown = (card: string, growth: 'mould' | 'sprouts'): void =>
    lookout.onGlance(card, () => {
      if (!notes.within('skip', 0.09)) return false;
      if (growth === 'mould' && page.report().some(({ mould }) => Number(mould) > 0)) return true;
      return (page.reading<Record<string, number>>('living')?.[growth] ?? 0) > 0;
    });
  onGrown('mould', 'mould');
  onGrown('cress', 'sprouts');

  const onFlyLanding = (card: string, holds: (fly: Vec2) => boolean): void =>
    lookout.onEvent(card, 'creatures.landed', (event) => {
      const fly = context.countsAs(event, 'fly') && page.named(event.id);
      return fly ? holds(fly) : false;
    });
  onFlyLanding('fly-food', (fly) => {
    if (page.paper?.mixtureAt(cellAt(fly.x, fly.y)).some(isFood)) return true;
    return page.things.some(
      (thing) =>
        context.countsAs(thing, 'food') &&
        distance(thing, fly) < thing.radius + thing.halfLength + 6,
    );
  });
  onFlyLanding('fly-dough', ({ x, y }) => {
    const mixture = page.paper?.mixtureAt(cellAt(x, y));
    if (!mixture?.most('rises') || !mixture.most('yeast')) return false;
    return (page.heat?.temperatureAt(x, y) ?? 0) > WARM;
  });
}
