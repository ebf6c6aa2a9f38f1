import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import type { Display } from '../display';
import { pageCanvas } from '../page-canvas';
import { STILL_HEIGHT, STILL_WIDTH } from './still';

const QUALITY = 0.7;

/** Takes the film's stills by copying what has just been drawn, so that it never causes a draw. */
export class StillRecorder {
  private readonly copy = pageCanvas(STILL_WIDTH, STILL_HEIGHT);
  private keep: ((jpeg: Uint8Array) => void) | undefined;
  private isEncoding = false;

  /** `isClear` says that the canvas shows the page in hand, and has not been borrowed. */
  constructor(
    private readonly display: Display,
    isClear: () => boolean,
  ) {
    display.onPicture = () => {
      // Art that is still loading would be missing from the still. It causes another draw when it arrives.
      if (display.renderer.isLoading) return;
      if (this.keep && !this.isEncoding && isClear()) this.copyStill(this.keep);
      this.keep = undefined;
    };
  }

  takeNext(keep: (jpeg: Uint8Array) => void): void {
    this.keep = keep;
  }

  private copyStill(keep: (jpeg: Uint8Array) => void): void {
    const { copy } = this;
    const { page, width, renderer } = this.display;
    const { canvas } = renderer;
    if (!page) return;
    const pixels = canvas.width / width;
    const [long, short] = [PAGE_WIDTH, PAGE_HEIGHT].map((cells) => cells * page.scale * pixels);
    const [x, y] = [page.x * pixels, page.y * pixels];
    if (page.turned) {
      copy.setTransform(0, -1, 1, 0, 0, STILL_HEIGHT);
      copy.drawImage(canvas, x, y, short, long, 0, 0, STILL_HEIGHT, STILL_WIDTH);
      copy.resetTransform();
    } else copy.drawImage(canvas, x, y, long, short, 0, 0, STILL_WIDTH, STILL_HEIGHT);

    this.isEncoding = true;
    const onEncoded = async (jpeg: Blob | null): Promise<void> => {
      this.isEncoding = false;
      // A context that was lost during the copy gives a black still.
      if (jpeg && renderer.canShowPage) keep(new Uint8Array(await jpeg.arrayBuffer()));
    };
    copy.canvas.toBlob(onEncoded, 'image/jpeg', QUALITY);
  }
}
