export type Panel = 'tabs' | 'actions' | 'size' | 'items' | 'colours' | 'book';

/** A strip that is cut from one edge of what is left of the window. */
export interface Strip {
  readonly edge: 'top' | 'left' | 'right';
  /** How many buttons thick it is. */
  readonly lanes: number;
  readonly panels: readonly Panel[];
}

const strip =
  (edge: Strip['edge']) =>
  (lanes: number, ...panels: Panel[]): Strip => ({ edge, lanes, panels });
const [top, left, right] = [strip('top'), strip('left'), strip('right')];

/** Every way to arrange the controls, apart from the book, round the page. None uses the bottom edge, where wrists rest. */
const WAYS: readonly (readonly Strip[])[] = [1, 2].flatMap((items) =>
  [1, 2, 3].flatMap((colours) => [
    // A tablet on its side.
    [top(1, 'tabs', 'size', 'actions'), left(items, 'items'), right(colours, 'colours')],
    // An upright tablet.
    [top(1, 'tabs', 'actions'), right(1, 'colours', 'size'), top(items, 'items')],
    [top(1, 'tabs', 'size'), right(1, 'actions', 'colours'), top(items, 'items')],
    // A phone on its side, or a wide monitor.
    [left(1, 'tabs'), left(items, 'items'), right(1, 'actions', 'size'), right(colours, 'colours')],
    [left(1, 'tabs'), left(items, 'items'), right(1, 'actions'), right(colours, 'colours', 'size')],
    // An upright phone.
    [top(1, 'size', 'actions'), top(1, 'tabs'), top(items, 'items'), top(colours, 'colours')],
    [top(1, 'actions'), top(1, 'tabs'), top(items, 'items'), top(colours, 'colours', 'size')],
  ]),
);

/** The book is one button, and goes at the end of whichever strip has room: the first of these, if it can. */
const BOOK_BESIDE: readonly Panel[] = ['actions', 'tabs', 'items'];

export const ARRANGEMENTS: readonly (readonly Strip[])[] = BOOK_BESIDE.flatMap((neighbour) =>
  WAYS.flatMap((strips) => {
    const host = strips.find(({ lanes, panels }) => lanes === 1 && panels.includes(neighbour));
    if (!host) return [];
    const joined: Strip = { ...host, panels: [...host.panels, 'book'] };
    return [strips.map((each) => (each === host ? joined : each))];
  }),
);
