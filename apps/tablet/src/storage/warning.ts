import { t } from '../language';
import { causeOf, setWarning, showNotice } from '../messages';
import type { Trouble } from './page-store';

const isFull = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'QuotaExceededError';

/** What has happened and what to do about it, for the grown-ups' room. */
export function explain({ error, isKept }: Trouble): string {
  const cause = isFull(error)
    ? t('The browser has no more room for pictures.')
    : t('The browser’s store has stopped working ({cause}).', { cause: causeOf(error) });
  const state = isKept
    ? t('The newest are in a small spare store for now.')
    : t('The newest may be lost when Splodge closes.');
  const cure = isFull(error)
    ? t('Press Export all, and then empty the bin or delete some pages.')
    : t('Press Export all, and then reload Splodge.');
  return `${cause} ${state} ${cure}`;
}

/** A notice can be dismissed by a child, so a warning stays on the screen too. */
export function showTrouble(trouble: Trouble | undefined): void {
  setWarning(
    trouble && t('Pictures are not being saved properly. Grown-ups: open the gallery’s padlock.'),
  );
  if (!trouble || trouble.isKept) return;
  showNotice(
    t('Splodge cannot save this picture ({cause}). Earlier saves are untouched.', {
      cause: causeOf(trouble.error),
    }),
  );
}
