import type { WorldEvent } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import type { Lookout } from '../lookout';

/** Cells within which a bang or a bark can be what lifted a pigeon. */
const EARSHOT = 220;

/** What an animal took fright at, or turned away from. */
export function watchFrights(lookout: Lookout): void {
  const { page, used, notes } = lookout;
  for (const voice of ['shake', 'dog-bark']) lookout.noteSound(voice);

  const onPigeon = (card: string, isCause: (pigeon: Vec2) => boolean): void =>
    lookout.onEvent(card, 'startled', ({ id, kind }) => {
      const pigeon = kind === 'pigeon' && page.named(id);
      return pigeon ? isCause(pigeon) : false;
    });
  onPigeon('hammer-pigeon', (pigeon) => used.near('hammer', 0.6, pigeon, EARSHOT));
  onPigeon('bark-pigeon', (pigeon) => notes.near('dog-bark', 0.2, pigeon, EARSHOT));
  onPigeon('cat-pigeon', (pigeon) => page.isRushing('cat', 50, pigeon, 130));

  lookout.onEvent('shake-animals', 'startled', () => notes.within('shake', 0.5) !== undefined);

  const isFromHand = ({ id }: WorldEvent): boolean => {
    const animal = used.within('hand', 0.1) && page.named(id);
    return animal ? used.near('hand', 0.1, animal, animal.radius + 45) : false;
  };
  for (const event of ['startled', 'dodged']) lookout.onEvent('hand-animals', event, isFromHand);

  lookout.onEvent('snail-salt', 'turned-back', ({ kind }) => kind === 'snail');
}
