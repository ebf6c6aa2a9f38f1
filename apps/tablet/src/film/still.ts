/** Pixels. A JPEG of a painted page at this size is about 15 KB. */
export const STILL_WIDTH = 480;
export const STILL_HEIGHT = 360;

/** Resolves with undefined if the bytes are not a picture, or are far too big. They may have been imported. */
export async function loadStill(bytes: Uint8Array): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  // With no type the browser goes by the bytes, and so never takes them for SVG.
  image.src = URL.createObjectURL(new Blob([bytes as BlobPart]));
  await new Promise((resolve) => {
    image.addEventListener('load', resolve);
    image.addEventListener('error', resolve);
  });
  URL.revokeObjectURL(image.src);
  const longest = Math.max(image.naturalWidth, image.naturalHeight);
  return longest > 0 && longest <= 4 * STILL_WIDTH ? image : undefined;
}
