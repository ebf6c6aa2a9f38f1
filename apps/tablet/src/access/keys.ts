import { ARROWS } from '../controls/arrows';
import { element } from '../controls/dom';
import { t } from '../language';
import { type Cursor, TICK_MS } from './cursor';
import { NUDGE, type Pad } from './pad';

/** A held arrow starts to glide after so many milliseconds, and gathers speed, in cells/s and cells/s². */
const GLIDE = { afterMs: 250, from: 60, gain: 140, fastest: 220 };

interface KeysOptions {
  readonly page: HTMLElement;
  readonly cursor: Cursor;
  readonly pad: Pad;
  onEdge(): void;
  onWhere(): void;
}

/** A letter by what it types or, on a keyboard of another script, by where it lies. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (key === 'Backspace') return 'Delete';
  if (/^[a-z]$/.test(key)) return key.toUpperCase();
  return /^\P{ASCII}$/u.test(key) ? code.replace('Key', '') : key;
}

/** Works the cursor from the keyboard while the page has the focus. Nothing needs two keys at once. */
export function listenToKeys({ page, cursor, pad, onEdge, onWhere }: KeysOptions): void {
  const help = element('p', 'key-help');
  // At each visit, since the language may have changed.
  const writeHelp = (): void => {
    help.replaceChildren(
      t(
        'Arrow keys move. Space taps. Enter holds and lets go. M shows more moves. W says where you are.',
      ),
      element('br', ''),
      t('P comes back to the page from any button.'),
    );
  };
  writeHelp();
  page.addEventListener('focus', writeHelp);
  help.id = 'key-help';
  page.append(help);
  page.setAttribute('aria-describedby', help.id);

  const held = new Set<string>();
  let gliding: ReturnType<typeof setInterval> | undefined;
  const release = (key?: string): void => {
    if (key) held.delete(key);
    else held.clear();
    if (held.size > 0) return;
    clearInterval(gliding);
    gliding = undefined;
  };
  const push = (key: string): void => {
    const way = ARROWS.get(key);
    if (!way || held.has(key)) return;
    held.add(key);
    if (gliding) return;
    if (!cursor.moveBy(NUDGE * way.x, NUDGE * way.y) && !cursor.isBusy) onEdge();
    let ms = -GLIDE.afterMs;
    gliding = setInterval(() => {
      ms += TICK_MS;
      if (ms < 0) return;
      const speed = Math.min(GLIDE.fastest, GLIDE.from + (GLIDE.gain * ms) / 1000);
      const far = (speed * TICK_MS) / 1000 / Math.sqrt(held.size);
      const along = (axis: 'x' | 'y'): number =>
        [...held].reduce((sum, each) => sum + far * (ARROWS.get(each)?.[axis] ?? 0), 0);
      cursor.moveBy(along('x'), along('y'));
    }, TICK_MS);
  };
  const openPad = (): void => {
    pad.open();
    pad.element.querySelector('button')?.focus();
  };
  const act = (key: string): boolean => {
    if (ARROWS.has(key)) push(key);
    else if (key === ' ') cursor.aim ? cursor.confirm() : cursor.press();
    else if (key === 'Escape') cursor.cancel();
    else if (key === 'M') openPad();
    else if (key === 'W') onWhere();
    else return pad.actOnKey(key);
    return true;
  };

  page.addEventListener('keydown', (event) => {
    const isArrow = ARROWS.has(event.key);
    // With Shift an arrow tips the page, as it does when any control has the focus.
    if (event.ctrlKey || event.metaKey || event.altKey || (isArrow && event.shiftKey)) return;
    if (isArrow) event.stopPropagation();
    if (event.repeat || !act(nameOf(event))) return;
    event.preventDefault();
    help.classList.add('unseen');
  });
  page.addEventListener('keyup', ({ key }) => (key === ' ' ? cursor.lift() : release(key)));
  window.addEventListener('keydown', (event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    // Behind a dialog the page is inert, and takes no focus.
    if (isPlain && nameOf(event) === 'P') page.focus();
  });
  // A screen reader on a touch screen has no keys, and sends a click.
  page.addEventListener('click', openPad);
  page.addEventListener('focus', () => pad.close());
  for (const part of [page, pad.element]) {
    part.addEventListener('focusout', ({ relatedTarget }) => {
      release();
      if (relatedTarget === page || pad.element.contains(relatedTarget as Node)) return;
      pad.element.hidden = true;
      cursor.cancel();
      help.classList.remove('unseen');
    });
  }
}
