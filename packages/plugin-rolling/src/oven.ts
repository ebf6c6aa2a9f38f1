import { type Context, cellIndex, isOnPage } from '@splodge/kernel';
import { atan2, clamp, cos, hypot, noise, sin } from '@splodge/math';
import type { Bodies, Body } from '@splodge/plugin-bodies';
import type { heat as heatPlugin } from '@splodge/plugin-heat';
import { createLoad, isEmpty, LOAD_SIZE, type Paper } from '@splodge/plugin-paper';
import type { RollingEvent } from './events';
import { type Stuff, stuffOf } from './stuff';

/** The ledger's door for a toy that becomes goop. */
const DOOR = 'melting';
/** Each cell is coloured at these points, so that markings have smooth edges. */
// biome-ignore format: one row
const SAMPLES = [[0.4, 0.1], [0.9, 0.4], [0.6, 0.9], [0.1, 0.6]] as const;

/** A puddle's share of its greatest depth at (ahead, aside) from its middle: 1 − r⁴ in a wobbly ellipse. */
function depthShare(stuff: Stuff, ahead: number, aside: number, seed: number): number {
  const angle = atan2(aside, ahead);
  const wobble =
    0.4 * sin(3 * angle + seed) + 0.35 * sin(5 * angle + 2 * seed) + 0.25 * sin(8 * angle);
  const r = hypot(ahead / stuff.length, aside / stuff.width) / (1 + stuff.wrinkle * wobble);
  return clamp(1 - r * r * r * r, 0, 1);
}

/** Lays all of a toy's stuff where it stood, and whatever paint it carried on top. */
export function slump(paper: Paper, toy: Body, material: string): void {
  const stuff = stuffOf(toy);
  const c = cos(toy.angle);
  const s = sin(toy.angle);
  const reach = Math.ceil(Math.max(stuff.length, stuff.width) * (1 + stuff.wrinkle));
  const cells: { cell: number; share: number; colour?: string }[] = [];
  for (let row = Math.floor(toy.y) - reach; row <= toy.y + reach; row++) {
    for (let column = Math.floor(toy.x) - reach; column <= toy.x + reach; column++) {
      if (!isOnPage(column, row)) continue;
      for (const [u, v] of SAMPLES) {
        const x = column + u;
        const y = row + v;
        const ahead = (x - toy.x) * c + (y - toy.y) * s;
        const aside = (y - toy.y) * c - (x - toy.x) * s;
        const share = depthShare(stuff, ahead, aside, toy.owner);
        if (share === 0) continue;
        // Its markings run as it sags.
        const sag = (seed: number): number => 5 * (noise(x / 9, y / 9, seed) - 0.5);
        const colour = stuff.colourAt?.(toy, ahead + sag(1), aside + sag(2));
        cells.push({ cell: cellIndex(column, row), share, colour });
      }
    }
  }
  const total = cells.reduce((sum, { share }) => sum + share, 0);
  const parcel = createLoad();
  for (const { cell, share, colour } of cells) {
    paper.make(parcel, DOOR, material, (stuff.volume * share) / total, colour);
    paper.give(cell, parcel, 1);
  }
  for (let at = 0; toy.loads && at < toy.loads.length; at += LOAD_SIZE)
    if (!isEmpty(toy.loads, at)) paper.print(toy.x, toy.y, stuff.width / 2, toy.loads, 1, at);
}

/** Any loose thing whose substance melts below the oven's heat becomes a puddle of it. */
export function followOven(context: Context, bodies: Bodies, paper: Paper): void {
  const heat = context.optional<typeof heatPlugin>('heat');
  if (!heat) return;
  context.on(heat.hooks.bake, (celsius: number) => {
    const molten = paper.materials.list().filter(({ meltsAt = celsius }) => celsius > meltsAt);
    for (const toy of [...bodies.all()]) {
      const meltsInto = bodies.madeOf(toy)?.meltsInto;
      const material = molten.find(({ id }) => id === meltsInto);
      if (!material) continue;
      slump(paper, toy, material.id);
      context.emit<RollingEvent>('melted', toy.id, toy.kind);
      bodies.remove(toy, DOOR);
    }
  });
}
