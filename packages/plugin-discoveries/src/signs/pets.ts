import { distance } from '@splodge/math';
import type { Lookout } from '../lookout';

const HOT_DRINKS = new Set(['mug', 'teacup', 'paper-cup']);
/** °C of a cup that still warms the paper, and the cells from it within which a cat lies against it. */
const HOT = 35;
const BESIDE = 70;

/** What the cat and the puppy do. Most of it they tell of themselves. */
export function watchPets(lookout: Lookout): void {
  const { page, used } = lookout;

  lookout.onEvent('dog-food', 'ate', ({ kind }) => kind === 'dog');
  lookout.onEvent('dog-chocolate', 'refused', ({ kind }) => kind === 'dog');
  lookout.onEvent('dog-fetch', 'fetched');
  lookout.onEvent('dog-sneeze', 'sneezed');
  lookout.onEvent('cat-dog', 'hissed');
  lookout.onEvent('pet-stroke', 'stroked');
  lookout.onSound('dog-shake', 'pet-shake');

  lookout.onGlance('cat-laser', () => {
    const dot = used.within('laser', 0);
    return dot !== undefined && page.isRushing('cat', 150, dot, 120);
  });

  lookout.onGlance('cat-cup', () => {
    if (lookout.context.clock.step % 60 !== 0) return false;
    for (const cat of page.animals) {
      if (cat.kind !== 'cat' || cat.vx !== 0 || cat.vy !== 0) continue;
      for (const cup of page.things) {
        if (!HOT_DRINKS.has(cup.kind) || distance(cup, cat) > BESIDE) continue;
        const reports = page.report();
        const isAsleep = reports.find(({ id }) => id === cat.id)?.asleep === true;
        if (isAsleep && Number(reports.find(({ id }) => id === cup.id)?.temperature) > HOT)
          return true;
      }
    }
    return false;
  });
}
