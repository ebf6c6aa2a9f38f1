import { element } from '../controls/dom';
import { t } from '../language';
import { causeOf, showNotice, textButton } from '../messages';
import { statusLine } from './panel';

/** Shows these words, with a bar that is filled to `share`, from 0 to 1. */
export type ShowProgress = (words: string, share: number) => void;

/** Resolves with what to tell the grown-up, or with '' if there is nothing to tell. */
export type Task = (showProgress: ShowProgress) => Promise<string>;

let lastStarted: TaskButton | undefined;

/**
 * A button for slow work. A line beside it says what the button is for, and then how the work is going
 * and what came of it. Each button is busy on its own, so none holds up another.
 */
export class TaskButton {
  readonly element: HTMLElement;
  readonly button: HTMLButtonElement;
  private readonly status = statusLine();
  private readonly bar = element('progress', '');

  constructor(
    private readonly label: string,
    hint: string,
    task: Task,
  ) {
    this.button = textButton(label, () => this.button.ariaDisabled || this.run(task));
    this.bar.ariaLabel = label;
    const words = element('div', '', this.status, element('p', 'purpose', hint));
    this.element = element('div', 'task', this.button, words);
  }

  /** Runs a task as a press would. It is for work that starts later, such as when a file is picked. */
  async run(task: Task): Promise<void> {
    const { button, status } = this;
    lastStarted = this;
    button.ariaDisabled = 'true';
    status.classList.remove('failed');
    this.say(t('One moment…'));
    try {
      this.say(await task((words, share) => this.showProgress(words, share)));
    } catch (error) {
      const words = t('{task} did not work: {cause}.', { task: this.label, cause: causeOf(error) });
      status.classList.add('failed');
      if (status.isConnected) this.say(words, true);
      else showNotice(words);
    }
    button.ariaDisabled = null;
  }

  private showProgress(words: string, share: number): void {
    // A screen reader would read the line out again at every change.
    if (this.status.textContent !== words) this.status.replaceChildren(words, this.bar);
    this.bar.value = share;
  }

  /** Good news does not scroll the room away from a button that has been pressed since. */
  private say(words: string, mustBeSeen = lastStarted === this): void {
    this.status.textContent = words;
    if (words && mustBeSeen) this.element.scrollIntoView({ block: 'nearest' });
  }
}

/** Lays task buttons out in as many columns as fit. */
export function taskList(...tasks: TaskButton[]): HTMLElement {
  return element('div', 'tasks', ...tasks.map((task) => task.element));
}
