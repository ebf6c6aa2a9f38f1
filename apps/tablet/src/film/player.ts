import type { Album, PageKey } from '../gallery/album';
import { pageCanvas, screenPixels } from '../page-canvas';
import { loadStill } from './still';

/** Pixels. Twice a still's, for the sake of the last picture, which stays on show. */
const [WIDTH, HEIGHT] = [960, 720];
const BLANK_PAPER = '#fbf7ee';
/** Milliseconds from one still to the next. A short film is slowed, so that it is not over in a blink. */
const QUICKEST = 110;
const SLOWEST = 500;
const SHORTEST_FILM = 4000;

/** A page's stills, and last of all the page as it is now. Those that cannot be read are left out. */
export async function loadFilm(album: Album, key: PageKey): Promise<HTMLImageElement[]> {
  const { stills } = await album.keepsakes(key);
  const png = await album.picture(key, Math.min(WIDTH, screenPixels()));
  const now = new Uint8Array(await png.arrayBuffer());
  const images = await Promise.all([...stills, now].map(loadStill));
  return images.filter((image) => image !== undefined);
}

/** Plays a film on a canvas: from blank paper, each still melting into the next. */
export class FilmPlayer {
  readonly canvas: HTMLCanvasElement;
  /** Milliseconds from one still to the next. */
  readonly gap: number;
  private readonly screen: CanvasRenderingContext2D;
  private showing = 0;

  constructor(
    private readonly film: readonly HTMLImageElement[],
    isTurned: boolean,
  ) {
    this.screen = pageCanvas(WIDTH, HEIGHT, isTurned);
    this.canvas = this.screen.canvas;
    this.gap = Math.min(SLOWEST, Math.max(QUICKEST, SHORTEST_FILM / film.length));
    this.show(0);
  }

  /** `place` runs from 0, for blank paper, to the number of stills. */
  show(place: number): void {
    const { screen, film } = this;
    const [under, over] = [film[Math.floor(place) - 1], film[Math.floor(place)]];
    screen.globalAlpha = 1;
    screen.fillStyle = BLANK_PAPER;
    screen.fillRect(0, 0, WIDTH, HEIGHT);
    if (under) screen.drawImage(under, 0, 0, WIDTH, HEIGHT);
    screen.globalAlpha = place % 1;
    if (over) screen.drawImage(over, 0, 0, WIDTH, HEIGHT);
  }

  /** Tells `onProgress` the share shown so far. Resolves with whether it reached the end. */
  async play(onProgress: (share: number) => void): Promise<boolean> {
    const { length } = this.film;
    const showing = ++this.showing;
    for (let place = 0, last = performance.now(); showing === this.showing; ) {
      this.show(place);
      onProgress(place / length);
      if (place === length) return true;
      await new Promise(requestAnimationFrame);
      // A slow device shows it slowly, and skips no still.
      place = Math.min(length, place + Math.min(1, (performance.now() - last) / this.gap));
      last = performance.now();
    }
    return false;
  }

  stop(): void {
    this.showing++;
  }
}
