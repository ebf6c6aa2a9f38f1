import { element } from '../controls/dom';
import { t } from '../language';
import { turned } from '../page-canvas';

/** Milliseconds. Safari reads a download only once its prompt has been answered. */
const DOWNLOAD_LIFE = 120_000;

/** A file that is named after the local date and time, and `whose` it is if that is given. */
export function fileOf(
  contents: Uint8Array | Blob,
  ending: string,
  type = 'application/octet-stream',
  whose = '',
): File {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const moment = local.toISOString().slice(0, 19).replace(/[T:]/g, '-');
  return new File([contents as BlobPart], `splodge-${whose && `${whose}-`}${moment}.${ending}`, {
    type,
  });
}

export function download(file: File): string {
  const href = URL.createObjectURL(file);
  Object.assign(element('a', ''), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE);
  return t('Sent {name} to your downloads.', { name: file.name });
}

export function canShare(): boolean {
  return navigator.canShare?.({ files: [fileOf(new Uint8Array(1), 'png', 'image/png')] }) ?? false;
}

export async function share(files: File[]): Promise<string> {
  try {
    await navigator.share({ files });
  } catch (error) {
    const { name } = error as Error;
    // Sharing must follow a press closely, and drawing the picture took too long.
    if (name === 'NotAllowedError') return t('The picture is ready. Press Share again.');
    if (name !== 'AbortError') throw error;
  }
  return '';
}

/** The content security policy allows no `<style>` element, but a script may edit a rule that exists. */
function turnSheet(size: 'landscape' | 'portrait'): void {
  for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
    if (rule instanceof CSSPageRule) rule.style.setProperty('size', size);
  }
}

async function sheetOf(png: Blob): Promise<HTMLImageElement> {
  const image = element('img', 'printed');
  await new Promise((onload, onerror) =>
    Object.assign(image, { alt: '', onload, onerror, src: URL.createObjectURL(png) }),
  );
  return image;
}

const isWide = (image: HTMLImageElement): boolean => image.naturalWidth > image.naturalHeight;

/**
 * The style sheet prints these images, one to a sheet, and nothing else. They stay, since `print` may
 * return at once. Every sheet lies as the first picture does, so the others are turned to fit.
 */
export async function print(pngs: readonly Blob[]): Promise<string> {
  const sheets: HTMLImageElement[] = [];
  for (const png of pngs) {
    const sheet = await sheetOf(png);
    const fits = isWide(sheet) === isWide(sheets[0] ?? sheet);
    if (!fits) URL.revokeObjectURL(sheet.src);
    sheets.push(fits ? sheet : await sheetOf(await turned(png)));
  }
  for (const old of document.querySelectorAll<HTMLImageElement>('.printed')) {
    URL.revokeObjectURL(old.src);
    old.remove();
  }
  document.body.append(...sheets);
  turnSheet(isWide(sheets[0]) ? 'landscape' : 'portrait');
  window.print();
  return '';
}
