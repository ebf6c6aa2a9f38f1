import type { Art } from '@splodge/view';
import type { SubTexture } from '../gl/texture';

/** Pixels along a raster's side. Every WebGL2 device can take this. */
const LARGEST = 2040;
/** Every shadow has this warm, dark colour. */
const SHADOW_COLOUR = '#3d2438';

/** Something that can fill a rectangle of a canvas at any size. */
export interface Drawing {
  readonly box: Art['box'];
  paint(
    context: CanvasRenderingContext2D,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void;
}

export interface Raster {
  readonly canvas: HTMLCanvasElement;
  /** What the whole canvas covers, margin and all, in the drawing's own units. */
  readonly box: Art['box'];
  /** Where the atlas has put it, if it has. */
  subTexture: SubTexture | undefined;
  /** It has been drawn since the last sweep. */
  isInUse: boolean;
}

export const DISC: Drawing = {
  box: [-1, -1, 2, 2],
  paint(context, x, y, width, height) {
    context.fillStyle = '#fff';
    context.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
    context.fill();
  },
};

export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Kept off the GPU, so that the pixels outlive a lost context.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('the browser has no memory left for pictures');
  return context;
}

/** Draws at `density` pixels a unit. With a `blur` (σ, in units), draws only a soft silhouette. */
export function rasterise(drawing: Drawing, density: number, blur = 0): Raster {
  const [left, top, across, down] = drawing.box;
  const scale = Math.min(density, LARGEST / (Math.max(across, down) + 6 * blur));
  const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
  // A clear margin makes the edge of a turned sprite smooth.
  const margin = 1 + Math.ceil(2.5 * blur * scale);
  let context = createCanvas(width + 2 * margin, height + 2 * margin);
  drawing.paint(context, margin, margin, width, height);

  if (blur > 0) {
    // Safari has no canvas filter, so throw a shadow onto the canvas from just outside it.
    const sharp = context.canvas;
    context = createCanvas(sharp.width, sharp.height);
    context.shadowColor = SHADOW_COLOUR;
    context.shadowBlur = 2 * blur * scale;
    context.shadowOffsetX = sharp.width;
    context.drawImage(sharp, -sharp.width, 0);
  }
  const [padX, padY] = [(margin * across) / width, (margin * down) / height];
  return {
    canvas: context.canvas,
    box: [left - padX, top - padY, across + 2 * padX, down + 2 * padY],
    subTexture: undefined,
    isInUse: true,
  };
}
