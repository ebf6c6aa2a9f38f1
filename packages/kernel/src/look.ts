import { PAGE_HEIGHT, PAGE_WIDTH } from './page';

/** x, y, width and height, in cells. */
export type Rect = readonly [number, number, number, number];

export interface ThingReport {
  id: string;
  kind: string;
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  radius: number;
  /** A kind may add fields of its own. */
  [more: string]: string | number | boolean;
}

/** What lies at one point of the page, for an app to put into words. */
export interface Probe {
  readonly x: number;
  readonly y: number;
  /** The id of the uppermost material. */
  material?: string;
  /** The 0xrrggbb that is seen there, if it is not that of bare paper. */
  colour?: number;
  isWet?: boolean;
}

export interface Account {
  added: number;
  removed: number;
  /** Measured, never worked out from the other two. */
  present: number;
}

/** A report on part of the page, which each plugin adds to. */
export class Look {
  readonly things: ThingReport[] = [];
  /** Whatever else plugins measure in the rectangle, by the name that it has in a scene's report. */
  readonly readings: Record<string, unknown> = {};
  /** The account of each sort of matter on the whole page, whatever the rectangle. */
  readonly ledger: Record<string, Account> = {};
  readonly rect: Rect;
  private readonly isEverything: boolean;

  /** With no rectangle it takes in everything, even a thing that hangs over the page's edge. */
  constructor(
    rect?: Rect,
    /** The caller wants only `things`, so plugins may skip readings that are costly to measure. */
    readonly onlyThings: boolean = false,
  ) {
    this.rect = rect ?? [0, 0, PAGE_WIDTH, PAGE_HEIGHT];
    this.isEverything = rect === undefined;
  }

  /** Lists the thing if its centre is in the rectangle. */
  add(thing: ThingReport): void {
    const [left, top, width, height] = this.rect;
    const { x, y } = thing;
    const isInside = x >= left && y >= top && x < left + width && y < top + height;
    if (isInside || this.isEverything) this.things.push(thing);
  }

  /** Adds fields to a thing that an earlier plugin has listed, if it did. */
  amend(id: string, fields: Readonly<Record<string, string | number | boolean>>): void {
    const thing = this.things.find((one) => one.id === id);
    if (thing) Object.assign(thing, fields);
  }
}
