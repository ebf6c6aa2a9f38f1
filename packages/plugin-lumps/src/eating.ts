import { clamp, cos, distanceToSegment, pow, sin } from '@splodge/math';
import type { Creatures, FoodSource } from '@splodge/plugin-creatures';
import {
  CellIterator,
  createLoad,
  LOAD_SIZE,
  type Load,
  type Material,
  ONE,
  type Paper,
  type Traces,
  transfer,
  volumeOf,
} from '@splodge/plugin-paper';
import type { Morsel } from './api';
import type { Lump, Sorts } from './lump';
import { type LumpSort, mouldOf } from './sort';

/** With less than this share of its flesh, a lump falls apart. */
const SCRAPS = 0.1;

/** Sets a lump's volume, size and weight by the flesh that it has. It shrinks alike in every direction. */
export function measureFlesh(lump: Lump, sort: LumpSort): void {
  const { loads, data } = lump;
  const mould = mouldOf(sort);
  let volume = 0;
  for (let at = 0; loads && at < loads.length; at += LOAD_SIZE) volume += volumeOf(loads, at);
  const left = Math.max(SCRAPS, volume / mould.volume);
  data.volume = volume * ONE;
  // Each flesh was rounded, which must not make a whole lump differ from its numbers.
  if (left > 1 - 1e-6) return;
  data.scale = pow(left, 1 / 3);
  lump.mass = sort.mass * left;
  lump.radius = sort.radius * data.scale;
  lump.halfLength = sort.halfLength * data.scale;
  lump.height = mould.peak * data.scale;
  lump.gyration = mould.gyration * data.scale;
}

/** The material that a lump mostly is, if it has flesh. */
export function pulpOf(paper: Paper, sorts: Sorts, lump: Lump): Material | undefined {
  const { flesh } = sorts.of(lump);
  return flesh && lump.data.volume > 0 ? paper.materials.get(flesh[0].material) : undefined;
}

function gapTo({ x, y, radius, halfLength, angle }: Lump, fromX: number, fromY: number): number {
  const dx = halfLength * cos(angle);
  const dy = halfLength * sin(angle);
  return distanceToSegment(fromX, fromY, x - dx, y - dy, x + dx, y + dy) - radius;
}

/** Lets animals find and eat whole lumps by their properties. */
export class Eating {
  private readonly morsel = { owner: 0, x: 0, y: 0, gap: 0 } as Morsel;
  private readonly under = new CellIterator();

  constructor(
    private readonly paper: Paper,
    private readonly sorts: Sorts,
    private readonly lumps: readonly Lump[],
    private readonly fallApart: (lump: Lump) => void,
  ) {}

  nearestFood(
    x: number,
    y: number,
    reach: number,
    isWanted?: (material: Material) => boolean,
  ): Morsel | undefined {
    const { morsel, lumps } = this;
    morsel.owner = 0;
    morsel.gap = reach;
    for (let at = 0; at < lumps.length; at++) {
      const lump = lumps[at];
      const within = morsel.gap + lump.radius + lump.halfLength;
      if (Math.abs(lump.x - x) > within || Math.abs(lump.y - y) > within) continue;
      const gap = gapTo(lump, x, y);
      const pulp =
        gap <= morsel.gap && lump.z === 0 ? pulpOf(this.paper, this.sorts, lump) : undefined;
      const served = pulp?.food ? this.asServed(lump, pulp) : undefined;
      if (!served || isWanted?.(served) === false) continue;
      morsel.owner = lump.owner;
      morsel.x = lump.x;
      morsel.y = lump.y;
      morsel.gap = gap;
      morsel.material = served;
    }
    return morsel.owner === 0 ? undefined : morsel;
  }

  /** Whole lumps, for any animal's larder. */
  asFood({ dishes }: Creatures): FoodSource {
    const { paper, sorts, lumps } = this;
    const dish = dishes.create();
    const mouthful = createLoad();
    return {
      offer(show, from) {
        for (let key = 0; key < lumps.length; key++) {
          const { x, y, z, angle, halfLength, radius, owner } = lumps[key];
          const pulp = z === 0 ? pulpOf(paper, sorts, lumps[key]) : undefined;
          if (!pulp?.food) continue;
          dishes.ofMaterial(dish, pulp, 'soft');
          // A long one is offered at the nearest point of its spine.
          const along = (from.x - x) * cos(angle) + (from.y - y) * sin(angle);
          dish.x = x + clamp(along, -halfLength, halfLength) * cos(angle);
          dish.y = y + clamp(along, -halfLength, halfLength) * sin(angle);
          dish.radius = radius;
          dish.owner = owner;
          dish.key = key;
          show(dish);
        }
      },
      tracesOf: ({ key }) => this.tracesOf(lumps[key]),
      take: ({ owner }, volume, door) => {
        const eaten = this.nibble(owner, volume, mouthful);
        paper.discard(mouthful, door);
        return eaten;
      },
    };
  }

  /** Its pulp, which is `badForPets` if anything on it is. It is no food with something inedible on it. */
  private asServed(lump: Lump, pulp: Material): Material | undefined {
    const traces = this.tracesOf(lump);
    if (traces === 0) return pulp;
    if (traces & this.paper.tracesNamed(['inedible'])) return undefined;
    const isBad = traces & this.paper.tracesNamed(['badForPets', 'salty', 'mouldy']);
    return isBad ? { ...pulp, badForPets: true } : pulp;
  }

  /** Of its flesh, of what it has slid or rolled through, and of the cells under it, where all that is put on it lands. */
  private tracesOf({ x, y, radius, halfLength, loads, smear, data }: Lump): Traces {
    const { paper, under } = this;
    let traces = 0;
    for (const load of [loads, smear, data.loads])
      for (let at = 0; load && at < load.length; at += LOAD_SIZE)
        traces |= paper.mixtureIn(load, at).traces;
    for (under.disc(x, y, radius + halfLength); under.next(); )
      if (paper.solidAt(under.cell) === data.mark) traces |= paper.sheet.traces.data[under.cell];
    return traces;
  }

  nibble(owner: number, volume: number, load: Load, at = 0): number {
    const lump = this.lumps.find((each) => each.owner === owner);
    if (!lump?.loads || lump.data.volume === 0 || !(volume > 0)) return 0;
    const { loads, data } = lump;
    const before = data.volume / ONE;
    for (let from = 0; from < loads.length; from += LOAD_SIZE)
      transfer(loads, load, volume / before, from, at);
    const sort = this.sorts.of(lump);
    measureFlesh(lump, sort);
    const after = data.volume / ONE;
    if (after < SCRAPS * mouldOf(sort).volume) this.fallApart(lump);
    return before - after;
  }
}
