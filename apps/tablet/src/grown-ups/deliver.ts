import { element } from '../controls/dom';
import { t } from '../language';

/** Milliseconds. Safari reads a download only once its prompt has been answered. */
const DOWNLOAD_LIFE = 120_000;

/** A file that is named after the local date and time. */
export function fileOf(
  contents: Uint8Array | Blob,
  ending: string,
  type = 'application/octet-stream',
): File {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const moment = local.toISOString().slice(0, 19).replace(/[T:]/g, '-');
  return new File([contents as BlobPart], `splodge-${moment}.${ending}`, { type });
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

export async function share(file: File): Promise<string> {
  try {
    await navigator.share({ files: [file] });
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

/** The style sheet prints this image and nothing else. It stays, since `print` may return at once. */
export async function print(file: File): Promise<string> {
  const image = document.querySelector<HTMLImageElement>('.printed') ?? element('img', 'printed');
  URL.revokeObjectURL(image.src);
  Object.assign(image, { alt: '', src: URL.createObjectURL(file) });
  document.body.append(image);
  await image.decode();
  turnSheet(image.naturalWidth > image.naturalHeight ? 'landscape' : 'portrait');
  window.print();
  return '';
}
