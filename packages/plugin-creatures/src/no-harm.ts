import { type Contact, type Context, peakPressure } from '@splodge/kernel';
import type { Vec2 } from '@splodge/math';
import { footReach } from '@splodge/math';
import type { Animal } from './animal';
import { escapeSpeed, isMinded, slideClear } from './clear-spot';
import type { Herd } from './herd';
import { dodge } from './safety/dodge';
import type { Species } from './species';
import { gapToSpine } from './spine';
import { isSweptAside, tryToStroke } from './stroking';

/** A press that some animal would mind, kept so that none is slid from under one finger to under the next. */
export interface RecentPress extends Contact {
  step: number;
}

function isShunned(contact: Contact, animal: Animal, species: Species): boolean {
  return isMinded(contact, animal, species) || isSweptAside(contact, animal, species);
}

/** Keeps every animal's body from under any press that it minds. It reads the contact, never the tool. */
export function keepUnhurt(context: Context<{ presses: RecentPress[] }>, herd: Herd): void {
  const { state, clock } = context;
  const away: Vec2 = { x: 0, y: 0 };
  const isFresh = (press: RecentPress): boolean => press.step >= clock.step - 1;

  const remember = (contact: Contact): void => {
    const { presses } = state;
    let slot = 0;
    while (slot < presses.length && isFresh(presses[slot])) slot++;
    presses[slot] ??= { ...contact, step: 0 };
    Object.assign(presses[slot], contact).step = clock.step;
  };

  const isFree = (animal: Animal, x: number, y: number): boolean => {
    const species = herd.species.get(animal.kind);
    for (const press of state.presses) {
      const isInTheWay = isFresh(press) && gapToSpine(press, animal, x, y) < animal.radius;
      if (isInTheWay && isShunned(press, animal, species)) return false;
    }
    return true;
  };

  context.onContact('creatures', (contact) => {
    let isRemembered = false;
    const { animals } = herd;
    const reach = footReach(contact) + 1;
    for (let at = 0; at < animals.length; at++) {
      const animal = animals[at];
      const within = reach + animal.radius + animal.halfLength;
      const isNear =
        Math.abs(animal.x - contact.x) < within && Math.abs(animal.y - contact.y) < within;
      const species = isNear || !isRemembered ? herd.awake(animal) : undefined;
      if (species && isNear) tryToStroke(contact, animal, species);
      if (!species || !isShunned(contact, animal, species)) continue;
      if (!isRemembered) remember(contact);
      isRemembered = true;
      if (!isNear) continue;
      const gap = gapToSpine(contact, animal, animal.x, animal.y, away);
      if (gap >= animal.radius) continue;
      slideClear(animal, gap, away, isFree);
      dodge(herd, animal, species, away, escapeSpeed(peakPressure(contact), species));
    }
  });
}
