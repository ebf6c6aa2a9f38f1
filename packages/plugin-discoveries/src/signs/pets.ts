import { distance } from '@splodge/math';
import type { Lookout } from '../lookout';

/** °C of a cup that still warms the paper, and the cells from it within which a cat lies against it. */
const HOT = 35;
const BESIDE = 70;

/** What the cat and the puppy do. Most of it they tell of themselves. */
export function watchPets(lookout: Lookout): void {
  const { page, used } = lookout;
  const { countsAs } = lookout.context;

  // Other things are bad for pets too, and chocolate may be hidden in something that has its name.
  const hasChocolate = (): boolean =>
    page.paper?.materials.used.some(({ id }) => id === 'chocolate') === true;

  lookout.onEvent('dog-food', 'pets.ate', (event) => countsAs(event, 'dog'));
  lookout.onEvent(
    'dog-chocolate',
    'pets.refused',
    (event) => countsAs(event, 'dog') && hasChocolate(),
  );
  lookout.onEvent('dog-fetch', 'pets.fetched');
  lookout.onEvent('dog-sneeze', 'pets.sneezed');
  lookout.onEvent('cat-dog', 'pets.hissed');
  lookout.onEvent('pet-stroke', 'pets.stroked');
  lookout.onEvent('dog-shake', 'pets.shook', (event) => countsAs(event, 'dog'));
  lookout.onEvent('cat-wash', 'pets.washed', (event) => countsAs(event, 'cat'));
  lookout.onEvent('pet-bath', 'pets.bathed');

  lookout.onGlance('cat-laser', () => {
    const dot = used.within('laser', 0);
    return dot !== undefined && page.isDoingNear('cat', 'chasing', dot, 120);
  });

  lookout.onGlance('cat-cup', () => {
    if (lookout.context.clock.step % 60 !== 0) return false;
    for (const cat of page.animals) {
      if (cat.vx !== 0 || cat.vy !== 0 || !countsAs(cat, 'cat')) continue;
      for (const cup of page.things) {
        if (!countsAs(cup, 'cup') || distance(cup, cat) > BESIDE) continue;
        const reports = page.report();
        const isAsleep = reports.find(({ id }) => id === cat.id)?.asleep === true;
        if (isAsleep && Number(reports.find(({ id }) => id === cup.id)?.temperature) > HOT)
          return true;
      }
    }
    return false;
  });
}
