import { type Art, art, type Painter, type Placement } from '@splodge/view';

export type Canvas = Pick<Painter, 'sprite' | 'shadow' | 'mesh'>;

export const SIDES = [-1, 1] as const;

/** A place and a turn on the page, from which parts are placed. */
export class Joint {
  constructor(
    private readonly painter: Canvas,
    readonly place: Required<Pick<Placement, 'x' | 'y' | 'angle' | 'band'>>,
    private readonly scale: number,
  ) {}

  /** The joint that is (x, y) from this one in its own frame, turned and scaled further. */
  at(x: number, y: number, turn = 0, scale = 1): Joint {
    const { angle, band } = this.place;
    const [c, s] = [this.scale * Math.cos(angle), this.scale * Math.sin(angle)];
    const place = { x: this.place.x + c * x - s * y, y: this.place.y + s * x + c * y };
    return new Joint(this.painter, { ...place, angle: angle + turn, band }, this.scale * scale);
  }

  /** The same joint, square to the page, for a highlight that must face the light. */
  upright(): Joint {
    return this.at(0, 0, -this.place.angle);
  }

  wear(picture: Art, scaleX = 1, scaleY = 1, alpha = 1, tint?: number): void {
    this.painter.sprite(picture, { ...this.stretched(scaleX, scaleY, alpha), tint });
  }

  /** Stretches a picture that is `length` long from this joint's (x, y) to its (toX, toY). */
  span(picture: Art, length: number, x: number, y: number, toX: number, toY: number): void {
    const far = Math.hypot(toX - x, toY - y);
    this.at(x, y, Math.atan2(toY - y, toX - x)).wear(picture, far / length);
  }

  cast(picture: Art, z: number, scaleY = 1, scaleX = 1): void {
    this.painter.shadow(picture, { ...this.stretched(scaleX, scaleY, 1), band: 'shadows' }, z);
  }

  private stretched(scaleX: number, scaleY: number, alpha: number): Placement {
    return { ...this.place, scaleX: this.scale * scaleX, scaleY: this.scale * scaleY, alpha };
  }
}

/** One picture of all the parts that `draw` puts together, for a button. A mesh is left unbent, at (0, 0). */
export function assemble(box: Art['box'], transform: string, draw: (canvas: Canvas) => void): Art {
  const pieces: string[] = [];
  const sprite = ({ body }: Art, { x, y, angle = 0, scaleX = 1, scaleY = 1 }: Placement): void => {
    const turn = (angle * 180) / Math.PI;
    pieces.push(
      `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scaleX} ${scaleY})">${body}</g>`,
    );
  };
  draw({ sprite, mesh: ({ body }) => pieces.push(body), shadow: () => undefined });
  return art(box, `<g transform="${transform}">${pieces.join('')}</g>`);
}
