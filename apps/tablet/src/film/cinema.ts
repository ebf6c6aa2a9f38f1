import { pictures } from '../art/gallery';
import { Button } from '../controls/button';
import { element, pictureOf } from '../controls/dom';
import type { Album, PageKey } from '../gallery/album';
import { cover } from '../gallery/cover';
import { t } from '../language';
import { causeOf, showNotice } from '../messages';
import type { Sounds } from '../sounds';
import { play, reel } from './art';
import { FilmPlayer, loadFilm } from './player';

/** How many ticks are heard while a film plays. Their pitch climbs an octave. */
const TICKS = 24;

/** Shows a page's film between curtains, until the child goes back. */
export function openCinema(album: Album, key: PageKey, sounds: Sounds): void {
  // In an upright window the film is turned, as the page is.
  const isTurned = innerHeight > innerWidth;
  const screen = element('div', 'screen');
  const track = element('div', 'track', pictureOf(reel));
  let player: FilmPlayer | undefined;

  const roll = async (): Promise<void> => {
    let ticks = 0;
    dialog.classList.replace('over', 'rolling');
    const hasEnded = await player?.play((share) => {
      track.style.setProperty('--shown', String(share));
      if (share * TICKS < ticks) return;
      ticks = Math.floor(share * TICKS) + 1;
      sounds.cue('tick', 1 + share);
    });
    if (!hasEnded) return;
    dialog.classList.replace('rolling', 'over');
    sounds.cue('page');
  };
  const back = new Button('round home', t('Back to the pictures'), pictures, () => dialog.close());
  const again = new Button('round again', t('Watch it again'), play, roll);
  screen.addEventListener('pointerdown', () => dialog.classList.contains('over') && roll());
  const dialog = element(
    'dialog',
    `gallery cinema${isTurned ? ' upright' : ''}`,
    element('div', 'bar', back.element, track, again.element),
    element('div', 'house', screen),
  );
  dialog.addEventListener('close', () => {
    player?.stop();
    sounds.cue('shelf');
    dialog.remove();
  });
  sounds.cue('slide');
  cover(dialog, t('Film'));

  loadFilm(album, key).then(
    (film) => {
      if (!dialog.open) return;
      player = new FilmPlayer(film, isTurned);
      Object.assign(player.canvas, { role: 'img', ariaLabel: t('The page, as it was made') });
      screen.append(player.canvas);
      dialog.classList.add('rolling');
      roll();
    },
    (error) => {
      if (dialog.open)
        showNotice(t('That page cannot be shown: {cause}.', { cause: causeOf(error) }));
      dialog.close();
    },
  );
}
