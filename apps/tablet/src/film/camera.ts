import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { easel } from '../easel';
import type { Stage } from '../stage';
import { STILL_HEIGHT, STILL_WIDTH } from './still';

const QUALITY = 0.7;

/** Takes the film's stills by copying what has just been drawn, so that it never causes a draw. */
export class Camera {
  private readonly plate = easel(STILL_WIDTH, STILL_HEIGHT);
  private keep: ((jpeg: Uint8Array) => void) | undefined;
  private isEncoding = false;

  /** `isClear` says that the canvas shows the page in hand, and has not been borrowed. */
  constructor(
    private readonly stage: Stage,
    isClear: () => boolean,
  ) {
    stage.onPicture = () => {
      // Or a new cat would be filmed as four legs. Its art brings another draw.
      if (stage.renderer.isLoading) return;
      if (this.keep && !this.isEncoding && isClear()) this.shoot(this.keep);
      this.keep = undefined;
    };
  }

  takeNext(keep: (jpeg: Uint8Array) => void): void {
    this.keep = keep;
  }

  private shoot(keep: (jpeg: Uint8Array) => void): void {
    const { plate } = this;
    const { page, width, renderer } = this.stage;
    const { canvas } = renderer;
    if (!page) return;
    const pixels = canvas.width / width;
    const [long, short] = [PAGE_WIDTH, PAGE_HEIGHT].map((cells) => cells * page.scale * pixels);
    const [x, y] = [page.x * pixels, page.y * pixels];
    if (page.turned) {
      plate.setTransform(0, -1, 1, 0, 0, STILL_HEIGHT);
      plate.drawImage(canvas, x, y, short, long, 0, 0, STILL_HEIGHT, STILL_WIDTH);
      plate.resetTransform();
    } else plate.drawImage(canvas, x, y, long, short, 0, 0, STILL_WIDTH, STILL_HEIGHT);

    this.isEncoding = true;
    const develop = async (jpeg: Blob | null): Promise<void> => {
      this.isEncoding = false;
      // A context that was lost during the copy gives a black still.
      if (jpeg && renderer.canShowPage) keep(new Uint8Array(await jpeg.arrayBuffer()));
    };
    plate.canvas.toBlob(develop, 'image/jpeg', QUALITY);
  }
}
