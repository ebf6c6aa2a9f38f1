import { art, type Start } from '@splodge/view';
import { toLinear } from '../colour/pigment';
import type { Stock } from '../stocks/stock';

/** Paper that reflects less of any light than this hides watercolour. */
const DARK = 0.15;
const SHEET = 'M-15-11H15V4L8 11H-15Z';
const GLEAM =
  '<path d="M-15-11H15V4L8 11H-15Z" fill="#8fa6c8" opacity=".4"/><path d="M-15 6L-3-11H4L-11 11H-15ZM-7 11L8-11H10.5L-4.5 11Z" fill="#fff"/>';
const HAIRS =
  '<path d="M-11-7l3 1M-2-8l2-1M7-6l1 3M-9 0l-2 2M-2-2l3 1M10 0l2-1M-8 7l3-1M2 5l1 2" stroke="#888" stroke-width=".5" opacity=".6"/>';

/** Offers a stock under New page, as a sheet with a turned corner. `mark` is SVG that is drawn on it. */
export function stockStart({ id, colour, gloss, fibres }: Stock, label: string, mark = ''): Start {
  const finish = gloss ? GLEAM : fibres ? HAIRS : '';
  const edge = 'stroke="#6b5648" stroke-width=".8"';
  return {
    label,
    order: 0,
    isDark: Math.max(...toLinear(colour)) < DARK,
    icon: art(
      [-16, -12, 32, 24],
      `<path d="${SHEET}" fill="${colour}"/>${finish}${mark}<path d="${SHEET}" fill="none" ${edge}/><path d="M15 4H8V11Z" fill="${colour}" ${edge}/>`,
    ),
    command: () => ({ do: 'paper', stock: id }),
  };
}
