import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { art, PALETTE, type Start } from '@splodge/view';
import type { Drawing } from '../api';

const WHITE = '#fffdf8';

function toElement(path: string): string {
  const fill = path.startsWith('*') ? PALETTE.ink : path.endsWith('Z') ? WHITE : 'none';
  return `<path d="${path.replace('*', '')}" fill="${fill}"/>`;
}

/** Offers a drawing under New page. Its lines are bolder in the picture, which is small. */
export function drawingStart({ label, lines }: Drawing): Start {
  const size = `width="${PAGE_WIDTH}" height="${PAGE_HEIGHT}"`;
  const drawn = `<svg ${size} stroke="${PALETTE.ink}" stroke-width="6">${lines.map(toElement).join('')}</svg>`;
  return {
    label,
    order: 10,
    icon: art(
      [-8, -8, PAGE_WIDTH + 16, PAGE_HEIGHT + 16],
      `<rect ${size} fill="${WHITE}" stroke="#6b5648" stroke-width="16"/>${drawn}`,
    ),
    command: (turned) => ({ do: 'page', lines, turned }),
  };
}
