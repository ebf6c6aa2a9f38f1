import type { Art } from '@splodge/view';
import { element, pictureOf, setBox } from '../controls/dom';
import type { Box } from '../layout';
import { topRoom } from './scan-tree';

/** The frame that shows where a scan is. */
export class Highlight {
  private readonly element = element('div', 'highlight');

  /** `badge` is a picture in its middle, for a stop that is not a button of its own. */
  show(box: Box, look: 'control' | 'group' | 'line' | 'way-out', badge?: Art): void {
    const { element } = this;
    // Only what is inside a modal dialog is drawn over it.
    if (element.parentElement !== topRoom()) topRoom().append(element);
    element.className = `highlight on-${look}`;
    element.replaceChildren(...(badge ? [pictureOf(badge)] : []));
    // Its frame lies outside its box, and must stay on the screen.
    const [x, y] = [Math.max(6, box.x), Math.max(6, box.y)];
    const width = Math.min(innerWidth - 6, box.x + box.width) - x;
    setBox(element, { x, y, width, height: Math.min(innerHeight - 6, box.y + box.height) - y });
  }

  rest(): void {
    this.element.classList.add('resting');
  }

  hide(): void {
    this.element.remove();
  }
}
