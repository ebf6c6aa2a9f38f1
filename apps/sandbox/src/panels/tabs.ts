import type { Run } from '../bench';
import { button, el } from '../dom';
import type { MarkPainter } from '../viewport/mark-painter';

export interface Panel {
  readonly title: string;
  readonly element: HTMLElement;
  /** Called a few times a second while it is on show. */
  refresh?(run: Run): void;
  /** Its marks on the page, while it is on show. */
  draw?(pen: MarkPainter, run: Run): void;
  /** It has come on show, or gone. */
  shown?(isShown: boolean): void;
}

/** A column that shows one panel at a time. */
export class Tabs {
  readonly element: HTMLElement;
  current: Panel;
  onChange: () => void = () => {};
  private readonly buttons: HTMLElement[];
  private readonly body = el('div', 'panel');

  constructor(
    label: string,
    private readonly panels: readonly Panel[],
  ) {
    this.current = panels[0];
    this.buttons = panels.map((panel) => button(panel.title, () => this.show(panel)));
    this.element = el('aside', { ariaLabel: label }, el('div', 'tabs', ...this.buttons), this.body);
    this.show(this.current);
  }

  show(panel: Panel): void {
    this.current.shown?.(false);
    this.current = panel;
    for (const [at, one] of this.buttons.entries())
      one.ariaPressed = String(this.panels[at] === panel);
    this.body.replaceChildren(panel.element);
    panel.shown?.(true);
    this.onChange();
  }
}
