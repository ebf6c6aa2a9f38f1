import type { DrawList } from '@splodge/kernel';
import { cos, sin, TAU } from '@splodge/math';
import type { Bit } from '@splodge/plugin-bits';
import {
  type CutOuts,
  type Lie,
  type Piece,
  Placing,
  type Rider,
  TEXELS_PER_CELL,
} from '@splodge/plugin-cut-outs';
import { THINNEST } from './figures';
import { type Doodle, type Kit, onPage } from './mind';

/** A sticker comes with a drawing that lies within this share of its radius, as a hat does. */
const OVERLAP = 0.9;

/** The stickers on the page that are stuck on a piece which is still in its place. */
export function stickersOn(kit: Kit, cutOuts: CutOuts, piece: Piece, lie: Lie): Rider[] {
  const placing = new Placing(piece, lie);
  const touches = ({ x, y, radius }: Bit): boolean => {
    for (let n = 0; n < 24; n++) {
      const [angle, far] = [(TAU * n) / 24, (OVERLAP * radius * (1 + (n % 3))) / 3];
      const texel = placing.toTexel(x + far * cos(angle), y + far * sin(angle));
      if (cutOuts.atlas.alphaAt(piece, texel.x, texel.y) > 0.5) return true;
    }
    return false;
  };
  return (kit.bits?.all() ?? [])
    .filter((bit) => bit.glue > 0 && !bit.isWorn && touches(bit) && !cutOuts.at(bit.x, bit.y))
    .map(({ id, x, y, angle }) => ({ id, ...placing.toTexel(x, y), angle: angle - lie.angle }));
}

function bitOf({ bits }: Kit, rider: Rider): Bit | undefined {
  return bits?.all().find(({ id }) => id === rider.id);
}

export function putOn(kit: Kit, { mind }: Doodle, riders: readonly Rider[]): void {
  for (const rider of riders) {
    const bit = bitOf(kit, rider);
    if (!bit || bit.holder) continue;
    bit.isWorn = true;
    mind.stickers.push(rider);
  }
}

/** They belong to the page again, so those of one that has walked off it go too. */
export function takeOff(kit: Kit, { mind }: Doodle): void {
  for (const rider of mind.stickers) {
    const bit = bitOf(kit, rider);
    if (bit) bit.isWorn = undefined;
  }
}

/** Keeps each in its place on the body, which stretches and leans from its feet. */
export function carryStickers(kit: Kit, doodle: Doodle): void {
  const { stickers, stance, build } = doodle.mind;
  for (const rider of stickers) {
    const bit = bitOf(kit, rider);
    if (!bit) continue;
    const upright = kit.upright();
    const [tall, feet] = [1 + stance.stretch, build.height / 2];
    const up = tall * (feet - (rider.y - build.piece.height / 2) / TEXELS_PER_CELL);
    const across = (rider.x - build.piece.width / 2) / TEXELS_PER_CELL / Math.sqrt(tall);
    const side = stance.facing < 0 ? -1 : 1;
    const place = { x: across + side * stance.lean * up, y: feet - up };
    Object.assign(bit, onPage(doodle, place, upright));
    bit.angle = upright + stance.tilt + side * rider.angle;
  }
}

export function showStickers(kit: Kit, { mind }: Doodle, list: DrawList): void {
  const { scale, facing } = mind.stance;
  for (const rider of mind.stickers) {
    const bit = bitOf(kit, rider);
    if (bit) kit.bits?.showOver(list, bit, 'animals', scale, Math.max(THINNEST, Math.abs(facing)));
  }
}
