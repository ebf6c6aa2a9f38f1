import type { Start } from '@splodge/view';
import { BASIC_STOCKS } from '../stocks/stock';
import { stockStart } from './stock-start';

/** White papers look alike, so these show what paint does on them. */
const MARKS: Readonly<Record<string, string>> = {
  'black-card':
    '<path d="M-2-8l1.7 4.6 4.9.2-3.8 3 1.3 4.7L-2 1.8l-4.1 2.7 1.3-4.7-3.8-3 4.9-.2Z" fill="#ffdf20"/><path d="M9-6h0M-11 7h0M4 7h0" stroke="#fff" stroke-width="1.6"/>',
  'blotting-paper':
    '<g transform="translate(-2)"><circle r="8.5" fill="#6cc4ee" opacity=".55"/><circle r="6" fill="#d667b5" opacity=".7"/><circle r="3.6" fill="#f0b848"/><circle r="1.8" fill="#3a3047"/></g>',
  'shiny-card':
    '<circle cx="-1" r="4.5" fill="#e8283c"/><circle cx="6" cy="-4" r="2" fill="#e8283c"/><circle cx="-2.5" cy="-1.5" r="1.2" fill="#fff"/>',
};

function labelOf(id: string): string {
  const words = id === 'watercolour' ? 'watercolour paper' : id.replaceAll('-', ' ');
  return words[0].toUpperCase() + words.slice(1);
}

export const PAPERS: readonly Start[] = BASIC_STOCKS.map((stock) =>
  stockStart(stock, labelOf(stock.id), MARKS[stock.id]),
);
