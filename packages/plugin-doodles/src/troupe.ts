import { InputError, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, hypot, type Vec2, wrapAngle } from '@splodge/math';
import { type CutOuts, type Lie, type Piece, TEXELS_PER_CELL } from '@splodge/plugin-cut-outs';
import * as v from 'valibot';
import { drawCreation, LARGEST, PICTURE } from './creation';
import type { DoodlesEvent } from './events';
import {
  begin,
  createMind,
  type Doodle,
  isDoodle,
  KIND,
  type Kit,
  type Mind,
  onPage,
  speak,
} from './mind';
import { buildOf } from './shape/build';
import { createSpecies } from './species';
import { carryStickers, takeOff } from './stickers';
import { drawStray } from './stray';

export const MOST_AWAKE = 12;
/** Seconds that lying down takes. */
const LYING = 0.4;
const FIELDS = { asleep: v.optional(v.boolean(), false), picture: v.optional(PICTURE) };

/** A piece of paper, and the place in its texels at which eyes are stuck. */
export interface Puppet {
  readonly piece: Piece;
  readonly eyes: Vec2;
}

const NOBODY: Puppet = { piece: { left: 0, top: 0, width: 0, height: 0 }, eyes: { x: 0, y: 0 } };

/** The doodles of one page, and how they get up and lie down. */
export class Troupe {
  /** For the animal that is being brought. */
  private arriving: Puppet | undefined;

  constructor(
    private readonly kit: Kit,
    private readonly cutOuts: CutOuts,
  ) {
    const { context, creatures } = kit;
    creatures.add<Mind, typeof FIELDS>({
      ...createSpecies(kit),
      fields: FIELDS,
      check: () => {
        if (!this.hasRoom())
          throw new InputError(`at most ${MOST_AWAKE} doodles can be awake`, 'kind');
        if (!cutOuts.atlas.findRoom(LARGEST, LARGEST))
          throw new InputError('the page has no paper left for a doodle', 'kind');
      },
      createMind: (animal, { asleep, picture }) => {
        const drawn =
          this.arriving ??
          (picture ? drawCreation(cutOuts, picture) : drawStray(cutOuts, context.dice));
        const { piece, eyes } = drawn ?? NOBODY;
        const build = buildOf(cutOuts.atlas, piece, eyes);
        const mind = createMind(
          build,
          animal,
          this.arriving ? wrapAngle(animal.angle - kit.upright()) : 0,
        );
        const [short, long] = [Math.min, Math.max].map(
          (pick) => build.scale * pick(build.width, build.height),
        );
        // Its outline must lie within four radii, even before it has shrunk.
        animal.radius = Math.max(
          0.3 * short + 0.12 * long,
          hypot(build.width, build.height) / 7,
          9,
        );
        if (asleep) {
          mind.stance.alive = mind.stance.lids = 1;
          begin(mind, 'sleeping', 60);
        }
        return mind;
      },
      removed: (doodle) => this.putAway(doodle),
    });
    context.onStep(
      'minds',
      () => {
        for (let at = creatures.animals.length - 1; at >= 0; at--) {
          const animal = creatures.animals[at];
          if (!isDoodle(animal)) continue;
          carryStickers(kit, animal);
          if (animal.mind.doing === 'lying' && animal.mind.since >= LYING) creatures.remove(animal);
        }
      },
      { after: ['creatures'] },
    );
  }

  /** Whether there is room for one more, beside so many that are on their way. */
  hasRoom(coming = 0): boolean {
    return this.awake().length + coming < MOST_AWAKE;
  }

  /** Oldest first. */
  awake(): Doodle[] {
    return this.kit.creatures.animals.filter(
      (animal): animal is Doodle => isDoodle(animal) && !animal.isLeaving,
    );
  }

  /** The uppermost one that has paper, or an eye, within so many cells of a point. */
  at(x: number, y: number, within: number): Doodle | undefined {
    const upright = this.kit.upright();
    const isUnder = (doodle: Doodle): boolean => {
      const { piece, eyes, eyeRadius } = doodle.mind.build;
      const isNear = (place: Readonly<Vec2>, reach: number): boolean => {
        const point = onPage(doodle, place, upright);
        return hypot(point.x - x, point.y - y) < reach;
      };
      for (let down = 0; down < piece.height; down += 6) {
        for (let across = 0; across < piece.width; across += 6) {
          if (this.cutOuts.atlas.alphaAt(piece, across, down) === 0) continue;
          const place = {
            x: (across - piece.width / 2) / TEXELS_PER_CELL,
            y: (down - piece.height / 2) / TEXELS_PER_CELL,
          };
          if (isNear(place, within)) return true;
        }
      }
      return isNear(eyes, 2 * eyeRadius + within);
    };
    const { animals } = this.kit.creatures;
    return animals
      .filter(isDoodle)
      .reverse()
      .find(
        (doodle) =>
          doodle.offTable === 0 &&
          hypot(doodle.x - x, doodle.y - y) < 4 * doodle.radius &&
          isUnder(doodle),
      );
  }

  wake(puppet: Puppet, { x, y, angle }: Lie): Doodle {
    this.arriving = puppet;
    const doodle = this.kit.creatures.bring(KIND, x, y, angle) as Doodle;
    this.arriving = undefined;
    return doodle;
  }

  /** It sinks back to the paper, and is then a cut-out. */
  layDown(doodle: Doodle): void {
    Object.assign(doodle, { isLeaving: true, heldBy: 0, offTable: 0 });
    begin(doodle.mind, 'lying', LYING);
    speak(this.kit, doodle, 'doodle-yawn', 0.1);
  }

  private putAway(doodle: Doodle): void {
    const { id, x, y, mind } = doodle;
    takeOff(this.kit, doodle);
    const { piece } = mind.build;
    if (mind.doing !== 'lying') {
      this.cutOuts.atlas.free(piece);
      return;
    }
    const angle = this.kit.upright() + mind.stance.tilt;
    const lie = { x: clamp(x, 0, PAGE_WIDTH), y: clamp(y, 0, PAGE_HEIGHT), angle };
    this.cutOuts.lay(piece, lie).data.riders.push(...mind.stickers);
    this.kit.context.emit<DoodlesEvent>('laid-down', id, KIND);
  }
}
