import { InputError, STEPS_PER_SECOND } from '@splodge/kernel';
import type { Scene } from '@splodge/scene';
import type { PageEditor } from '../page/editor';
import type { LivePage } from '../page/live-page';
import { replay } from '../page/replay';
import type { Action, SavedPage, UnsavedPage } from '../protocol/messages';

/** A journal is usually a few seconds long, and is then replayed exactly. It is longer if saving failed. */
const MOST_STEPS = 15 * STEPS_PER_SECOND;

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
): void {
  editor.open(saved);
  replay(
    page,
    journal,
    MOST_STEPS,
    ({ action }) => redo(editor, action),
    () => {
      editor.strokes.step++;
      onStep();
    },
  );
  editor.vouch([]);
}
