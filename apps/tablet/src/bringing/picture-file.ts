import type { Command } from '@splodge/kernel';
import { element } from '../controls/dom';
import { t } from '../language';
import { type Draw, prepare, type Use } from './prepare';

/** A 50-megapixel camera gives a little more than it says. */
export const MOST_MEGAPIXELS = 60;
const MOST_MEGABYTES = 200;

/** Loading reads the size, and leaves the decoding until it is drawn. The browser follows a photo's EXIF. */
function load(url: string, name: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () =>
      reject(new Error(t('“{name}” is not a picture that this browser can read', { name })));
    image.src = url;
  });
}

function drawerOf(image: HTMLImageElement): Draw {
  return ([x, y, wide, tall], mostAcross, mostDown) => {
    const { naturalWidth, naturalHeight } = image;
    const scale = Math.min(mostAcross / (wide * naturalWidth), mostDown / (tall * naturalHeight));
    const canvas = element('canvas', '');
    canvas.width = Math.max(1, Math.round(scale * wide * naturalWidth));
    canvas.height = Math.max(1, Math.round(scale * tall * naturalHeight));
    const context = canvas.getContext('2d', {
      willReadFrequently: true,
    }) as CanvasRenderingContext2D;
    context.imageSmoothingQuality = 'high';
    const [width, height] = [canvas.width / wide, canvas.height / tall];
    context.drawImage(image, -x * width, -y * height, width, height);
    return context.getImageData(0, 0, canvas.width, canvas.height);
  };
}

function toBase64(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes]));
  });
}

/** The step that prints a picture file on a page. Only pixels go into it. A refusal names the file. */
export async function pictureStep(file: File, use: Use, isTurned: boolean): Promise<Command> {
  const { name } = file;
  const url = URL.createObjectURL(file);
  try {
    if (file.size > MOST_MEGABYTES * 1e6)
      throw new Error(
        t('“{name}” is larger than {most, number} MB', { name, most: MOST_MEGABYTES }),
      );
    const image = await load(url, name);
    if (image.naturalWidth * image.naturalHeight > MOST_MEGAPIXELS * 1e6)
      throw new Error(
        t('“{name}” has more than {most, number} megapixels', { name, most: MOST_MEGAPIXELS }),
      );
    const pixels = prepare(drawerOf(image), use, isTurned);
    if (!pixels.some((level, at) => at % 4 === 3 && level > 0))
      throw new Error(
        use === 'lines'
          ? t('“{name}” has no lines that could be found', { name })
          : t('“{name}” is empty', { name }),
      );
    return { do: 'picture', as: use, pixels: await toBase64(pixels) };
  } finally {
    URL.revokeObjectURL(url);
  }
}
