import { type Art, art } from './art';
import type { Band, Painter, Placement } from './painter';

/** The methods of a `Painter` that are needed to draw a thing from parts. */
export type PartPainter = Pick<Painter, 'sprite' | 'shadow' | 'mesh'>;

/** Left and right. */
export const SIDES = [-1, 1] as const;

/** A part that is fainter or more squashed than this would not show. */
const LEAST = 0.02;
const WHITE = 0xffffff;
/** Reused for every part, which is safe because a painter keeps no reference to it. */
const PART: Required<Placement> = {
  x: 0,
  y: 0,
  angle: 0,
  scaleX: 1,
  scaleY: 1,
  alpha: 1,
  tint: WHITE,
  band: 'things',
};

/** A place, a turn and a size on the page, from which an animal's parts are placed. */
export class Joint {
  readonly x: number;
  readonly y: number;
  readonly angle: number;

  constructor(
    private readonly painter: PartPainter,
    { x, y, angle = 0 }: Pick<Placement, 'x' | 'y' | 'angle'>,
    readonly band: Band = 'animals',
    readonly scale: number = 1,
  ) {
    this.x = x;
    this.y = y;
    this.angle = angle;
  }

  /** The joint that is (x, y) from this one in its own frame, turned and scaled further. */
  at(x: number, y: number, turn = 0, scale = 1): Joint {
    const cos = this.scale * Math.cos(this.angle);
    const sin = this.scale * Math.sin(this.angle);
    PART.x = this.x + cos * x - sin * y;
    PART.y = this.y + sin * x + cos * y;
    PART.angle = this.angle + turn;
    return new Joint(this.painter, PART, this.band, this.scale * scale);
  }

  /** The same joint, square to the page, for a highlight that must face the light. */
  upright(): Joint {
    return this.at(0, 0, -this.angle);
  }

  wear(picture: Art, scaleX = 1, scaleY = 1, alpha = 1, tint: number = WHITE): void {
    if (alpha < LEAST || Math.min(Math.abs(scaleX), Math.abs(scaleY)) < LEAST) return;
    this.painter.sprite(picture, this.part(scaleX, scaleY, alpha, tint));
  }

  /** Stretches a picture that is `length` long from this joint's (x, y) to its (toX, toY). */
  span(picture: Art, length: number, x: number, y: number, toX: number, toY: number): void {
    const dx = toX - x;
    const dy = toY - y;
    this.at(x, y, Math.atan2(dy, dx)).wear(picture, Math.sqrt(dx * dx + dy * dy) / length);
  }

  /** The shadow of a part that is `z` cells up. */
  cast(picture: Art, z: number, scaleX = 1, scaleY = 1): void {
    this.painter.shadow(picture, this.part(scaleX, scaleY, 1, WHITE), z);
  }

  private part(scaleX: number, scaleY: number, alpha: number, tint: number): Placement {
    PART.x = this.x;
    PART.y = this.y;
    PART.angle = this.angle;
    PART.scaleX = this.scale * scaleX;
    PART.scaleY = this.scale * scaleY;
    PART.alpha = alpha;
    PART.tint = tint;
    PART.band = this.band;
    return PART;
  }
}

/**
 * One picture of all the parts that `draw` puts together, for a button, under an SVG `transform`.
 * It has no shadows, tints or fading, and a mesh is left unbent, at (0, 0).
 */
export function assemble(
  box: Art['box'],
  draw: (painter: PartPainter) => void,
  transform = '',
): Art {
  const pieces: string[] = [];
  const sprite = ({ body }: Art, { x, y, angle = 0, scaleX = 1, scaleY = 1 }: Placement): void => {
    const turn = (angle * 180) / Math.PI;
    pieces.push(
      `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scaleX} ${scaleY})">${body}</g>`,
    );
  };
  draw({ sprite, mesh: ({ body }) => pieces.push(body), shadow: () => undefined });
  return art(
    box,
    transform ? `<g transform="${transform}">${pieces.join('')}</g>` : pieces.join(''),
  );
}
