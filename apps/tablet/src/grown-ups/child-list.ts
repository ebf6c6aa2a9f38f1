import {
  type Child,
  children,
  childWith,
  everyChild,
  onChildrenChange,
} from '../children/children';
import { LONGEST_NAME, labelOf } from '../children/names';
import { pegOf } from '../children/pegs';
import { addChild, changeChild, pegsFreeFor } from '../children/register';
import { element, pictureOf } from '../controls/dom';
import type { Albums } from '../gallery/albums';
import { msg, t } from '../language';
import { causeOf, showNotice, textButton } from '../messages';
import { DAYS_IN_BIN } from '../storage/page-store';
import { confirm, input, openPanel, section } from './panel';
import { removeChild, restoreChild } from './removing';
import { TaskButton, taskList } from './task-button';

const ABOUT = msg(
  'If children share this device, give each a peg. A child presses her peg to have her own page, gallery, book and doodles. The pictures that are here already stay with the first child.',
);

function pegButton(peg: string, label: string, act: () => void): HTMLButtonElement {
  const button = textButton('', act);
  button.append(pictureOf(pegOf(peg).art));
  return Object.assign(button, { className: 'worded peg-choice', ariaLabel: label });
}

/** Resolves with '' if none is picked. */
function pickPeg(child: Child): Promise<string> {
  const buttons = pegsFreeFor(child.id).map((peg) =>
    pegButton(peg, t(pegOf(peg).label), () => dialog.close(peg)),
  );
  const { dialog, closed } = openPanel(
    '',
    t('Choose a peg'),
    element('div', 'peg-choices', ...buttons),
  );
  return closed;
}

/** Where a grown-up adds, names and removes children. */
export class ChildList {
  readonly element: HTMLElement;
  private readonly list = element('ul', 'child-list');
  private readonly adding: TaskButton;
  /** What the rows were made from, leaving out the names, so that typing one does not rebuild them. */
  private shown = '';

  /** `onChange` shows the pages and the bin afresh. */
  constructor(
    private readonly albums: Albums,
    private readonly onChange: () => Promise<void>,
  ) {
    this.adding = new TaskButton(t('Add a child'), t('A name is optional.'), async () => {
      const child = addChild();
      await onChange();
      return t('{name} has a peg.', { name: labelOf(child) });
    });
    this.element = section(
      t('Children'),
      element('p', 'purpose', t(ABOUT)),
      taskList(this.adding),
      this.list,
    );
    this.show();
    const listening = new AbortController();
    onChildrenChange(
      () => (this.element.isConnected ? this.show() : listening.abort()),
      listening.signal,
    );
  }

  private show(): void {
    // An only child who has never had a peg is not listed.
    const all = everyChild().filter(({ uid }) => uid);
    const shown = JSON.stringify(all.map(({ id, peg, removedAt }) => [id, peg, removedAt]));
    if (shown === this.shown) return;
    this.shown = shown;
    const hadFocus = this.list.contains(document.activeElement);
    this.list.replaceChildren(
      ...all.map((child) => (child.removedAt ? this.removedRow(child) : this.row(child))),
    );
    if (hadFocus) this.adding.button.focus({ preventScroll: true });
  }

  private row(child: Child): HTMLElement {
    const { id } = child;
    const peg = t(pegOf(child.peg).label);
    const changePeg = async (): Promise<void> => {
      const picked = await pickPeg(child);
      if (picked) this.change(async () => void changeChild(id, { peg: picked }));
    };
    const name = input('text', {
      value: child.name,
      placeholder: t('Name'),
      ariaLabel: t('Name for the peg: {peg}', { peg }),
      maxLength: LONGEST_NAME,
      dir: 'auto',
      autocomplete: 'off',
      spellcheck: false,
    });
    const rename = async (): Promise<void> => void changeChild(id, { name: name.value });
    // Each letter is stored, since the room may be closed with no `change`. That reports any fault.
    name.addEventListener('input', () => rename().catch(console.warn));
    name.addEventListener('change', () => this.change(rename));
    const remove = textButton(t('Remove'), () => this.remove(childWith(id)));
    remove.ariaLabel = t('Remove: {peg}', { peg });
    remove.disabled = children().length === 1;
    return element(
      'li',
      '',
      pegButton(child.peg, t('Change the peg: {peg}', { peg }), changePeg),
      name,
      remove,
    );
  }

  private removedRow(child: Child): HTMLElement {
    const back = textButton(t('Bring back'), () =>
      this.change(() => restoreChild(this.albums, child.id)),
    );
    back.ariaLabel = t('Bring back: {name}', { name: labelOf(child) });
    const words = element('span', '', t('{name} is in the bin.', { name: labelOf(child) }));
    return element('li', 'removed', pictureOf(pegOf(child.peg).art), words, back);
  }

  private async remove(child: Child): Promise<void> {
    const note = t(
      'The pages go to the bin. For {days, number} days you can bring the child back, or any of the pages.',
      { days: DAYS_IN_BIN },
    );
    const question = t('Remove {name}?', { name: labelOf(child) });
    if (await confirm(question, element('p', '', note), t('Move to the bin')))
      this.change(() => removeChild(this.albums, child.id));
  }

  private async change(work: () => Promise<void>): Promise<void> {
    await work().catch((error) =>
      showNotice(
        t('The list of children could not be changed: {cause}.', { cause: causeOf(error) }),
      ),
    );
    await this.onChange();
  }
}
