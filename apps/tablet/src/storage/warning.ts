import { causeOf, setWarning, showNotice } from '../messages';
import type { Trouble } from './page-store';

const isFull = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'QuotaExceededError';

/** What has happened and what to do about it, for the grown-ups' room. */
export function explain({ error, isKept }: Trouble): string {
  const cause = isFull(error)
    ? 'The browser has no more room for pictures.'
    : `The browser’s store has stopped working (${causeOf(error)}).`;
  const state = isKept
    ? 'The newest are in a small spare store for now.'
    : 'The newest may be lost when Splodge closes.';
  const cure = isFull(error) ? 'empty the bin or delete some pages' : 'reload Splodge';
  return `${cause} ${state} Press Export all, and then ${cure}.`;
}

/** A notice can be dismissed by a child, so a warning stays on the screen too. */
export function showTrouble(trouble: Trouble | undefined): void {
  setWarning(
    trouble && 'Pictures are not being saved properly. Grown-ups: open the gallery’s padlock.',
  );
  if (!trouble || trouble.isKept) return;
  showNotice(
    `Splodge cannot save this picture (${causeOf(trouble.error)}). Earlier saves are untouched.`,
  );
}
