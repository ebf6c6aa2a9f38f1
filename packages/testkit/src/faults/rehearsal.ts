import {
  type Command,
  InputError,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  type Snapshot,
  type World,
} from '@splodge/kernel';
import { PALETTE, type View } from '@splodge/view';
import type { Page } from '../driver';
import type { Observer } from './observer';
import type { ViewFaults } from './view-fault';

const [X, Y] = [PAGE_WIDTH / 2, PAGE_HEIGHT / 2];
/** Seconds that a thing is left alone, for an animal to do what it does by itself. */
const ALONE = 8;
/** About a hammer's blow, in kg·cells²/s². */
const BLOW = 160_000;

/** Which figures and voices a plugin has is known only as it runs, so this puts it through its paces. */
export class Rehearsal {
  private readonly blank: Snapshot;

  constructor(
    private readonly page: Page,
    private readonly observer: Observer,
    private readonly faults: ViewFaults,
  ) {
    this.blank = page.world.snapshot();
    observer.watch(page.world);
  }

  /** Tries all that these views offer, and each tool and kind that the world `others` lacks. */
  run(views: readonly View[], others: World): void {
    const { world } = this.page;
    const items = views.flatMap(({ shelf = [] }) => shelf);
    this.act('a blank page', () => this.startle());
    for (const { id, tool, coloured, with: material } of items) {
      const more = { with: material, colour: coloured ? PALETTE.blue : undefined };
      this.act(`the shelf item '${id}'`, () => this.use(tool, more));
    }
    for (const { id } of world.tools.list()) {
      if (others.tools.find(id) || items.some(({ tool }) => tool === id)) continue;
      this.act(`the tool '${id}'`, () => this.use(id, {}));
    }
    for (const { id, command } of views.flatMap(({ buttons = [] }) => buttons))
      this.act(`the button '${id}'`, () => this.page.send(command).wait(0.5));
    for (const { id } of world.kinds.list())
      if (!others.kinds.find(id)) this.act(`the thing '${id}'`, () => this.place(id));
  }

  private act(place: string, play: () => void): void {
    const { page } = this;
    page.world.restore(this.blank);
    page.forget();
    this.faults.attempt(place, play);
  }

  /** A tap, and then a drag that ends in a throw. */
  private use(tool: string, more: Record<string, unknown>): void {
    const { page } = this;
    page.down('a', tool, X, Y, more);
    this.observer.draw(page.world);
    page.wait(0.05).up('a').wait(0.3);
    page
      .use(
        tool,
        [
          [X - 80, Y],
          [X - 20, Y + 5],
        ],
        0.3,
        more,
      )
      .wait(0.3);
  }

  private place(kind: string): void {
    const { page } = this;
    const command: Command = { do: 'place', kind, x: X, y: Y };
    try {
      page.world.check(command);
    } catch (error) {
      // It needs fields of its own, which only a scene can give.
      if (error instanceof InputError) return;
      throw error;
    }
    page.send(command).wait(ALONE);
    this.startle();
    page.send({ do: 'skip', seconds: 3600 }).wait(0.1);
  }

  /** A bang and a blow on the first thing, or else on the middle of the page. */
  private startle(): void {
    const { page } = this;
    const { x, y } = page.things[0] ?? { x: X, y: Y };
    page.probe.sound('', x + 20, y, 1);
    page.probe.jolt(x + 20, y, BLOW, 7);
    page
      .wait(0.1)
      .press({ x, y, radius: 12, pressure: 10, firmness: 1, mass: 1, vz: -500 })
      .wait(1.5);
  }
}
