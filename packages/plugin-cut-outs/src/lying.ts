import { Heading, type Vec2 } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';
import type { Piece } from './atlas';
import { TEXELS_PER_CELL } from './figures';

/** Where a piece's middle is on the page, and how it is turned. */
export interface Lie extends Vec2 {
  angle: number;
}

/** Something that is stuck to a piece, and where, in the piece's texels. */
export interface Rider extends Lie {
  readonly id: string;
}

export type CutOut = Body<{ piece: Piece; riders: Rider[] }>;

/** A pen asks about one piece at every spot. */
const heading = new Heading();

/** Converts between the page and the texels of a piece that lies on it. Each result is reused. */
export class Placing {
  private readonly point: Vec2 = { x: 0, y: 0 };
  private readonly c: number;
  private readonly s: number;

  constructor(
    readonly piece: Piece,
    private readonly lie: Readonly<Lie>,
  ) {
    const { x, y } = heading.at(lie.angle);
    this.c = x;
    this.s = y;
  }

  toTexel(x: number, y: number): Readonly<Vec2> {
    const { point, piece, lie, c, s } = this;
    point.x = piece.width / 2 + TEXELS_PER_CELL * (c * (x - lie.x) + s * (y - lie.y));
    point.y = piece.height / 2 + TEXELS_PER_CELL * (c * (y - lie.y) - s * (x - lie.x));
    return point;
  }

  /** False if the piece lies clear of a box on the page, which is given by its middle and half of each side. */
  mayReach(x: number, y: number, across: number, down: number): boolean {
    const { width, height } = this.piece;
    const [c, s] = [TEXELS_PER_CELL * Math.abs(this.c), TEXELS_PER_CELL * Math.abs(this.s)];
    const texel = this.toTexel(x, y);
    return (
      Math.abs(texel.x - width / 2) <= width / 2 + c * across + s * down &&
      Math.abs(texel.y - height / 2) <= height / 2 + s * across + c * down
    );
  }

  toPage(x: number, y: number): Readonly<Vec2> {
    const { point, piece, lie, c, s } = this;
    const across = (x - piece.width / 2) / TEXELS_PER_CELL;
    const down = (y - piece.height / 2) / TEXELS_PER_CELL;
    point.x = lie.x + c * across - s * down;
    point.y = lie.y + s * across + c * down;
    return point;
  }
}

/** Cells from its middle within which all of a piece lies. */
export function reachOf({ width, height }: Piece): number {
  return Math.sqrt(width * width + height * height) / (2 * TEXELS_PER_CELL);
}

export function placingOf(cutOut: CutOut): Placing {
  return new Placing(cutOut.data.piece, cutOut);
}

/** From one 0xrrggbb towards another. */
export function blend(from: number, to: number, share: number): number {
  let blended = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const level = (from >> shift) & 255;
    blended |= (level + share * (((to >> shift) & 255) - level) + 0.5) << shift;
  }
  return blended;
}
