import {
  type Contact,
  type Context,
  createContact,
  type DrawList,
  gapToFoot,
} from '@splodge/kernel';
import { cos, footReach, hypot, Outline, STROKE_SIZE, sin, type Vec2 } from '@splodge/math';
import type { Drop, Paper, paper as paperPlugin } from '@splodge/plugin-paper';
import type { Feet, Paws, paws as pawsPlugin } from '@splodge/plugin-paws';
import type { Animal } from './animal';
import { isMinded } from './clear-spot';
import { BLOB_FIGURE } from './coat';
import { outOfSight } from './edges';
import type { Herd } from './herd';
import type { Species } from './species';
import { gapToSpine } from './spine';
import { StillOutlines } from './still-outlines';
import { isGentleHand } from './stroking';

/** Cells of radius. Drops miss anything smaller, such as a fly or an ant. */
const SMALLEST = 8;
/** The usual spots: along its body and across it, as shares of each, and a blob's share of its radius. Its front is left clear for its face. */
// biome-ignore format: a table
const USUAL_SPOTS = [[-0.6, -0.2], [-0.4, 0.42], [-0.15, -0.48], [0.05, 0.1]] as const;
const USUAL_BLOB = 0.3;
/** A coat that is not groomed loses this share so many steps apart: half in about a second and a half. */
const DRIP = { share: 0.2, steps: 30 } as const;
/** The shares that a wipe takes in a step: from a spot under it, and from the rest of the animal. Tuned. */
const WIPE = { under: 0.25, elsewhere: 0.04 } as const;
/** Kilograms behind a touch that is noticed: more than a pigeon's toes. */
const NOTICED = 0.04;
const DOORS = { loose: 'sponge', everything: 'eraser' } as const;

/** Cells/s at which a drop leaves a sodden coat, sideways and upwards. */
const BOUNCE = 70;

/** A pool under an animal would look like its own blood, so what it cannot hold bounces off its flank. */
function bounce(drop: Drop, { x, y, z, angle, owner }: Animal, { height }: Species): void {
  const [c, s] = [cos(angle), sin(angle)];
  const side = (drop.y - y) * c > (drop.x - x) * s ? 1 : -1;
  drop.vx = -side * BOUNCE * s;
  drop.vy = side * BOUNCE * c;
  drop.vz = BOUNCE;
  drop.z = z + height;
  drop.owner = owner;
}

/** The mess on every animal's back. With no `paws` loaded there is none. */
export class Coats {
  private readonly paws: Paws | undefined;
  private readonly outlines: StillOutlines;
  private readonly known: { count: number; last?: Animal; large: Animal[] } = {
    count: 0,
    large: [],
  };
  private readonly mayBeLarge = ({ kind }: Animal): boolean =>
    (this.herd.species.find(kind)?.radius ?? 0) >= SMALLEST / 2;
  private readonly spots = new Outline();
  private readonly point = new Outline();
  private readonly scrap = createContact({ mass: NOTICED, vz: -1 });
  private readonly blob = { x: 0, y: 0, z: 0, radius: 0, colour: 0, cover: 0, spot: 0 };

  constructor(
    private readonly context: Context,
    private readonly herd: Herd,
  ) {
    this.outlines = new StillOutlines(herd);
    this.paws = context.optional<typeof pawsPlugin>('paws');
    const paper = context.optional<typeof paperPlugin>('paper');
    if (!paper || !this.paws) return;
    context.on(paper.hooks.catchDrop, (drop) => this.catch(drop, paper));
    context.onStep('matter', () => this.outlines.hold(), { before: ['paper'] });
    context.onStep('matter', () => this.outlines.letGo(), { after: ['paper'] });
  }

  isSplashed(animal: Animal): boolean {
    const species = this.herd.awake(animal);
    const feet = species && this.feetOf(animal, species);
    return feet !== undefined && this.paws?.isSplashed(feet) === true;
  }

  /** Call it in every step. */
  drip(): void {
    const { paws, herd } = this;
    if (!paws || this.context.clock.step % DRIP.steps !== 0) return;
    for (const animal of herd.animals) {
      const species = animal.isLeaving ? undefined : herd.awake(animal);
      const feet = species && !species.coat?.isGroomed ? this.feetOf(animal, species) : undefined;
      if (feet && paws.isSplashed(feet)) paws.drip(feet, animal, DRIP.share);
    }
  }

  /** Call it for every contact, before any animal has dodged. */
  touch(contact: Contact): void {
    const isFelt = contact.mass >= NOTICED && (contact.slip > 0 || contact.vz < 0);
    if (!isFelt && contact.takes === 'nothing') return;
    const reach = footReach(contact);
    const large = this.large();
    for (let at = 0; at < large.length; at++) {
      const animal = large[at];
      const species = this.wearer(animal, contact, reach);
      if (
        !species ||
        contact.z > animal.z + species.height ||
        animal.z > contact.z + contact.height
      )
        continue;
      if (gapToSpine(contact, animal, animal.x, animal.y) >= animal.radius) continue;
      if (contact.takes !== 'nothing') this.wipe(animal, species, contact, DOORS[contact.takes]);
      else if (isGentleHand(contact, animal, species)) continue;
      if (!isMinded(contact, animal, species)) species.coat?.touched?.(animal, contact);
    }
  }

  /** Something too light to press is felt as the lightest touch. */
  settle({ x, y, radius }: Readonly<Vec2 & { radius: number }>): void {
    this.scrap.x = x;
    this.scrap.y = y;
    this.scrap.radius = radius;
    this.touch(this.scrap);
  }

  /** Call it straight after the animal's own figure. */
  show(animal: Animal, species: Species, list: DrawList): void {
    const { paws, blob } = this;
    const feet = species.coat?.isDrawnBySpecies ? undefined : this.feetOf(animal, species);
    if (!feet || !paws?.isSplashed(feet)) return;
    const { strokes, length } = this.spotsOf(animal, species);
    for (let at = 0, spot = 0; at < length; at += STROKE_SIZE, spot++) {
      const colour = paws.colourOf(feet, feet.feet + spot);
      if (colour === 0) continue;
      blob.x = strokes[at];
      blob.y = strokes[at + 1];
      blob.z = animal.z;
      blob.radius = strokes[at + 4];
      blob.colour = colour & 0xffffff;
      blob.cover = (colour >>> 24) / 255;
      blob.spot = spot;
      list.add(BLOB_FIGURE, blob);
    }
  }

  /** Leaves out the ants. New animals go last, so the herd is the same if its length and its last are. */
  private large(): readonly Animal[] {
    const { animals } = this.herd;
    const { known } = this;
    const last = animals[Math.max(0, animals.length - 1)];
    if (known.count !== animals.length || known.last !== last)
      known.large = animals.filter(this.mayBeLarge);
    known.count = animals.length;
    known.last = last;
    return known.large;
  }

  /** Its species, if it has a coat that something of another owner, within `reach` of there, might touch. */
  private wearer(
    animal: Animal,
    by: Readonly<Vec2 & { owner: number }>,
    reach: number,
  ): Species | undefined {
    if (animal.radius < SMALLEST || animal.owner === by.owner) return undefined;
    const within = reach + outOfSight(animal);
    const isNear = Math.abs(by.x - animal.x) < within && Math.abs(by.y - animal.y) < within;
    return isNear ? this.herd.awake(animal) : undefined;
  }

  private feetOf(animal: Animal, { coat }: Species, isNeeded = false): Feet | undefined {
    return coat?.feet?.(animal, isNeeded) ?? animal.coat;
  }

  /** The record is reused. */
  private spotsOf(animal: Animal, { coat }: Species): Outline {
    const { x, y, angle, radius, halfLength } = animal;
    const spots = this.spots.clear().at(x, y, angle);
    if (coat?.spots) coat.spots(animal, spots);
    else
      for (const [ahead, aside] of USUAL_SPOTS)
        spots.add(USUAL_BLOB * radius, ahead * (radius + halfLength), aside * radius);
    return spots;
  }

  private isUnder(animal: Animal, species: Species, { x, y }: Readonly<Vec2>): boolean {
    if (species.outline) return this.outlines.of(animal).isNear(this.point.clear().add(0, x, y), 0);
    const ahead = (x - animal.x) * cos(animal.angle) + (y - animal.y) * sin(animal.angle);
    const aside = (y - animal.y) * cos(animal.angle) - (x - animal.x) * sin(animal.angle);
    return hypot(Math.max(0, Math.abs(ahead) - animal.halfLength), aside) < animal.radius;
  }

  private nearestSpot(animal: Animal, species: Species, { x, y }: Readonly<Vec2>): number {
    const { strokes, length } = this.spotsOf(animal, species);
    const far = (at: number): number => hypot(strokes[at] - x, strokes[at + 1] - y);
    let nearest = 0;
    for (let at = STROKE_SIZE; at < length; at += STROKE_SIZE)
      if (far(at) < far(nearest)) nearest = at;
    return nearest / STROKE_SIZE;
  }

  /** An empty drop only asks whether it would be caught. */
  private catch(drop: Drop, paper: Paper): true | undefined {
    const { paws } = this;
    const large = this.large();
    for (let at = 0; at < large.length; at++) {
      const animal = large[at];
      const species = this.wearer(animal, drop, 0);
      if (!paws || !species || drop.z > animal.z + species.height) continue;
      if ((animal.z > 0 && drop.z < animal.z) || !this.isUnder(animal, species, drop)) continue;
      if (paper.colourOf(drop.load, 1) === 0) return true;
      const { radius, halfLength } = animal;
      let feet = this.feetOf(animal, species, true);
      feet ??= animal.coat = paws.createCoat(radius * (Math.PI * radius + 4 * halfLength));
      const nearest = this.nearestSpot(animal, species, drop);
      const spots = this.spots.length / STROKE_SIZE;
      // What one spot cannot hold runs on to the next.
      for (let n = 0; n < spots; n++) paws.catchDrop(feet, drop, (nearest + n) % spots);
      species.coat?.splashed?.(animal, drop);
      if (paper.colourOf(drop.load, 1) === 0) return true;
      bounce(drop, animal, species);
    }
    return undefined;
  }

  private wipe(animal: Animal, species: Species, contact: Contact, door: string): void {
    const { paws } = this;
    const feet = this.feetOf(animal, species);
    if (!feet || !paws) return;
    const { strokes, length } = this.spotsOf(animal, species);
    for (let foot = 0; foot < feet.feet; foot++) paws.wipe(feet, foot, WIPE.elsewhere, door);
    for (let at = 0, spot = 0; at < length; at += STROKE_SIZE, spot++) {
      const isUnder = gapToFoot(contact, strokes[at], strokes[at + 1]) < strokes[at + 4];
      paws.wipe(feet, feet.feet + spot, isUnder ? WIPE.under : WIPE.elsewhere, door);
    }
  }
}
