import { type Layer, type Look, PAGE_HEIGHT, PAGE_WIDTH, type Rect } from '@splodge/kernel';
import { clamp } from '@splodge/math';
import type { PaperHooks, Sheet } from '../api';
import type { PaperState } from '../state';
import { forEachLoad } from './find-loads';
import { AMOUNT_SLOTS, LOAD_SIZE, ONE, SLOT } from './load';

const MATTER = { water: 0, goop: 1, pigment: 2, dust: 3 } as const;

/** The account that a load slot belongs to. A film counts as goop; solutes and set are not matter. */
function matterIn(slot: number): number | undefined {
  if (slot === SLOT.water) return MATTER.water;
  if (slot === SLOT.goop || slot === SLOT.film) return MATTER.goop;
  if (slot === SLOT.dust) return MATTER.dust;
  const isPigment = slot < SLOT.solutes || (slot >= SLOT.tint && slot < SLOT.set);
  return isPigment ? MATTER.pigment : undefined;
}

/** −1 for a slot that is not matter. */
const MATTER_IN = Int8Array.from({ length: AMOUNT_SLOTS }, (_, slot) => matterIn(slot) ?? -1);

type Book = Record<string, number[]>;

/** Writes in a book. It keeps its place, since a stroke goes through one door thousands of times. */
class Clerk {
  private book: Book | undefined;
  private door = '';
  private account: number[] = [];

  count(book: Book, door: string, slot: number, amount: number): void {
    const matter = MATTER_IN[slot];
    if (amount === 0 || matter < 0) return;
    if (book !== this.book || door !== this.door) this.turnTo(book, door);
    this.account[matter] += amount;
  }

  private turnTo(book: Book, door: string): void {
    book[door] ??= [0, 0, 0, 0];
    this.book = book;
    this.door = door;
    this.account = book[door];
  }
}

/** Counts all matter that comes into the world or leaves it, by its door. */
export class Ledger {
  private readonly entering = new Clerk();
  private readonly leaving = new Clerk();

  constructor(private readonly state: PaperState) {}

  /** `slot` says what sort of matter it is. */
  enter(door: string, slot: number, amount: number): void {
    this.entering.count(this.state.added, door, slot, amount);
  }

  leave(door: string, slot: number, amount: number): void {
    this.leaving.count(this.state.removed, door, slot, amount);
  }
}

/** What the ledger asks of the fine marks. */
interface Marked {
  pigmentOn(cell: number): number;
}

function sumOver(
  layers: readonly Layer<'i32'>[],
  [x, y, width, height]: Rect,
  marks?: Marked,
): number {
  // A cell is inside if its middle is.
  const [left, right] = [x, x + width].map((edge) => clamp(Math.ceil(edge - 0.5), 0, PAGE_WIDTH));
  const [top, bottom] = [y, y + height].map((edge) => clamp(Math.ceil(edge - 0.5), 0, PAGE_HEIGHT));
  let sum = 0;
  for (const { data } of layers) {
    for (let row = top * PAGE_WIDTH; row < bottom * PAGE_WIDTH; row += PAGE_WIDTH) {
      for (let cell = row + left; cell < row + right; cell++) sum += data[cell];
    }
  }
  for (let row = top * PAGE_WIDTH; marks && row < bottom * PAGE_WIDTH; row += PAGE_WIDTH) {
    for (let cell = row + left; cell < row + right; cell++) sum += marks.pigmentOn(cell);
  }
  return sum;
}

function measure(sheet: Sheet, marks: Marked, rect: Rect): number[] {
  const pigments = [...sheet.wash, ...sheet.settled, ...sheet.dried, ...sheet.tint];
  const stores = [[sheet.water, sheet.soaked], [sheet.goop, sheet.film], pigments, [sheet.dust]];
  return stores.map((layers) => sumOver(layers, rect, layers === pigments ? marks : undefined));
}

/** Adds to a report the matter in its rectangle, and the ledger's totals for the whole page. */
export function report(
  look: Look,
  sheet: Sheet,
  marks: Marked,
  state: PaperState,
  hooks: PaperHooks,
): void {
  const inRect = measure(sheet, marks, look.rect);
  const page: Rect = [0, 0, PAGE_WIDTH, PAGE_HEIGHT];
  const present = look.rect.every((value, at) => value === page[at])
    ? [...inRect]
    : measure(sheet, marks, page);
  const held = new Set([state.drops.loads]);
  hooks.census.call((holder) => forEachLoad(holder, (loads) => held.add(loads)));
  for (const loads of held) {
    for (let at = 0; at < loads.length; at += LOAD_SIZE) {
      for (let slot = 0; slot < AMOUNT_SLOTS; slot++) {
        const matter = matterIn(slot);
        if (matter !== undefined) present[matter] += loads[at + slot];
      }
    }
  }

  const paper: Record<string, number> = {};
  for (const [name, matter] of Object.entries(MATTER)) {
    const total = (book: Record<string, number[]>): number =>
      Object.values(book).reduce((sum, door) => sum + door[matter], 0) / ONE;
    paper[name] = inRect[matter] / ONE;
    look.ledger[name] = {
      added: total(state.added),
      removed: total(state.removed),
      present: present[matter] / ONE,
    };
  }
  look.readings.paper = paper;
}
