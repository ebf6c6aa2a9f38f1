/** A kind of paper. Numbers that are left out are those of watercolour paper. */
export interface Stock {
  readonly id: string;
  /** As '#rrggbb'. */
  readonly colour: string;
  /** How rough it is, from 0 for smooth to 1, which is the default. */
  readonly tooth?: number;
  /** From 0, which is the default, to 1: how much of the window it mirrors. */
  readonly gloss?: number;
  /** From 0, which is the default, to 1: how plainly its fibres show. */
  readonly fibres?: number;
  /** How it takes water: 0 takes none, 1 is the default, and 3 is as thirsty as paper can be. */
  readonly absorbency?: number;
}

export interface Stocks {
  /** Call it during setup. */
  add(stock: Stock): void;
  list(): Stock[];
}

/** What a new page is made of. */
export const WATERCOLOUR: Stock = { id: 'watercolour', colour: '#f9f6ee' };

const SUGAR = { tooth: 0.8, fibres: 1 };

/** All are tuned by eye. */
export const BASIC_STOCKS: readonly Stock[] = [
  WATERCOLOUR,
  { id: 'black-card', colour: '#232227', tooth: 0.6, fibres: 0.25 },
  { id: 'pink-sugar-paper', colour: '#f2aabb', ...SUGAR },
  { id: 'yellow-sugar-paper', colour: '#f6dd84', ...SUGAR },
  { id: 'green-sugar-paper', colour: '#a9d39a', ...SUGAR },
  { id: 'blue-sugar-paper', colour: '#9cc6e8', ...SUGAR },
  { id: 'blotting-paper', colour: '#f6f1ee', tooth: 0.7, fibres: 0.6, absorbency: 3 },
  { id: 'shiny-card', colour: '#f3f5f9', tooth: 0.1, gloss: 1, absorbency: 0 },
];
