import type { Lookout } from '../lookout';

/** What animals eat, drink and play with. Each event is told only when it has really happened. */
export function watchAppetites(lookout: Lookout): void {
  const { countsAs } = lookout.context;
  lookout.onEvent('pigeon-seeds', 'creatures.pecked', (event) => countsAs(event, 'bird'));
  lookout.onEvent('snail-cress', 'creatures.grazed', (event) => countsAs(event, 'snail'));
  lookout.onEvent('cat-milk', 'pets.lapped', (event) => countsAs(event, 'cat'));
  lookout.onEvent('cat-string', 'pets.pounced');
  lookout.onEvent('cat-ball', 'pets.batted');
}
