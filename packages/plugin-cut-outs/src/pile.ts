import { type Context, InputError } from '@splodge/kernel';
import { cos, hypot, sin, TAU } from '@splodge/math';
import { type Bodies, type BodyKind, SUBSTANCES } from '@splodge/plugin-bodies';
import { type Paper, SPOTS_PER_CELL, spotInCell } from '@splodge/plugin-paper';
import type { CutOuts, Cutting } from './api';
import type { Atlas, Piece } from './atlas';
import { MARGIN, TEXELS_PER_CELL } from './figures';
import { type CutOut, type Lie, Placing, placingOf, reachOf } from './lying';
import { coverOfSpot, type Stencil } from './stencil';

export const KIND = 'cut-out';
/** Kilograms for each cell² of its box. Tuned so that the fan moves it and a breeze does not. */
const WEIGHT = 5e-7;
/** Cells. A wider disc would not fit on the page, and would be pushed about by its edges. */
const WIDEST = 90;
/** One that is placed, and not cut, is a disc of this many texels' radius in one of these colours. */
const SCRAP = { radius: 44, colours: [0xe8433f, 0xfcd03b, 0x55b257, 0x3583d8, 0xf484b0] };
const SCRAP_SIDE = 2 * (SCRAP.radius + MARGIN);
const NO_PIECE: Piece = { left: 0, top: 0, width: 0, height: 0 };

/** The cut-outs of one page, lowest first, and the making of them. */
export class Pile implements CutOuts {
  readonly all: readonly CutOut[];
  private readonly kind: BodyKind<CutOut['data']>;
  /** The piece for the body that is being added. */
  private arriving: Piece | undefined;

  constructor(
    private readonly context: Context,
    readonly atlas: Atlas,
    private readonly paper: Paper,
    private readonly loose: Bodies,
  ) {
    this.kind = {
      id: KIND,
      // With no height it bumps nothing: balls roll over it, and other pieces slide onto it.
      build: { mass: 0.002, radius: 20, halfLength: 0, height: 0, bounce: 0, grip: 0.3, pull: 1 },
      // It burns hole by hole, as the sheet does, and not all at once.
      madeOf: { ...SUBSTANCES.cardboard, flammability: 0 },
      voice: 'paper-pat',
      most: 60,
      check() {
        if (!atlas.findRoom(SCRAP_SIDE, SCRAP_SIDE))
          throw new InputError('the page has no paper left for a cut-out', 'kind');
      },
      create: () => ({ piece: this.arriving ?? this.scrap(), riders: [] }),
      added(body) {
        const [width, height] = [body.data.piece.width, body.data.piece.height].map(
          (texels) => Math.max(4, texels - 2 * MARGIN) / TEXELS_PER_CELL,
        );
        body.radius = Math.min(WIDEST, width / 2, height / 2);
        body.mass = WEIGHT * Math.min(width * height, 8 * body.radius * body.radius);
      },
      covers: (body, x, y) => this.isNear(body, x, y, 4),
      removed: ({ data }) => atlas.free(data.piece),
    };
    loose.define(this.kind);
    this.all = loose.follow((body): body is CutOut => body.kind === KIND);
  }

  get isFull(): boolean {
    return !this.loose.hasRoomFor(this.kind) || !this.atlas.findRoom(SCRAP_SIDE, SCRAP_SIDE);
  }

  allot(width: number, height: number): Piece | undefined {
    return this.atlas.allot(width, height);
  }

  begin(stencil: Stencil): Cutting | undefined {
    const { left, top, width, height } = stencil;
    const angle = this.context.hooks.upright.call() ?? 0;
    const [across, down] = (angle === 0 ? [width, height] : [height, width]).map(
      (cells) => TEXELS_PER_CELL * cells + 2 * MARGIN,
    );
    const piece = this.allot(across, down);
    return piece && { stencil, piece, lie: { x: left + width / 2, y: top + height / 2, angle } };
  }

  copy({ stencil, piece, lie }: Cutting, fromRow: number, rows: number): void {
    const { left, top, width, height } = stencil;
    const count = Math.min(rows, height - fromRow);
    const colours = this.paper.appearanceOf([left, top + fromRow, width, count]);
    const placing = new Placing(piece, lie);
    for (let y = SPOTS_PER_CELL * fromRow, at = 0; at < colours.length; y++) {
      for (let x = 0; x < SPOTS_PER_CELL * width; x++, at++) {
        const cover = coverOfSpot(stencil, x, y);
        if (cover === 0) continue;
        const texel = placing.toTexel(
          left + (x + 0.5) / SPOTS_PER_CELL,
          top + (y + 0.5) / SPOTS_PER_CELL,
        );
        this.atlas.write(piece, texel.x | 0, texel.y | 0, colours[at], cover);
      }
    }
  }

  strip(cell: number, share: number): void {
    this.paper.clear(cell, share, KIND);
    for (let n = 0; share >= 0.5 && n < 4; n++) this.paper.marks.unprint(spotInCell(cell, n));
  }

  lay(piece: Piece, { x, y, angle }: Lie): CutOut {
    this.arriving = piece;
    const cutOut = this.loose.add(this.kind, { id: this.context.newName(KIND), x, y, angle });
    this.arriving = undefined;
    return cutOut;
  }

  at(x: number, y: number, within = 0): CutOut | undefined {
    for (let at = this.all.length - 1; at >= 0; at--)
      if (this.isNear(this.all[at], x, y, within)) return this.all[at];
    return undefined;
  }

  take(cutOut: CutOut): Piece {
    const { piece } = cutOut.data;
    cutOut.data.piece = NO_PIECE;
    this.loose.remove(cutOut, KIND);
    return piece;
  }

  private isNear(cutOut: CutOut, x: number, y: number, within: number): boolean {
    const { piece } = cutOut.data;
    // A pen asks at every spot, so this first test has no root in it.
    const most = (piece.width + piece.height) / (2 * TEXELS_PER_CELL) + within;
    if (Math.abs(x - cutOut.x) > most || Math.abs(y - cutOut.y) > most) return false;
    if (hypot(x - cutOut.x, y - cutOut.y) > reachOf(piece) + within) return false;
    const texel = placingOf(cutOut).toTexel(x, y);
    if (this.atlas.alphaAt(piece, texel.x, texel.y) > 0.5) return true;
    for (let n = 0; within > 0 && n < 16; n++) {
      const [angle, far] = [(TAU * n) / 16, (TEXELS_PER_CELL * within) / (1 + (n % 2))];
      if (this.atlas.alphaAt(piece, texel.x + far * cos(angle), texel.y + far * sin(angle)) > 0.5)
        return true;
    }
    return false;
  }

  private scrap(): Piece {
    const { radius, colours } = SCRAP;
    const side = SCRAP_SIDE;
    const piece = this.allot(side, side) ?? NO_PIECE;
    const colour = colours[this.context.dice.below(colours.length)];
    for (let at = 0; at < piece.width * piece.height; at++) {
      const [x, y] = [at % side, Math.floor(at / side)];
      const [dx, dy] = [x + 0.5 - side / 2, y + 0.5 - side / 2];
      const alpha = Math.min(1, radius - Math.sqrt(dx * dx + dy * dy));
      if (alpha > 0) this.atlas.write(piece, x, y, colour, alpha);
    }
    return piece;
  }
}
