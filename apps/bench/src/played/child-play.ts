import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, Dice } from '@splodge/math';
import { views } from '@splodge/preset/view';
import type { SceneStep } from '@splodge/scene';
import type { ShelfItem } from '@splodge/view';
import { insist } from '../row';

/** How often she picks from each shelf. It is much as in `twelve-minutes.json`. */
const PICKS: Record<ShelfItem['shelf'], number> = {
  paints: 5,
  crafts: 3,
  kitchen: 2,
  treats: 2,
  drinks: 1,
  science: 1,
  toys: 3,
  always: 2,
  workshop: 1,
  animals: 1,
};
const COLOURS = ['#e8433f', '#f9891c', '#fcd03b', '#2fa84f', '#3583d8', '#e0288c', 'rainbow'];
/** Besides what can be dragged from a shelf, these are tapped and not drawn with. */
const TAPPED = ['ants', 'bucket', 'googly-eyes', 'hammer', 'stamp'];
/** Cells: the farthest that one leg of a scribble goes along each axis, and how near it comes to the edge. */
const [LEG, MARGIN] = [90, 5];
/** Seconds for one leg, and for a tap. */
const [LEG_SECONDS, TAP_SECONDS] = [0.3, 0.15];

const pick = <T>(dice: Dice, choices: readonly T[]): T => choices[dice.below(choices.length)];
const hundredths = (value: number): number => Math.round(100 * value) / 100;

/** Goes through each shelf in a shuffled order, so that a long play leaves nothing out. */
function* itemsOf(shelf: string, dice: Dice): Generator<ShelfItem, never> {
  const items = views
    .flatMap((view) => view.shelf ?? [])
    .filter((item) => item.shelf === shelf && !item.wholePage)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  insist(items.length > 0, `the shelf '${shelf}' is empty`);
  for (;;) {
    const left = [...items];
    while (left.length > 0) yield left.splice(dice.below(left.length), 1)[0];
  }
}

function scribble(dice: Dice, legs: number): number[][] {
  const within = (value: number, size: number): number =>
    Math.round(clamp(value, MARGIN, size - MARGIN));
  const path = [
    [PAGE_WIDTH, PAGE_HEIGHT].map((size) => within(dice.between(0.1, 0.9) * size, size)),
  ];
  for (let leg = 0; leg < legs; leg++) {
    const [x, y] = path[leg].map((value) => value + dice.between(-LEG, LEG));
    path.push([within(x, PAGE_WIDTH), within(y, PAGE_HEIGHT)]);
  }
  return path;
}

function pathFor({ tool, draggable }: ShelfItem, dice: Dice): number[][] {
  if (draggable || TAPPED.includes(tool)) return scribble(dice, 0);
  if (tool !== 'scissors') return scribble(dice, 3 + dice.below(6));
  const path = scribble(dice, 3);
  return [...path, path[0]];
}

/**
 * One finger at play between two times, in seconds. She picks a thing from the app's shelves, uses it a
 * few times, pauses, and picks another. She never clears the page.
 */
export function childPlay(seed: number, from: number, to: number): SceneStep[] {
  const dice = new Dice(seed, 'child');
  const shelves = Object.entries(PICKS).flatMap(([shelf, count]) =>
    new Array<Generator<ShelfItem, never>>(count).fill(itemsOf(shelf, dice)),
  );
  const steps: SceneStep[] = [];
  for (let at = from; at < to; at += dice.between(1.5, 5)) {
    const item = pick(dice, shelves).next().value;
    const holding = {
      tool: item.tool,
      size: hundredths(dice.between(0.3, 0.8)),
      ...(item.with && { with: item.with }),
      ...(item.coloured && { colour: pick(dice, COLOURS) }),
    };
    for (let uses = 1 + dice.below(4); uses > 0; uses--) {
      const path = pathFor(item, dice);
      const seconds = hundredths(Math.max(TAP_SECONDS, LEG_SECONDS * (path.length - 1)));
      if (at < to) steps.push({ at: hundredths(at), do: 'use', ...holding, path, seconds });
      at += seconds + dice.between(0.4, 1.2);
    }
  }
  return steps;
}
