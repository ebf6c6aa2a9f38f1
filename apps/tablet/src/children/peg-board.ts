import { tones } from '@splodge/view';
import { backToPainting } from '../art/gallery';
import { Button } from '../controls/button';
import { element } from '../controls/dom';
import { cover } from '../gallery/cover';
import { gridForAll } from '../gallery/grid';
import { t } from '../language';
import type { Sounds } from '../sounds';
import { type Child, children } from './children';
import { labelOf } from './names';
import { pegOf } from './pegs';

export { labelOf, pegOf };

/** A peg's width over its height, with the knob above and the name below. */
const SHAPE = 0.76;
/** CSS px. A larger peg looks like a picture in the gallery. */
const WIDEST = 190;

function hang(child: Child, isInHand: boolean, act: () => void): HTMLElement {
  const { art, colour } = pegOf(child.peg);
  const peg = new Button('peg', labelOf(child), art, act).element;
  peg.style.setProperty('--rim', colour);
  peg.style.setProperty('--outline', tones(colour).outline);
  if (isInHand) peg.ariaCurrent = 'true';
  if (child.name)
    peg.append(
      Object.assign(element('span', 'name', child.name), { dir: 'auto', translate: false }),
    );
  return peg;
}

/** A long name is written smaller before it is cut short, since two may differ only at the end. */
function fit(name: HTMLElement): void {
  name.style.removeProperty('--fit');
  const share = name.clientWidth / name.scrollWidth;
  // A little is spared, since letters do not shrink quite in proportion.
  if (share < 1) name.style.setProperty('--fit', String(0.92 * share));
}

/**
 * Covers the table with every child's peg. `take` is given the id of the one that is pressed, or of the child
 * in hand if none is, and the table stays covered until it has finished.
 */
export async function openPegBoard(
  inHand: string,
  sounds: Sounds,
  take: (child: string) => Promise<void>,
): Promise<void> {
  const board = element('div', 'peg-board');
  const dialog = element('dialog', 'gallery pegs');
  const all = children();
  let pegs: HTMLElement[] = [];
  const picked = new Promise<string>((pick) => {
    pegs = all.map((child) => hang(child, child.id === inHand, () => pick(child.id)));
    const back = new Button('round home', t('Back to painting'), backToPainting, () =>
      pick(inHand),
    );
    dialog.append(element('div', 'bar', back.element), board);
    dialog.addEventListener('cancel', (event) => event.preventDefault());
    for (const type of ['cancel', 'close']) dialog.addEventListener(type, () => pick(inHand));
  });
  board.append(...pegs);
  const resizing = new ResizeObserver(() => {
    const { columns, width } = gridForAll(board.clientWidth, board.clientHeight, all.length, SHAPE);
    board.style.setProperty('--columns', String(columns));
    board.style.setProperty('--cell', `${Math.floor(Math.min(width, WIDEST))}px`);
    board.querySelectorAll<HTMLElement>('.name').forEach(fit);
  });
  sounds.cue('shelf');
  cover(dialog, t('Pegs'));
  resizing.observe(board);

  const child = await picked;
  sounds.cue('page');
  dialog.ariaBusy = 'true';
  pegs[all.findIndex(({ id }) => id === child)]?.classList.add('picked');
  try {
    await take(child);
  } finally {
    resizing.disconnect();
    dialog.close();
    dialog.remove();
  }
}
