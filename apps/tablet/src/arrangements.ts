export type Panel = 'tools' | 'tabs' | 'colours' | 'size' | 'undos' | 'actions';

/** A strip that is cut from one edge of what is left of the window. */
export interface Strip {
  readonly edge: 'top' | 'left' | 'right' | 'bottom';
  /** How many buttons thick it is. */
  readonly lanes: number;
  readonly panels: readonly Panel[];
}

export type Arrangement = readonly Strip[];

const strip =
  (edge: Strip['edge']) =>
  (lanes: number, ...panels: Panel[]): Strip => ({ edge, lanes, panels });
const [top, left, right, bottom] = [strip('top'), strip('left'), strip('right'), strip('bottom')];

/** For a device that lies on a table or is held by its sides. None uses the bottom edge, where wrists rest. */
// biome-ignore format: a row for each
export const ROUND_THE_PAGE: readonly Arrangement[] = [
  ...[1, 2, 3].flatMap((colours) => [1, 2].flatMap((lanes) => [
    // A tablet on its side.
    [top(1, 'tabs', 'undos', 'actions'), left(lanes, 'tools', 'size'), right(colours, 'colours')],
    [top(1, 'tools', 'size', 'undos', 'actions'), left(lanes, 'tabs'), right(colours, 'colours')],
    [top(1, 'tools', 'undos', 'actions'), left(lanes, 'tabs'), right(colours, 'colours', 'size')],
    // An upright tablet.
    [top(1, 'tabs', 'undos'), top(lanes, 'tools', 'actions'), right(colours, 'colours', 'size')],
    [top(1, 'tabs', 'size'), top(lanes, 'tools', 'undos'), right(colours, 'actions', 'colours')],
    [top(1, 'undos', 'actions'), top(lanes, 'tabs', 'tools', 'size'), right(colours, 'colours')],
    // A phone on its side, or a wide monitor.
    [left(lanes, 'tabs'), left(1, 'tools'), right(1, 'undos', 'actions'), right(colours, 'colours', 'size')],
    [left(lanes + 1, 'tabs', 'tools', 'size'), right(1, 'actions'), right(colours, 'undos', 'colours')],
    [left(lanes + 1, 'tabs', 'tools', 'size'), right(1, 'undos', 'actions'), right(colours, 'colours')],
  ])),
];

/** For an upright phone, which is held from below. What is pressed most is at the foot. */
// biome-ignore format: a row for each
export const UNDER_THE_THUMBS: readonly Arrangement[] = [
  [bottom(3, 'tabs', 'colours'), bottom(1, 'tools'), bottom(1, 'size', 'undos'), top(1, 'actions')],
  [bottom(3, 'tabs', 'colours'), bottom(1, 'tools', 'undos'), bottom(1, 'size', 'actions')],
  [bottom(3, 'tabs', 'colours'), bottom(1, 'tools', 'undos'), right(1, 'actions', 'size')],
  [right(1, 'actions', 'size'), bottom(3, 'tabs', 'colours'), bottom(1, 'tools', 'undos')],
  [bottom(2, 'tabs', 'colours'), bottom(1, 'tools', 'size', 'undos'), right(1, 'actions')],
  [bottom(3, 'tabs', 'colours'), bottom(1, 'tools', 'undos'), right(1, 'size'), top(1, 'actions')],
];
