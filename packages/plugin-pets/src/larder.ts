import { cellAt } from '@splodge/kernel';
import { cos, hypot, sin, type Vec2 } from '@splodge/math';
import { CellIterator, createLoad, type Material, volumeOf } from '@splodge/plugin-paper';
import type { Kit } from './kit';
import type { Pet } from './mind';

/** Something to eat. The record is reused. */
export interface Find extends Vec2 {
  material: Material | undefined;
  /** The `owner` of a whole fruit, or 0 for what lies on the sheet. */
  lump: number;
}

/** It sees food this many cells from its nose, within 60° of straight ahead, and all round right under it. */
const SIGHT = 80;
const FIELD_OF_VIEW = 0.5;
const UNDER_NOSE = 22;
const GRID = 4;
/** Cells deep. Less food than this is not worth going for. */
const A_SMEAR = 0.08;
/** A lick covers this radius and takes this share, and a bite of fruit is so many cells³. */
const TONGUE = 9;
const LICK = 0.45;
const BITE = 160;
const TAKES = {
  goop: { water: 0, goop: LICK, dust: 0, colour: 0 },
  dust: { water: 0, goop: 0, dust: LICK, colour: 0 },
} as const;

/** What a pet can see to eat, and its mouthfuls. */
export class Larder {
  private readonly find: Find = { x: 0, y: 0, material: undefined, lump: 0 };
  private readonly mouthful = createLoad();
  private readonly tongue = new CellIterator();

  private readonly isTasty = ({ food = 0, smell }: Material): boolean => {
    const { leastFood, sweetest } = this.kit.breed.taste;
    return food >= leastFood && (smell?.sweet ?? 0) <= sweetest;
  };
  private readonly isSafe = (material: Material): boolean =>
    this.isTasty(material) && !material.badForPets;

  constructor(private readonly kit: Kit) {}

  /** The nearest food in its field of view. It overlooks what is bad for it unless it `isTempted`. */
  look(pet: Pet, isTempted: boolean): Readonly<Find> | undefined {
    const { find } = this;
    const { x, y } = this.kit.noseOf(pet);
    const isWanted = isTempted ? this.isTasty : this.isSafe;
    const c = cos(pet.angle);
    const s = sin(pet.angle);
    // Its nose may have led it right over the food, so then it looks all round.
    const allRound = pet.mind.act === 'sniffing' ? SIGHT : UNDER_NOSE;
    let nearest = SIGHT;
    find.material = undefined;
    for (let dy = -SIGHT; dy <= SIGHT; dy += GRID) {
      for (let dx = -SIGHT; dx <= SIGHT; dx += GRID) {
        const material = this.foodOn(cellAt(x + dx, y + dy), A_SMEAR);
        if (!material || !isWanted(material)) continue;
        const far = hypot(dx, dy);
        if (far >= nearest || (far > allRound && dx * c + dy * s < FIELD_OF_VIEW * far)) continue;
        nearest = far;
        this.note(x + dx, y + dy, material, 0);
      }
    }
    const lump = this.kit.world.lumps?.nearestFood(x, y, nearest, isWanted);
    if (lump) {
      const ahead = (lump.x - x) * c + (lump.y - y) * s;
      const isSeen = lump.gap < allRound || ahead > FIELD_OF_VIEW * hypot(lump.x - x, lump.y - y);
      if (isSeen) this.note(lump.x, lump.y, lump.material, lump.owner);
    }
    return find.material && find;
  }

  /** One lick or bite of whatever is safe at its nose. Returns the cells³ that it swallowed. */
  lick(pet: Pet): number {
    const { paper, lumps } = this.kit.world;
    const { mouthful, isSafe, tongue } = this;
    const nose = this.kit.noseOf(pet);
    const lump = lumps?.nearestFood(nose.x, nose.y, TONGUE, isSafe);
    if (lump) lumps?.nibble(lump.owner, BITE, mouthful);
    // It measures to each cell's top left corner, so the disc is moved by half a cell.
    for (tongue.disc(nose.x + 0.5, nose.y + 0.5, TONGUE); tongue.next(); ) {
      const { cell } = tongue;
      const material = tongue.distance <= TONGUE ? this.foodOn(cell, 0) : undefined;
      if (!material || !isSafe(material)) continue;
      // What has set must be softened before it lifts.
      if (material.form === 'goop') paper.melt(cell, LICK * paper.setGoopAt(cell));
      paper.take(cell, mouthful, material.form === 'dust' ? TAKES.dust : TAKES.goop);
    }
    const volume = volumeOf(mouthful);
    paper.discard(mouthful, 'eaten');
    return volume;
  }

  private note(x: number, y: number, material: Material, lump: number): void {
    const { find } = this;
    find.x = x;
    find.y = y;
    find.material = material;
    find.lump = lump;
  }

  private foodOn(cell: number, deeperThan: number): Material | undefined {
    const { paper } = this.kit.world;
    return paper.materialAt(cell, 'goop', deeperThan) ?? paper.materialAt(cell, 'dust', deeperThan);
  }
}
