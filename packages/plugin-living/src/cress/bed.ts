import {
  type Contact,
  cellAt,
  gapToFoot,
  InputError,
  isOnPage,
  peakPressure,
} from '@splodge/kernel';
import { direction, hypot, type Vec2 } from '@splodge/math';
import type { Heat } from '@splodge/plugin-heat';
import type { Paper } from '@splodge/plugin-paper';
import type { LivingVoice } from '../events';
import { type LivingContext, timeOf } from '../state';
import { bendLeft, bendUnder, NEVER, sproutAge, WITHERING } from './plant';

/** More would only be slow to draw. */
const MOST_PLANTS = 400;
/** Cells between one seed and the next, at least. */
const ELBOW_ROOM = 3.5;
/** Each plant is looked at once in this many steps. */
const PERIOD = 15;
/** Cells of water, on the paper or in it, that wake a seed: a fifth of what paper holds. */
const DAMP = 0.02;
/** °C. No seed wakes in the cold, and a plant withers above the boil. */
const COLDEST = 4;
const WITHERS_AT = 100;
/** Cells that its leaves reach beyond its root, and above the paper. */
const LEAVES = 3;
const HEIGHT = 8;

/** All the cress on the page. */
export class Bed {
  private readonly way: Vec2 = { x: 0, y: 0 };
  /** Each plant's x and y, side by side, since every press reads them all. */
  private places: number[] = [];
  private last: Readonly<Vec2> | undefined;

  constructor(
    private readonly context: LivingContext,
    private readonly paper: Paper,
    private readonly heat: Heat,
  ) {}

  get isFull(): boolean {
    return this.context.state.plants.length >= MOST_PLANTS;
  }

  checkRoom(): void {
    if (this.isFull) throw new InputError(`a page holds at most ${MOST_PLANTS} seeds`, 'kind');
  }

  /** Returns false if there is no room for it. */
  sow(x: number, y: number): boolean {
    const { state, dice } = this.context;
    const { plants } = state;
    if (
      this.isFull ||
      !isOnPage(x, y) ||
      plants.some((other) => hypot(other.x - x, other.y - y) < ELBOW_ROOM)
    )
      return false;
    // biome-ignore format: one row for each part of the record
    plants.push({
      x, y, quirk: dice.roll(), wokeAt: NEVER,
      bentAt: 0, bendX: 0, bendY: 0, witheredAt: NEVER,
    });
    return true;
  }

  step(): void {
    const { context } = this;
    const { plants } = context.state;
    if (plants.length === 0 || context.clock.step % PERIOD !== 0) return;
    this.tend();
    const now = timeOf(context);
    for (const plant of plants) {
      const age = sproutAge(plant, now);
      if (age >= 0 && age < 0.06)
        context.sound<LivingVoice>('sprout', plant.x, plant.y, 0.05, 0, 0.7 + 0.8 * plant.quirk);
    }
  }

  /** Wakes the seeds that are damp, withers what is too hot, and clears what has withered. */
  tend(): void {
    const { heat, paper } = this;
    const { plants } = this.context.state;
    const now = timeOf(this.context);
    let kept = 0;
    for (const plant of plants) {
      const { x, y } = plant;
      const cell = cellAt(x, y);
      const celsius = heat.temperatureAt(x, y);
      const soil = paper.materialAt(cell, 'goop')?.isSoil ? paper.softGoopAt(cell) : 0;
      const isDamp = paper.waterAt(cell) + paper.soakedAt(cell) + soil > DAMP;
      if (plant.wokeAt === NEVER && isDamp && celsius > COLDEST) plant.wokeAt = now;
      if (plant.witheredAt === NEVER && (celsius > WITHERS_AT || heat.isBurning(x, y, 2)))
        plant.witheredAt = now;
      if (plant.witheredAt === NEVER || now < plant.witheredAt + WITHERING) plants[kept++] = plant;
    }
    plants.length = kept;
  }

  /** A press lays what is under it the way that it is going, or else outward. An eraser takes it. */
  press(contact: Contact): void {
    if (contact.z > HEIGHT) return;
    const { way } = this;
    const { state } = this.context;
    if (contact.takes === 'everything') {
      state.plants = state.plants.filter(({ x, y }) => gapToFoot(contact, x, y) > LEAVES);
      return;
    }
    const now = timeOf(this.context);
    const bend = bendUnder(peakPressure(contact));
    const { x, y, radius, halfLength, sweptX, sweptY } = contact;
    const reach = 2 * radius + halfLength + hypot(sweptX, sweptY) + LEAVES;
    const { plants } = state;
    const places = this.placesOf(plants);
    for (let at = 0; at < plants.length; at++) {
      if (Math.abs(places[2 * at] - x) > reach || Math.abs(places[2 * at + 1] - y) > reach)
        continue;
      const plant = plants[at];
      if (plant.wokeAt === NEVER || gapToFoot(contact, plant.x, plant.y, way) > LEAVES) continue;
      if (bend < hypot(plant.bendX, plant.bendY) * bendLeft(plant, now)) continue;
      if (contact.sweptX !== 0 || contact.sweptY !== 0)
        direction(way, contact.sweptX, contact.sweptY);
      plant.bendX = bend * way.x;
      plant.bendY = bend * way.y;
      plant.bentAt = now;
    }
  }

  /** Plants never move, and new ones go last, so the list is the same if its length and its last are. */
  private placesOf(plants: readonly Readonly<Vec2>[]): readonly number[] {
    if (this.places.length !== 2 * plants.length || this.last !== plants.at(-1))
      this.places = plants.flatMap(({ x, y }) => [x, y]);
    this.last = plants.at(-1);
    return this.places;
  }
}
