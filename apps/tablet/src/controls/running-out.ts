import { type PageBox, toScreen } from '@splodge/host';
import { REFUSED } from '@splodge/kernel';
import type { Art, Frame } from '@splodge/view';
import type { Button } from './button';
import { pictureOf, wantsLessMotion } from './dom';

/** A shake of the head. */
const SHAKE: Keyframe[] = [0, -14, 12, -9, 6, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
const FADE: Keyframe[] = [{ opacity: 0.85 }, { opacity: 0.7, offset: 0.6 }, { opacity: 0 }];
const ANSWER_MS = 600;

const buttons: [tool: string, button: Button][] = [];
let spent: readonly string[] = [];

function mark([tool, { element }]: (typeof buttons)[number]): void {
  element.classList.toggle('spent', spent.includes(tool));
}

/** The button is pale whenever its tool has run out. */
export function showsRunningOut(tool: string, button: Button): Button {
  buttons.push([tool, button]);
  mark([tool, button]);
  return button;
}

/** Keeps the buttons up to date. Where a touch was refused, the thing in hand shakes its head and fades. */
export function hearRunningOut(
  frame: Frame,
  page: PageBox | undefined,
  inHand: () => Art | undefined,
): void {
  if (frame.spent) {
    spent = frame.spent;
    buttons.forEach(mark);
  }
  for (const { voice, x, y } of frame.sounds) {
    const art = voice === REFUSED && inHand();
    if (!art || !page) continue;
    const at = toScreen(page, x, y);
    const ghost = pictureOf(art);
    ghost.className = 'carried spent';
    ghost.style.translate = `${at.x}px ${at.y}px`;
    document.body.append(ghost);
    if (!wantsLessMotion()) ghost.animate(SHAKE, ANSWER_MS);
    ghost.animate(FADE, ANSWER_MS).onfinish = () => ghost.remove();
  }
}
