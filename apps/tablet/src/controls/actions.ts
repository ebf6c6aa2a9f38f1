import type { Client } from '@splodge/host';
import { newPage, soundOff, soundOn, undoArrow } from '../art/actions';
import type { Sounds } from '../sounds';
import { Button } from './button';

/** Undo, new page and mute. */
export class Actions {
  readonly buttons: readonly Button[];
  private readonly undo: Button;
  private undos = 0;

  constructor(client: Client, sounds: Sounds) {
    // It is sent even when there seems to be nothing to undo: the count may be a moment old.
    const takeBack = (): void => {
      sounds.cue(this.undos > 0 ? 'undo' : 'nothing');
      client.undo();
    };
    this.undo = new Button('round', 'Undo', undoArrow, takeBack);
    window.addEventListener('keydown', (event) => {
      if (event.key !== 'z' || event.shiftKey || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      takeBack();
    });

    const fresh = new Button('round', 'New page', newPage, () => {
      sounds.cue('page');
      client.changePage();
    });

    const mute = new Button('round', 'Mute', soundOn, () => {
      sounds.toggleMute();
      sounds.cue('pick');
      showMute();
    });
    const showMute = (): void => {
      mute.setArt(sounds.speaker.muted ? soundOff : soundOn);
      mute.setChosen(sounds.speaker.muted);
    };
    showMute();
    this.setUndos(0);
    this.buttons = [this.undo, fresh, mute];
  }

  setUndos(count: number): void {
    this.undos = count;
    this.undo.element.classList.toggle('idle', count === 0);
  }
}
