import { type Ingredient, toSvg } from '@splodge/view';
import { cross } from '../art/actions';
import { goldStar } from '../book/art';
import type { Choice } from '../choice';
import type { Thing } from '../grown-ups/put-away';
import { t } from '../language';
import { boxOfPage, type Layout } from '../layout';
import { Button } from './button';
import { element, setBox } from './dom';
import { ingredientButton, thingOf } from './ingredient';
import { onLeadThrough } from './leading';
import type { Shelves } from './shelves';

/** Its picture is this much larger than those on the shelves. */
const LARGER = 1.25;

/** Keeps a hint's next step in a corner of the page, until the child has taken the last or sends it away. */
export class Guide {
  readonly element = element('div', 'tray guide');
  private readonly stop = new Button('stop', t('Stop the hint'), cross, () => this.show([]));
  /** What she has yet to take. */
  private steps: readonly Ingredient[] = [];

  constructor(
    private readonly choice: Choice,
    private readonly shelves: Shelves,
    table: HTMLElement,
  ) {
    Object.assign(this.element, { role: 'group', ariaLabel: t('The next step'), hidden: true });
    const star = encodeURIComponent(toSvg(goldStar));
    table.style.setProperty('--star', `url("data:image/svg+xml,${star}")`);
    shelves.onUse = (thing) => this.hear(thing);
    // The next step may be the same tool in another colour.
    choice.onChange(() => {
      const [next] = this.steps;
      if (next?.entry === choice.item && next?.colour === choice.colour) this.hear(thingOf(next));
    });
    onLeadThrough((steps) => {
      this.show(steps);
      shelves.leadTo(thingOf(steps[0]), false);
    });
  }

  place({ page, places }: Layout): void {
    const { x, y, width } = boxOfPage(page);
    const { roomy, gap } = places.tabs;
    const side = LARGER * roomy;
    const across = side + roomy;
    setBox(this.element, { x: x + width - gap - across, y: y + gap, width: across, height: side });
    this.element.style.setProperty('--side', `${side}px`);
  }

  show(steps: readonly Ingredient[]): void {
    const [next] = steps;
    this.steps = steps;
    this.element.hidden = !next;
    this.shelves.pointAt(next && thingOf(next));
    if (!next) return;
    const button = ingredientButton(next, (event) => this.shelves.leadTo(thingOf(next), !event));
    button.element.classList.add('next-step');
    this.element.replaceChildren(button.element, this.stop.element);
  }

  /** However she came by the next thing, it gets the hint's colour and the step is done. */
  private hear(thing: Thing): void {
    const [next, ...rest] = this.steps;
    if (!next || thingOf(next) !== thing) return;
    this.show(rest);
    if (next.colour) this.choice.pickColour(next.colour);
  }
}
