import { element } from '../controls/dom';
import type { Cursor } from './cursor';
import { FLING } from './moves';

/** Shows the cursor over the page, and the path of the move that it is aiming. */
export function showCursor(page: HTMLElement, cursor: Cursor): void {
  const SVG = 'http://www.w3.org/2000/svg';
  const preview = document.createElementNS(SVG, 'svg');
  // Dark dashes on a white line, to be seen on any paper.
  const lines = [0, 1].map(() => document.createElementNS(SVG, 'polyline'));
  preview.append(...lines);
  preview.ariaHidden = 'true';
  const ring = element('span', 'cursor');
  page.append(preview, ring);

  const draw = (): void => {
    const { at, aim, size, isDown } = cursor;
    ring.style.left = `${(100 * at.x) / size.x}%`;
    ring.style.top = `${(100 * at.y) / size.y}%`;
    ring.classList.toggle('down', isDown);
    preview.setAttribute('viewBox', `0 0 ${size.x} ${size.y}`);
    const path = aim?.move === FLING ? [aim.from, at] : (aim?.move.path(aim.from, at) ?? []);
    for (const line of lines)
      line.setAttribute('points', path.map(({ x, y }) => `${x},${y}`).join(' '));
  };
  cursor.onChange(draw);
  draw();
}
