import { type Layer, STEPS_PER_SECOND, type ThingReport, TILE, type World } from '@splodge/kernel';
import { summariseFigures } from '../page/identity';
import type { PageSnapshot } from '../page/snapshot';
import { type Box, isNear, reachOf, tilesNear } from './reach';
import type { Stroke } from './strokes';

/** Steps. A finger that is down for longer may be moving things from afar, as a fan does. */
const LONGEST_TAP: number = STEPS_PER_SECOND / 2;

function isTileSame(layer: Layer, tile: number, saved: Uint8Array | null | undefined): boolean {
  const { buffer, byteOffset, BYTES_PER_ELEMENT: size } = layer.data;
  const length = TILE * size;
  const live = new Uint8Array(buffer, byteOffset + layer.tileStart(tile) * size);
  for (let row = 0; row < TILE; row++) {
    for (let at = 0, start = row * layer.width * size; at < length; at++)
      if (live[start + at] !== (saved ? saved[row * length + at] : 0)) return false;
  }
  return true;
}

/**
 * Finds out whether some strokes have changed the page. Paint dries and animals wander whether or not
 * anybody touches them, so it looks only near the fingers, and for things that have come or gone.
 */
export class EffectProbe {
  private readonly version: number;
  private readonly things: Map<string, ThingReport>;

  /** `before` is the world as it is now. */
  constructor(
    private readonly world: World,
    private readonly before: PageSnapshot,
  ) {
    this.version = world.mark();
    this.things = new Map(world.things().map((thing) => [thing.id, thing]));
  }

  hasChanged(strokes: readonly Stroke[], step: number): boolean {
    return strokes.some((stroke) => {
      const reach = reachOf(stroke);
      return this.hasMarked(reach) || this.hasMovedThings(stroke, reach, step);
    });
  }

  /** It may be a new sticker, or only the picture of a slap, which will be gone in a moment. */
  hasFigureComeOrGone(): boolean {
    return summariseFigures(this.world).count !== this.before.figures?.count;
  }

  private hasMarked(reach: readonly Box[]): boolean {
    const drawn = this.world.pictures.list().flatMap(({ follows }) => follows);
    const nearByCell = new Map<number, number[]>();
    return [...new Set(drawn)].some((layer) => {
      const [plugin, name] = layer.id.split('.');
      const saved = this.before.parts[plugin].layers[name];
      if (!saved || layer.newest <= this.version) return false;
      const near = nearByCell.get(layer.cell) ?? tilesNear(reach, layer);
      nearByCell.set(layer.cell, near);
      return near.some(
        (tile) => layer.stamps[tile] > this.version && !isTileSame(layer, tile, saved.tiles[tile]),
      );
    });
  }

  private hasMovedThings(stroke: Stroke, reach: readonly Box[], step: number): boolean {
    const { touches, isOver } = stroke;
    const end = isOver ? touches[touches.length - 1].step : step;
    const isLong = end - touches[0].step > LONGEST_TAP;
    const things = this.world.things();
    if (things.length !== this.things.size) return true;
    return things.some((thing) => {
      const old = this.things.get(thing.id);
      if (!old) return true;
      if (Object.keys(thing).every((key) => thing[key] === old[key])) return false;
      // A tap with the cat calls the cat, wherever it is.
      const isCalled = thing.kind === touches[0].touch.tool;
      return (
        isLong || isCalled || [thing, old].some(({ x, y, radius }) => isNear(reach, x, y, radius))
      );
    });
  }
}
