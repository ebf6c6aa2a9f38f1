import { type Contact, type Context, gapToFoot, peakPressure } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import type { Animal } from './animal';
import { covers, escapeSpeed, isMinded, slideClear } from './clear-spot';
import type { Herd } from './herd';
import type { Species } from './species';

/** A press that some animal would mind, kept so that none is slid from under one finger to under the next. */
export interface RecentPress extends Contact {
  step: number;
}

/** A sweeping hand presses in every step; for this many seconds that is one dodge. */
const DODGE_SECONDS = 0.3;

/** The one rule that keeps every animal unhurt. It reads the contact, never the tool. */
export function keepUnhurt(context: Context<{ presses: RecentPress[] }>, herd: Herd): void {
  const { state, clock } = context;
  const away: Vec2 = { x: 0, y: 0 };
  const isFresh = (press: RecentPress): boolean => press.step >= clock.step - 1;

  const remember = (contact: Contact): void => {
    const { presses } = state;
    let slot = 0;
    while (slot < presses.length && isFresh(presses[slot])) slot++;
    presses[slot] = Object.assign(presses[slot] ?? { step: 0 }, contact);
    presses[slot].step = clock.step;
  };

  const isFree = (animal: Animal, x: number, y: number): boolean => {
    const species = herd.species.get(animal.kind);
    for (const press of state.presses) {
      const isInTheWay = isFresh(press) && covers(press, x, y, animal.radius);
      if (isInTheWay && isMinded(press, animal, species)) return false;
    }
    return true;
  };

  const dodge = (animal: Animal, species: Species, contact: Contact): void => {
    if (animal.dodging === 0) herd.emit('dodged', animal);
    animal.dodging = DODGE_SECONDS;
    species.dodge(animal, away, escapeSpeed(peakPressure(contact), species));
  };

  context.onContact('creatures', (contact) => {
    let isRemembered = false;
    for (const animal of herd.animals) {
      const species = herd.awake(animal);
      if (!species || !isMinded(contact, animal, species)) continue;
      if (!isRemembered) remember(contact);
      isRemembered = true;
      const gap = gapToFoot(contact, animal.x, animal.y, away);
      if (gap >= animal.radius) continue;
      slideClear(animal, gap, away, isFree);
      dodge(animal, species, contact);
    }
  });

  context.on(context.hooks.holdBlow, (contact) => {
    let isHeld: true | undefined;
    for (const animal of herd.animals) {
      const species = herd.awake(animal);
      if (!species?.holdsBlows || !isMinded(contact, animal, species)) continue;
      if (gapToFoot(contact, animal.x, animal.y, away) >= animal.radius) continue;
      dodge(animal, species, contact);
      isHeld = true;
    }
    return isHeld;
  });
}
