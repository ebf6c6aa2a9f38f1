import type { WorldEvent } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import type { Lookout } from '../lookout';

/** Cells within which a bang or a bark can be what lifted a bird. */
const EARSHOT = 170;

/** What an animal took fright at, or turned away from. */
export function watchFrights(lookout: Lookout): void {
  const { page, used, notes } = lookout;
  const { countsAs } = lookout.context;
  const shakeNote = lookout.noteSound('tilt.shake');
  const barkNote = lookout.noteSound('pets.dog-bark');

  const onBird = (
    card: string,
    isCause: (bird: Vec2) => boolean,
    how: 'startled' | 'dodged' = 'startled',
  ): void =>
    lookout.onEvent(card, `creatures.${how}`, (event) => {
      const bird = countsAs(event, 'bird') && page.named(event.id);
      return bird ? isCause(bird) : false;
    });
  // One that the hammer is aimed at has gone before the bang.
  for (const how of ['startled', 'dodged'] as const)
    onBird('hammer-pigeon', (bird) => used.near('hammer', 0.6, bird, EARSHOT), how);
  onBird('bark-pigeon', (bird) => notes.near(barkNote, 0.2, bird, EARSHOT));
  // What the cat is doing cannot be asked in the middle of an event.
  onBird('cat-pigeon', (bird) => {
    notes.note('bird-up', bird);
    return false;
  });
  lookout.onGlance('cat-pigeon', () => {
    const bird = notes.within('bird-up', 0.1);
    return bird !== undefined && page.isDoingNear('cat', 'rushing', bird, 130);
  });

  lookout.onEvent(
    'shake-animals',
    'creatures.startled',
    () => notes.within(shakeNote, 0.5) !== undefined,
  );

  const isFromHand = ({ id }: WorldEvent): boolean => {
    const animal = used.within('hand', 0.1) && page.named(id);
    return animal ? used.near('hand', 0.1, animal, animal.radius + 45) : false;
  };
  lookout.onEvent('hand-animals', 'creatures.startled', isFromHand);
  lookout.onEvent('hand-animals', 'creatures.dodged', isFromHand);

  lookout.onEvent('snail-salt', 'creatures.turned-back', (event) => countsAs(event, 'snail'));
}
