import { t } from '../language';
import type { Video } from './encode';
import { FilmPlayer } from './player';

/** Seconds for which blank paper is shown first, and the finished page last. */
const LEAD_IN = 0.4;
const LEAD_OUT = 1.5;

/** The film at the pace at which it is watched. `onProgress` is told the share that has been made. */
export async function makeVideo(
  film: readonly HTMLImageElement[],
  isTurned: boolean,
  onProgress: (share: number) => void,
): Promise<Video> {
  const player = new FilmPlayer(film, isTurned);
  const gap = player.gap / 1000;
  const seconds = LEAD_IN + film.length * gap + LEAD_OUT;
  const { encodeVideo } = await import('./encode');
  const video = await encodeVideo(player.canvas, seconds, (time) => {
    player.show(Math.max(0, Math.min(film.length, (time - LEAD_IN) / gap)));
    onProgress(time / seconds);
  });
  if (video) return video;
  // Browsers offer WebCodecs only in a secure context.
  throw new Error(
    isSecureContext
      ? t('this browser cannot make videos. Export the page, which keeps its film')
      : t(
          'this browser cannot make videos at an address without HTTPS. Export the page, which keeps its film',
        ),
  );
}
