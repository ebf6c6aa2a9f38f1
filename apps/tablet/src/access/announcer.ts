import type { Speaker } from '@splodge/plugin-sound';
import { element } from '../controls/dom';
import { topRoom } from './scan-tree';
import { accessSettings } from './settings';
import { speak } from './speech';

/** Milliseconds for which a line stays, for a screen reader to take it. */
const STAYS = 3000;

/** Tells a screen reader, and says aloud what a grown-up has asked for. */
export class Announcer {
  private readonly region = element('div', 'unseen announcer');

  constructor(private readonly speaker: Speaker) {
    this.region.ariaLive = 'polite';
    document.body.append(this.region);
    // Some browsers only start to list their voices when they are first asked.
    globalThis.speechSynthesis?.getVoices();
  }

  /** For a screen reader alone. */
  write(sentences: readonly string[]): void {
    // A modal dialog silences all that is outside it.
    if (this.region.parentElement !== topRoom()) topRoom().append(this.region);
    for (const text of sentences) {
      const line = element('p', '', text);
      this.region.append(line);
      setTimeout(() => line.remove(), STAYS);
    }
  }

  /** Aloud alone, for a control whose name a screen reader says by itself. */
  sayName(...sentences: string[]): void {
    if (accessSettings().speaksNames) speak(sentences, this.speaker);
  }

  name(...sentences: string[]): void {
    this.write(sentences);
    this.sayName(...sentences);
  }

  news(sentences: readonly string[]): void {
    this.write(sentences);
    if (accessSettings().speaksNews) speak(sentences, this.speaker);
  }
}
