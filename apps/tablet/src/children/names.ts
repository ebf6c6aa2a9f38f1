// A child's name is text that a grown-up typed, or that came in a zip.
import { t } from '../language';
import type { Child } from './children';
import { pegOf } from './pegs';

export const LONGEST_NAME = 60;
/** Characters, of up to 4 bytes each. A file's whole name may have 255 bytes. */
const LONGEST_IN_A_PATH = 40;

const cut = (text: string, length: number): string => [...text].slice(0, length).join('');

/** One line, with none of the unseen marks that could reorder the words round it. */
export function tidyName(text: string): string {
  const line = text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '');
  return cut(line.normalize().trim(), LONGEST_NAME).trim();
}

/** Her name and her peg, since two children may share a name. The name keeps its own direction in any sentence. */
export function labelOf({ name, peg }: Child): string {
  const { label } = pegOf(peg);
  return name ? t('{name} ({peg})', { name: `\u2068${name}\u2069`, peg: t(label) }) : t(label);
}

/** Her name, or else her peg's, as part of a file's name on any system. It must not start that name. */
export function nameInPath({ name, peg }: Child): string {
  const plain = cut(tidyName(name).replace(/[<>:"/\\|?*]/g, '_'), LONGEST_IN_A_PATH);
  // Windows drops dots and spaces from the end of a name.
  return plain.replace(/\.{2,}/g, '.').replace(/^[. ]+|[. ]+$/g, '') || t(pegOf(peg).label);
}

/** The number keeps two children of one name apart, and keeps `CON` or `nul.txt` from being a reserved name. */
export function folderOf(child: Child, at: number): string {
  return `${String(at + 1).padStart(2, '0')} ${nameInPath(child)}`;
}
