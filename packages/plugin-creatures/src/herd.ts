import { type Context, DT, InputError, type Placing, Registry } from '@splodge/kernel';
import { cos, Outline, sin, type Vec2 } from '@splodge/math';
import type { Paper, paper } from '@splodge/plugin-paper';
import type { Alarm, Senses } from '@splodge/plugin-senses';
import { type Animal, createAnimal } from './animal';
import { depthInPage, outOfSight } from './edges';
import type { CreaturesEvent } from './events';
import { GoingRound } from './going-round';
import type { LooseThings } from './loose-things';
import type { Species } from './species';

/** Fear for each threshold by which a fright passes the threshold. Tuned so that a fourth near blow is too many. */
const FEAR_PER_EXCESS = 0.15;

/** Radii from its spine that are taken to cover legs, feelers and tail, for a species that gives no outline. */
const USUAL_OUTLINE = 1.75;

/** Neither `place` nor a species' tool brings more. Tools stop far short of it, each at its own species' cap. */
export const MOST_ANIMALS = 2000;

/** All the animals of one page, and what they all do: notice, take fright, and leave. */
export class Herd {
  readonly species: Registry<Species> = new Registry('species');
  private readonly away: Vec2 = { x: 0, y: 0 };
  private readonly outline = new Outline();
  private readonly goingRound: GoingRound;
  private readonly paper: Paper | undefined;

  constructor(
    private readonly context: Context<{ animals: Animal[] }>,
    private readonly senses: Senses,
    private readonly things: LooseThings,
  ) {
    this.goingRound = new GoingRound(things);
    const restore = (): void => {
      context.state.animals = this.animals.map(createAnimal);
    };
    // Before any species can have found its own.
    context.on(context.hooks.restored, restore, -1);
    this.paper = context.optional<typeof paper>('paper');
    if (this.paper) context.on(this.paper.hooks.census, (count) => this.countLoads(count));
  }

  get animals(): Animal[] {
    return this.context.state.animals;
  }

  /** Its species, if it is on the table and its plugin is loaded. Any other animal is left alone. */
  awake(animal: Animal): Species | undefined {
    return animal.offTable > 0 ? undefined : this.species.find(animal.kind);
  }

  /** Unless it is given one, the record is reused. */
  outlineOf(animal: Animal, into: Outline = this.outline): Outline {
    const { x, y, angle, radius, halfLength } = animal;
    const outline = into.clear().at(x, y, angle);
    const species = this.species.find(animal.kind);
    if (species?.outline) species.outline(animal, outline);
    else outline.add(USUAL_OUTLINE * radius, -halfLength, 0, halfLength, 0);
    return outline;
  }

  get isFull(): boolean {
    return this.animals.length >= MOST_ANIMALS;
  }

  /** A full page takes no more, since none that is there may vanish to make room. */
  checkRoom(): void {
    if (this.isFull) throw new InputError(`a page holds at most ${MOST_ANIMALS} animals`, 'kind');
  }

  place(placing: Placing): Animal {
    const species = this.species.get(placing.kind, 'kind');
    const { id, kind, x, y, vx, vy, angle } = placing;
    const { radius, halfLength = 0 } = species;
    const owner = this.context.newOwner();
    // biome-ignore format: one record
    const animal = createAnimal({
      id, kind, owner, radius, halfLength, x, y, vx, vy, angle, fingerX: x, fingerY: y, plan: null,
    });
    animal.mind = species.createMind(animal, placing);
    this.animals.push(animal);
    return animal;
  }

  /** Places one that came by itself or was brought by a child, and says so. */
  bring(kind: string, x: number, y: number, angle: number): Animal {
    const id = this.context.newName(kind);
    const animal = this.place({ id, kind, x, y, vx: 0, vy: 0, angle });
    this.emit('arrived', animal);
    return animal;
  }

  sendAway(animal: Animal, way: Readonly<Vec2>): void {
    const species = this.awake(animal);
    if (!species || animal.isLeaving) return;
    animal.isLeaving = true;
    animal.heldBy = 0;
    species.leave(animal, way);
  }

  remove(animal: Animal): void {
    const species = this.species.find(animal.kind);
    const door = species?.door ?? 'carried-off';
    species?.removed?.(animal);
    this.paper?.discardAll(animal, door);
    this.paper?.discardAll(species?.carries?.(animal), door);
    this.animals.splice(this.animals.indexOf(animal), 1);
    this.emit('left', animal);
  }

  emit(event: CreaturesEvent, { id, kind }: Animal): void {
    this.context.emit(event, id, kind);
  }

  step(): void {
    const { animals, things, goingRound } = this;
    things.beginTurns(animals.length);
    for (let i = 0; i < animals.length; i++) {
      const animal = animals[i];
      const species = this.awake(animal);
      if (!species) continue;
      const alarm = this.senses.notice(animal, species.senses);
      const isAtEase = animal.heldBy !== 0 || animal.stroked > 0;
      if (!isAtEase && !animal.isLeaving) this.react(animal, species, alarm);
      animal.stroked = Math.max(0, animal.stroked - DT);
      animal.dodging = Math.max(0, animal.dodging - DT);
      if (animal.dodging === 0) animal.isBraced = undefined;
      goingRound.beforeMove(animal);
      species.step(animal, alarm);
      goingRound.afterMove(animal, species);
      if (animal.vx !== 0 || animal.vy !== 0 || animal.vz !== 0)
        this.context.motion(animal, species.size, animal.owner);
      if (animal.isLeaving && depthInPage(animal.x, animal.y) < -outOfSight(animal)) {
        this.remove(animal);
        i--;
      }
    }
    things.endTurns();
  }

  /** It counts those that are off the table too, and those whose plugin is missing. */
  private countLoads(count: (holder: object | null | undefined) => void): void {
    count(this.animals);
    for (const animal of this.animals) count(this.species.find(animal.kind)?.carries?.(animal));
  }

  private react(animal: Animal, species: Species, alarm: Readonly<Alarm>): void {
    const { away } = this;
    const { fear } = species;
    if (fear) {
      const added = (alarm.isStartled ? 1 : 0) + FEAR_PER_EXCESS * alarm.excess;
      animal.fear = Math.max(0, animal.fear - fear.drain * DT) + added;
    }
    const hasHadEnough = fear !== undefined && animal.fear > fear.limit;
    if (!alarm.isStartled && !hasHadEnough) return;

    // A fright from all round, such as a bumped table, sends it the way that it faces.
    const hasDirection = alarm.awayX !== 0 || alarm.awayY !== 0;
    away.x = hasDirection ? alarm.awayX : cos(animal.angle);
    away.y = hasDirection ? alarm.awayY : sin(animal.angle);
    if (alarm.isStartled) {
      if (!animal.isBraced) this.emit('startled', animal);
      species.startle(animal, away);
    }
    if (hasHadEnough) this.sendAway(animal, away);
  }
}
