import type { Client } from '@splodge/host';
import { newPage, redoArrow, soundOff, soundOn, undoArrow } from '../art/actions';
import { pictures } from '../art/gallery';
import { t } from '../language';
import type { Sounds } from '../sounds';
import { Button } from './button';
import type { StartTray } from './start-tray';

/** Undo, redo, new page, the gallery and mute. */
export class Actions {
  readonly undoing: readonly Button[];
  readonly buttons: readonly Button[];
  readonly gallery: Button;
  private readonly undo: Button;
  private readonly redo: Button;
  private undos = 0;
  private redos = 0;

  constructor(client: Client, sounds: Sounds, openGallery: () => void, starts: StartTray) {
    // It is sent even when there seems to be nothing to undo: the count may be a moment old.
    const takeBack = (): void => {
      sounds.cue(this.undos > 0 ? 'undo' : 'nothing');
      client.undo();
    };
    this.undo = new Button('round', t('Undo'), undoArrow, takeBack);
    const putBack = (): void => {
      sounds.cue(this.redos > 0 ? 'redo' : 'nothing');
      client.redo();
    };
    this.redo = new Button('round', t('Redo'), redoArrow, putBack);
    window.addEventListener('keydown', (event) => {
      if (event.key.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey)) return;
      if (document.querySelector('dialog')) return;
      event.preventDefault();
      if (event.shiftKey) putBack();
      else takeBack();
    });
    this.gallery = new Button('round', t('Gallery'), pictures, openGallery);

    const fresh = new Button('round', t('New page'), newPage, (event) => {
      sounds.cue('page');
      client.changePage();
      starts.offer(fresh, !event);
    });

    const mute = new Button('round toggle', t('Mute'), soundOn, () => {
      sounds.toggleMute();
      sounds.cue('pick');
      showMute();
    });
    const showMute = (): void => {
      mute.setArt(sounds.speaker.muted ? soundOff : soundOn);
      mute.setChosen(sounds.speaker.muted);
    };
    showMute();
    this.setUndos(0, 0);
    this.undoing = [this.undo, this.redo];
    this.buttons = [fresh, this.gallery, mute];
  }

  setUndos(count: number, redos: number): void {
    this.redos = redos;
    this.redo.element.classList.toggle('idle', redos === 0);
    this.undos = count;
    this.undo.element.classList.toggle('idle', count === 0);
  }
}
