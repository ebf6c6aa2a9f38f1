import { type Layer, PAGE_HEIGHT, PAGE_WIDTH, TILE } from '@splodge/kernel';
import { colourNumber } from '@splodge/view';
import type { Session } from '../engine/session';
import type { MarkPainter } from './mark-painter';

/** The share of its scale that an overlay keeps in each step, so that what fades is seen to fade. */
const SCALE_KEPT = 0.995;

/** One layer as a wash of colour: stronger where it is higher, and the opposite colour below 0. */
export class Overlay {
  least = 0;
  most = 0;
  private scale = 0;
  private painted = { revision: -1, moment: 0 };
  private readonly canvas: OffscreenCanvas;
  private readonly pixels: ImageData;

  constructor(
    readonly layer: Layer,
    readonly colour: string,
  ) {
    this.canvas = new OffscreenCanvas(layer.width, layer.height);
    this.pixels = new ImageData(layer.width, layer.height);
  }

  draw(pen: MarkPainter, { revision, now: moment }: Session, alpha: number): void {
    if (revision !== this.painted.revision) this.paint(Math.abs(moment - this.painted.moment));
    this.painted = { revision, moment };
    pen.image(this.canvas, PAGE_WIDTH, PAGE_HEIGHT, this.layer.cell > 1, alpha);
  }

  drawAwakeTiles(pen: MarkPainter): void {
    const { awake, tilesAcross, cell } = this.layer;
    const side = TILE * cell;
    awake.forEach((flags, tile) => {
      const row = Math.floor(tile / tilesAcross);
      if (flags) pen.square((tile - row * tilesAcross) * side, row * side, side, this.colour);
    });
  }

  private paint(steps: number): void {
    const { data } = this.layer;
    let [least, most] = [data[0], data[0]];
    for (let at = 1; at < data.length; at++) {
      if (data[at] < least) least = data[at];
      else if (data[at] > most) most = data[at];
    }
    const scale = Math.max(most, -least, this.scale * SCALE_KEPT ** steps);
    Object.assign(this, { least, most, scale });

    const rgb = colourNumber(this.colour);
    const bgr = ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16);
    const words = new Uint32Array(this.pixels.data.buffer);
    for (let at = 0; at < data.length; at++) {
      const value = data[at];
      // Taking the square root keeps a faint trace visible beside a strong one.
      const cover = value && 255 * Math.sqrt(Math.abs(value) / scale);
      words[at] = (cover << 24) | (value < 0 ? bgr ^ 0xffffff : bgr);
    }
    this.canvas.getContext('2d')?.putImageData(this.pixels, 0, 0);
  }
}
