import { PAGE_HEIGHT, PAGE_WIDTH, type WorldEvent } from '@splodge/kernel';
import { distance } from '@splodge/math';
import type { Lookout } from '../lookout';
import { ANY } from '../memory';

/** Cells between the points at which the page is searched for ice. */
const STRIDE = 6;
/** Seconds. Mould needs five hours at the least. */
const LONG_SKIP = 3600;

/** What warmth, cold and time do to food and toys, and who comes for the food. */
export function watchKitchen(lookout: Lookout): void {
  const { context, page, used, notes } = lookout;
  const nowhere = { x: 0, y: 0 };

  lookout.onEvent('oven-toys', 'rolling.melted');
  lookout.onSound('cress', 'living.sprout');
  lookout.onSound('dough-rises', 'living.prove');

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
  lookout.onGlance('ice', () => {
    if (!notes.within(freezerNote, 0.1)) return false;
    for (let y = 0; y < PAGE_HEIGHT; y += STRIDE) {
      for (let x = 0; x < PAGE_WIDTH; x += STRIDE)
        if (page.lyingAt('goop', x, y)?.id === 'ice') return true;
    }
    return false;
  });

  context.on(context.hooks.skip, (seconds) => {
    context.state.stirredAt = context.clock.step;
    if (seconds >= LONG_SKIP) notes.note('skip', nowhere);
  });
  lookout.onGlance('mould', () => {
    if (!notes.within('skip', 0.09)) return false;
    return (page.reading<{ mould: number }>('living')?.mould ?? 0) > 0;
  });

  /** The goop or the fruit that a fly has landed on. */
  const mealOf = (event: WorldEvent): string | undefined => {
    const fly = context.countsAs(event, 'fly') && page.named(event.id);
    if (!fly) return undefined;
    const goop = page.lyingAt('goop', fly.x, fly.y);
    if (goop?.food) return goop.id;
    return page.things.find(
      (thing) =>
        context.countsAs(thing, 'food') &&
        distance(thing, fly) < thing.radius + thing.halfLength + 6,
    )?.kind;
  };
  lookout.onEvent('fly-food', 'creatures.landed', (event) => mealOf(event) !== undefined);
  lookout.onEvent('fly-dough', 'creatures.landed', (event) => {
    return mealOf(event) === 'dough' && used.within('yeast', ANY) !== undefined;
  });
}
