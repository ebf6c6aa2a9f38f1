import type { Art, Band, Painter } from '@splodge/view';
import type { Place } from '../anatomy';

export type Canvas = Pick<Painter, 'sprite'>;

export const SIDES = [-1, 1] as const;

/** A place, a turn and a size on the page, from which parts are placed. */
export class Joint {
  constructor(
    private readonly canvas: Canvas,
    private readonly place: Readonly<Place>,
    private readonly band: Band = 'animals',
    private readonly scale = 1,
  ) {}

  /** The joint that is (x, y) from this one in its own frame, turned and scaled further. */
  at(x: number, y: number, turn = 0, scale = 1): Joint {
    const { place } = this;
    const [c, s] = [this.scale * Math.cos(place.angle), this.scale * Math.sin(place.angle)];
    const next = {
      x: place.x + c * x - s * y,
      y: place.y + s * x + c * y,
      angle: place.angle + turn,
    };
    return new Joint(this.canvas, next, this.band, this.scale * scale);
  }

  wear(art: Art, scaleX = 1, scaleY = 1, alpha = 1, tint?: number): void {
    const { place, band, scale } = this;
    if (alpha < 0.02 || Math.min(Math.abs(scaleX), Math.abs(scaleY)) < 0.02) return;
    this.canvas.sprite(art, {
      ...place,
      band,
      scaleX: scale * scaleX,
      scaleY: scale * scaleY,
      alpha,
      tint,
    });
  }
}
