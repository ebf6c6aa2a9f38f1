import type { Command, Rect } from '@splodge/kernel';
import type { Art } from './art';

/** The event that earns a card: `context.emit('discovered', cardId, 'discovery')`. */
export const DISCOVERED = 'discovered';

/** The picture of the shelf item or button with this id, or a blank one if no view has it. */
export type IconOf = (id: string, colour?: string) => Art;

/** A scene, without its `splodge` field. It starts on a blank page. */
export interface CardScene {
  readonly seconds: number;
  readonly seed?: number;
  readonly steps: readonly (Command & { readonly at?: number })[];
}

/** One card in the book of discoveries. */
export interface Card {
  /** Devices store earned cards by this id, so never change it. */
  readonly id: string;
  /** Its accessible name: a sentence that says what happens. */
  readonly label: string;
  /** The hint. It must earn the card, using only what a child has: see `recipeOf`. */
  readonly scene: CardScene;
  /** The part of the page that the hint shows. The default is all of it. */
  readonly focus?: Rect;
  /** In colour, and about 4 : 3. The default is the shelf pictures that the scene uses, side by side. */
  picture?(iconOf: IconOf): Art;
  /** Ids of views that it needs, besides those whose shelf things it uses. */
  readonly needs?: readonly string[];
}

/** Numbers each nested picture, so that SVG ids in two of them cannot clash. */
let fittings = 0;

/** A picture as part of another's body: centred on (x, y), `size` across its longer side, and turned by `degrees`. */
export function fitted(
  { box, body }: Art,
  x: number,
  y: number,
  size: number,
  degrees = 0,
): string {
  const [left, top, width, height] = box;
  const own = body.replace(/(\sid="|url\(#|href="#)/g, `$1f${fittings++}-`);
  const scale = size / Math.max(width, height);
  const middle = `${-left - width / 2} ${-top - height / 2}`;
  return `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale}) translate(${middle})">${own}</g>`;
}
