import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { cos, hypot, sin } from '@splodge/math';
import type { Find, Larder, Mouth, Notices } from '@splodge/plugin-creatures';
import type { Kit } from './kit';
import type { Pet } from './mind';

/** It sees food this many cells from its nose, within 60° of straight ahead, and all round right under it. */
const SIGHT = 80;
const FIELD_OF_VIEW = 0.5;
const UNDER_NOSE = 22;
/** A drink has little smell, so it notices one all round: milk anywhere, and water within so many cells. */
const ANYWHERE = hypot(PAGE_WIDTH, PAGE_HEIGHT);
const NEARBY = 150;
/** A lick covers this radius and takes this share, and so many cells³ of a fruit or from a cup. */
const TONGUE: Mouth = { radius: 10, share: 0.55, volume: 160 };

/** What a pet can see to eat or drink, and its mouthfuls. */
export class PetLarder {
  private readonly larder: Larder;

  constructor(private readonly kit: Kit) {
    this.larder = kit.world.creatures.createLarder(kit.breed.diet);
  }

  /** The nearest that it notices. It overlooks what is bad for it unless it `isTempted`. */
  look(pet: Pet, isTempted: boolean): Readonly<Find> | undefined {
    const { act, waits } = pet.mind;
    const { x, y } = this.kit.noseOf(pet);
    const c = cos(pet.angle);
    const s = sin(pet.angle);
    // Its nose may have led it right over the food, so it looks all round until it has eaten.
    const allRound = act === 'sniffing' || act === 'eating' ? SIGHT : UNDER_NOSE;
    const isThirsty = !waits.drink && act !== 'sleeping';
    const notices: Notices = (find, far) => {
      if (find.spoiltBy !== 0 && !(isTempted && find.food > 0)) return false;
      if (find.texture === 'drink' && find.spoiltBy === 0)
        return find.food > 0 || (isThirsty && far < NEARBY);
      const ahead = (find.x - x) * c + (find.y - y) * s;
      return far < allRound || (far < SIGHT && ahead >= FIELD_OF_VIEW * (far + find.radius));
    };
    return this.larder.look({ x, y }, ANYWHERE, notices, SIGHT);
  }

  /** What is still at its goal that it would like and must not have. */
  forbidden(pet: Pet): Readonly<Find> | undefined {
    // A find is first shown before its traces are known, so the test comes afterwards.
    const find = this.larder.look(this.kit.goalOf(pet), UNDER_NOSE, ({ food }) => food > 0);
    return find?.spoiltBy ? find : undefined;
  }

  /** One lick or bite of whatever is fit at its nose. Returns the cells³ that it swallowed. */
  lick(pet: Pet): number {
    return this.larder.bite(this.kit.noseOf(pet), TONGUE);
  }
}
