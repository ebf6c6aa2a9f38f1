import { type Context, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, type Dice, type Vec2 } from '@splodge/math';
import type { Bodies } from '@splodge/plugin-bodies';
import type { Animal, Creatures } from '@splodge/plugin-creatures';
import type { Heat } from '@splodge/plugin-heat';
import type { Paper } from '@splodge/plugin-paper';
import type { Paws } from '@splodge/plugin-paws';
import type { Smells } from '@splodge/plugin-smells';
import { createPlace, DOWN, noseAt, type Place, type Posture } from './anatomy';
import type { Breed } from './breed';
import type { PetsEvent } from './events';
import type { Dot } from './laser';
import type { Pet } from './mind';
import type { Obstacles } from './obstacles';

export interface PetsState {
  dots: Dot[];
  /** Why dogs leave chocolate: whether this page has been told, and the card while it shows. */
  isTold: boolean;
  card: { x: number; y: number; age: number } | null;
}

export interface Surroundings {
  readonly context: Context<PetsState>;
  readonly creatures: Creatures;
  readonly paper: Paper;
  readonly paws: Paws;
  readonly obstacles: Obstacles;
  readonly bodies?: Bodies;
  readonly heat?: Heat;
  readonly smells?: Smells;
}

/** One breed in one world, with the small questions that all its acts ask. Every record that it returns is reused. */
export class Kit {
  readonly dice: Dice;
  private readonly spot: Vec2 = { x: 0, y: 0 };
  private readonly place = createPlace();
  // biome-ignore format: one record
  private readonly posture: Posture = {
    x: 0, y: 0, angle: 0, down: DOWN.usual, sit: 0, lie: 0, curl: 0, crouch: 0, tip: 0, gaze: 0, bend: 0, stretch: 0,
  };

  constructor(
    readonly world: Surroundings,
    readonly breed: Breed,
  ) {
    this.dice = world.context.dice;
  }

  /** Cells from its middle to its nose. */
  get length(): number {
    return this.breed.build.head + this.breed.build.nose;
  }

  /** Whether an animal is of this breed, and on the table. */
  owns(animal: Animal): animal is Pet {
    return animal.kind === this.breed.numbers.id && animal.offTable === 0;
  }

  postureOf({ x, y, angle, mind }: Pet, down: number = DOWN.usual): Readonly<Posture> {
    const { posture } = this;
    const { looks } = mind;
    posture.x = x;
    posture.y = y;
    posture.angle = angle;
    posture.down = down;
    posture.sit = looks.sit;
    posture.lie = looks.lie;
    posture.curl = looks.curl;
    posture.crouch = looks.crouch;
    posture.tip = looks.tip;
    posture.gaze = looks.gaze;
    posture.bend = mind.bend;
    posture.stretch = mind.stretch;
    return posture;
  }

  noseOf(pet: Pet): Readonly<Place> {
    return noseAt(this.breed.build, this.postureOf(pet), this.place);
  }

  goalOf({ mind }: Pet): Readonly<Vec2> {
    this.spot.x = mind.goalX;
    this.spot.y = mind.goalY;
    return this.spot;
  }

  /** Sets its goal as near to there as keeps most of it on the page. */
  aim({ mind }: Pet, x: number, y: number, margin: number = 0.9 * this.length): void {
    mind.goalX = clamp(x, margin, PAGE_WIDTH - margin);
    mind.goalY = clamp(y, margin, PAGE_HEIGHT - margin);
  }

  /** The animal on the table with this owner, if it is still there. */
  animal(owner: number): Animal | undefined {
    for (const animal of this.world.creatures.animals)
      if (animal.owner === owner && animal.offTable === 0) return animal;
    return undefined;
  }

  /** From its middle, so that it carries as far behind it as ahead. */
  say({ x, y, owner }: Pet, voice: string, loudness: number): void {
    this.world.context.sound(voice, x, y, loudness, owner);
  }

  tell(event: PetsEvent, { id, kind }: Pet): void {
    this.world.context.emit(event, id, kind);
  }
}
