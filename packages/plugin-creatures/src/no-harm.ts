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

/** A press that an animal may mind, kept so that none is slid from under one finger to under the next. */
export interface RecentPress extends Contact {
  step: number;
}

/** Field by field, since a spread or `Object.assign` takes ten times as long. */
// biome-ignore format: one row for each part of the record
function copyOf({
  x, y, sweptX, sweptY, radius, halfLength, angle, lumps, pressure, firmness, sharpness, mass,
  vx, vy, vz, z, height, slip, warmth, plough, takes, owner, maker,
}: Contact, step: number): RecentPress {
  return {
    x, y, sweptX, sweptY, radius, halfLength, angle, lumps, pressure, firmness, sharpness, mass,
    vx, vy, vz, z, height, slip, warmth, plough, takes, owner, maker, step,
  };
}

function isShunned(contact: Contact, animal: Animal, species: Species): boolean {
  return isMinded(contact, animal, species) || isSweptAside(contact, animal, species);
}

/** Keeps every animal's body from under any press that it minds. It reads the contact, never the tool. */
export function keepUnhurt(context: Context<{ presses: RecentPress[] }>, herd: Herd): void {
  const { state, clock } = context;
  const away: Vec2 = { x: 0, y: 0 };
  const isFresh = (press: RecentPress): boolean => press.step >= clock.step - 1;

  /** Every slot before this one is known to be fresh, in the step `searchedAt`. */
  let slot = 0;
  let searchedAt = -1;
  context.on(context.hooks.restored, () => {
    searchedAt = -1;
  });
  const remember = (contact: Contact): void => {
    const { presses } = state;
    if (searchedAt !== clock.step) slot = 0;
    searchedAt = clock.step;
    while (slot < presses.length && isFresh(presses[slot])) slot++;
    presses[slot] = copyOf(contact, clock.step);
  };

  const isFree = (animal: Animal, x: number, y: number): boolean => {
    const species = herd.species.get(animal.kind);
    const size = animal.radius + animal.halfLength + 1;
    for (const press of state.presses) {
      if (!isFresh(press) || Math.abs(press.x - x) >= footReach(press) + size) continue;
      const isInTheWay = gapToSpine(press, animal, x, y) < animal.radius;
      if (isInTheWay && isShunned(press, animal, species)) return false;
    }
    return true;
  };

  context.onContact('creatures', (contact) => {
    const { animals } = herd;
    if (animals.length === 0) return;
    remember(contact);
    const { x, y } = contact;
    const reach = footReach(contact) + 1;
    for (let at = 0; at < animals.length; at++) {
      const animal = animals[at];
      const within = reach + animal.radius + animal.halfLength;
      if (Math.abs(animal.x - x) >= within || Math.abs(animal.y - y) >= within) continue;
      const species = herd.awake(animal);
      if (!species) continue;
      tryToStroke(contact, animal, species);
      if (!isShunned(contact, animal, species)) continue;
      const gap = gapToSpine(contact, animal, animal.x, animal.y, away);
      if (gap >= animal.radius) continue;
      slideClear(animal, gap, away, isFree);
      dodge(herd, animal, species, away, escapeSpeed(peakPressure(contact), species));
    }
  });
}
