import type { Layer } from '@splodge/kernel';
import type { CellList } from '../sheet/cell-list';

/** What a coat is made of. Numbers that are left out are 0. A plugin can extend this interface. */
export interface Medium {
  readonly id: string;
  /** From 0 to 1: how well it sheds a wash, which would otherwise tint it, and holds water back. */
  readonly waxiness?: number;
  /** The share of it that a puddle washes off in a second. */
  readonly washes?: number;
  /** The same, for paint that has dried. It takes a deep puddle of water, and leaves a stain. */
  readonly softens?: number;
  /** From 0 to 1: how loosely it lies, so that it comes off on whatever touches it. */
  readonly powdery?: number;
  /** °C at which it melts and spreads. */
  readonly meltsAt?: number;
  /** From 0 to 1: how readily a rub drags it. */
  readonly smudges?: number;
  /** From 0 to 1: how well it carries a current. */
  readonly conducts?: number;
  /** Seconds for which it is wet. Until then a touch lifts it as paint, and another colour mixes with it. */
  readonly wetFor?: number;
  /** Seconds after that for which `peel` still takes a print of it. The two come to 68 at most. */
  readonly tackyFor?: number;
  /** 1 if it runs along the paper, and so goes beneath whatever is stuck on it. */
  readonly seeps?: number;
}

/** The properties of a medium that are numbers. */
export type MediumProperty = Exclude<keyof Medium, 'id'>;

/** One print of a shape, such as a stamp's or a hand's. */
export interface Imprint {
  readonly x: number;
  readonly y: number;
  /** The shape lies within this many cells of its middle, and is turned by this angle. */
  readonly radius: number;
  readonly angle: number;
  /** How far a point is inside the shape, and negative outside it. All three lengths are in radii. */
  readonly depthAt: (u: number, v: number) => number;
  readonly medium: string;
  readonly colour: number;
  /** From 1 when it is fresh to 0 when it is spent. */
  readonly paint: number;
  /** A whole number that picks its unevenness. */
  readonly seed: number;
}

/**
 * What is printed on the sheet: lines, which show above all paint and goop, and a photo, which lies
 * beneath every mark. They are part of the paper, so the eraser leaves them and the ledger does not count them.
 */
export interface Printed {
  /** The share of a spot that a line covers, from 0 to 1. */
  lineAt(spot: number): number;
  /** 0xaarrggbb, or 0 where there is no photo. */
  photoAt(spot: number): number;
  /** Each replaces what the spot had. */
  printLine(spot: number, share: number): void;
  printPhoto(spot: number, colour: number): void;
  /** Whether the lines are known to have no gaps, as a colouring page's are and a scanned drawing's are not. */
  linesAreUnbroken(): boolean;
  setLinesUnbroken(areUnbroken: boolean): void;
  /** Takes both off a spot. */
  unprint(spot: number): void;
}

/**
 * Fine marks, on the grid of spots. A spot has a coat, which covers what is beneath, and ink, which
 * tints it. Colours are 0xrrggbb. Both count as pigment in the ledger, and use the doors that are given.
 */
export interface Marks extends Printed {
  /** Call it during setup. */
  addMedium(medium: Medium): void;
  /** Their stamps tell when marks have changed. Never write to them. */
  readonly layers: readonly Layer[];

  /**
   * Covers a share of a spot, and of the ink and dried colour that are on it. A wet medium that `stirs`
   * takes that share of its colour from a fresh coat beneath.
   */
  coat(
    spot: number,
    medium: string,
    colour: number,
    share: number,
    door: string,
    stirs?: number,
  ): void;
  /** Replaces all the marks on a cell with a whole coat. It is quicker than `erase` and `coat` on each spot. */
  fill(cell: number, medium: string, colour: number, door: string): void;
  /**
   * Inks a share of a spot. A nib that is still moving onto it gives what it had `before` as well,
   * so that one pass is even and only a second one is darker.
   */
  ink(spot: number, colour: number, share: number, door: string, before?: number): void;
  /** Puts a coat beneath a spot's marks and wash, so that it shows only where they do not cover. */
  undercoat(spot: number, medium: string, colour: number, share: number, door: string): void;
  /** Changes the colour of a spot's coat, and nothing else. */
  recolour(spot: number, colour: number): void;
  /** Coats a shape, unevenly. */
  stamp(print: Imprint, door: string): void;
  /** The 0xaarrggbb that a tacky coat prints on paper that is rubbed down on it, or 0. It is then dry. */
  peel(spot: number): number;
  /** Takes a share of a spot's coat and ink. */
  erase(spot: number, share: number, door: string): void;
  /** The same for a list that has spots for its `cells`, with each weight as the share. */
  eraseAll(spots: CellList, door: string): void;

  /** The coats on a tile of the sheet feel a warmth that is given for each of its 256 cells, in °C. Those that melt spread a little. */
  warm(tile: number, celsius: ArrayLike<number>): void;

  /** From 0 to 1: how much of a spot's coat would wipe off, being wet or powdery. */
  looseAt(spot: number): number;
  /** Takes a share of what would wipe off each of a cell's spots. */
  wipe(cell: number, share: number, door: string): void;
  /** The same for a list, with each weight as the share. */
  wipeAll(list: CellList, door: string): void;
  /** Whether a cell has a coat that is still wet or tacky. */
  isWetAt(cell: number): boolean;
  /** Each is 0xaarrggbb, where alpha is the share of the spot that it covers. */
  coatAt(spot: number): number;
  inkAt(spot: number): number;
  /** Roughly how each of a cell's four spots looks, as 0xrrggbb: paper, photo, wash, marks and goop together. */
  coloursOn(cell: number, out: Int32Array): void;
  /** What most of a spot's coat is made of, if it has one. */
  mediumAt(spot: number): Medium | undefined;
  /** The share of a cell that is marked. With a property, only coats count, each times that property. */
  amountAt(cell: number, property?: MediumProperty): number;
}
