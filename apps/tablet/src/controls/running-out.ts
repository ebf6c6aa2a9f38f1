import { type PageBox, toScreen } from '@splodge/host';
import { RAN_OUT } from '@splodge/kernel';
import type { Art, Frame } from '@splodge/view';
import { pictureOf, wantsLessMotion } from './dom';

/** A shake of the head. */
const SHAKE: Keyframe[] = [0, -14, 12, -9, 6, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
const FADE: Keyframe[] = [{ opacity: 0.85 }, { opacity: 0.7, offset: 0.6 }, { opacity: 0 }];
const ANSWER_MS = 600;

const toolOf = new Map<HTMLElement, string>();
let spent: readonly string[] = [];

/** The picture is pale whenever this tool has run out. */
export function showRunningOut(picture: HTMLElement, tool: string): void {
  toolOf.set(picture, tool);
  picture.classList.toggle('spent', spent.includes(tool));
}

/** Keeps the pictures up to date. Where a touch was refused, the thing in hand shakes its head and fades. */
export function hearRunningOut(
  frame: Frame,
  page: PageBox | undefined,
  inHand: () => Art | undefined,
): void {
  if (frame.spent) {
    spent = frame.spent;
    for (const [picture, tool] of toolOf) showRunningOut(picture, tool);
  }
  for (const { voice, x, y } of frame.sounds) {
    const art = voice === RAN_OUT && inHand();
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
