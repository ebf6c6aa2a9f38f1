import { InputError, STEPS_PER_SECOND } from '@splodge/kernel';
import type { Scene } from '@splodge/scene';
import { type Clock, realClock } from '../loop/loop';
import type { PageEditor } from '../page/editor';
import type { LivePage } from '../page/live-page';
import { replay } from '../page/replay';
import type { Action, JournalEntry, SavedPage, UnsavedPage } from '../protocol/messages';
import { UNTOUCHED } from './autosave';

/** A journal is usually a few seconds long, and is then replayed exactly. It is longer if saving failed. */
const MOST_STEPS = 15 * STEPS_PER_SECOND;
/** Steps that may come before those, while nobody touched the page and so it was not saved. */
const MOST_UNTOUCHED = (UNTOUCHED.gap / 1000) * STEPS_PER_SECOND;

function redo(editor: PageEditor, action: Action): void {
  try {
    if (action.type !== 'ask') editor.edit(action);
    else if (action.name === 'swap') editor.swap(action.input as SavedPage);
    else if (action.name === 'forget') editor.forget(action.input as string);
    else if (action.name === 'play') editor.play(action.input as Scene);
  } catch (error) {
    // It changed nothing, and may have been refused the first time too.
    if (!(error instanceof InputError)) throw error;
  }
}

/** Opens a save, and replays the journal that leads on from it. */
export function resume(
  editor: PageEditor,
  page: LivePage,
  { journal = [], ...saved }: UnsavedPage,
  onStep: () => void,
  clock: Clock = realClock,
): void {
  editor.open(saved);
  // Time in which nobody did anything is not worth a long wait: the page will go the same way again.
  const isIdle = journal.every(({ action }) => action.type === 'idle');
  const deadline = isIdle ? clock.now() + UNTOUCHED.replay : Infinity;
  const afterStep = (): void => {
    editor.strokes.step++;
    onStep();
  };
  const act = ({ action }: JournalEntry): void => redo(editor, action);
  // Her first stroke must meet the page that it met before, with its animals where they had got to.
  const entries = [...journal];
  let untouched = MOST_UNTOUCHED;
  for (const [at, entry] of journal.entries()) {
    const wait = Math.min(entry.wait, untouched);
    for (let step = 0; step < wait && clock.now() < deadline; step++) {
      page.step();
      afterStep();
    }
    untouched -= wait;
    entries[at] = { ...entry, wait: entry.wait - wait };
    if (entry.action.type !== 'idle') break;
  }
  if (!isIdle) replay(page, entries, MOST_STEPS, act, afterStep);
  editor.vouch([]);
}
