import { element } from './controls/dom';
import { t } from './language';

/**
 * An opaque canvas to draw a page of this size on. If it is turned, whatever is drawn comes out a quarter
 * turn clockwise, as the page lies in an upright window.
 */
export function pageCanvas(
  width: number,
  height: number,
  isTurned = false,
): CanvasRenderingContext2D {
  const canvas = element('canvas', '');
  [canvas.width, canvas.height] = isTurned ? [height, width] : [width, height];
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  if (isTurned) context.setTransform(0, 1, -1, 0, height, 0);
  return context;
}

/** A PNG of a page, a quarter turn clockwise. */
export async function turned(png: Blob): Promise<Blob> {
  const image = await createImageBitmap(png);
  const context = pageCanvas(image.width, image.height, true);
  context.drawImage(image, 0, 0);
  image.close();
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  if (!blob) throw new Error(t('the picture could not be turned'));
  return blob;
}

/** Device pixels along the screen's longer side. A picture for the screen need not be any wider. */
export function screenPixels(): number {
  return Math.max(screen.width, screen.height, innerWidth, innerHeight) * devicePixelRatio;
}
