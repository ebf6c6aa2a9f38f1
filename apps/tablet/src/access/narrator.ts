import { isOnPage, type ThingReport } from '@splodge/kernel';
import type { Frame, FrameEvent, ToolPose } from '@splodge/view';
import type { Phrasebook, Sentence } from './phrasebook';

/** Milliseconds. All are tuned by ear, for sentences of about five words. */
const MS = {
  /** Events that come together are weighed together. */
  gather: 300,
  /** For each sentence, before the next is said. */
  sentence: 2000,
  /** News that could not be said by then is dropped. */
  fresh: 4000,
  /** For this long after she acts, what happens is taken to be the child's doing. */
  hers: 8000,
  /** Small news is hers only this soon after a touch. */
  touch: 2000,
  /** Before the same sentence is said again, and before more small news of the same kind of thing. */
  again: 6000,
  smallAgain: 30_000,
  /** Between sentences about a page that she has left to itself. */
  idle: 30_000,
};
const MOST_AT_ONCE = 2;
/** Cells from her finger within which small news is hers. */
const CLOSE = 70;

type Item = Sentence & { readonly event: FrameEvent; readonly at: number };

/** What counts as saying the same again. */
const topicOf = ({ text, isSmall, event }: Item): string => (isSmall ? event.kind : text);

/** Chooses what to tell of all that happens: what the child brought about, and little else. It has no DOM. */
export class Narrator {
  private waiting: Item[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private fingers: readonly ToolPose[] = [];
  private readonly saidAt = new Map<string, number>();
  private touchedAt = Number.NEGATIVE_INFINITY;
  private actedAt = Number.NEGATIVE_INFINITY;
  private spokeAt = Number.NEGATIVE_INFINITY;
  private freeAt = 0;

  constructor(
    private readonly phrasebook: Phrasebook,
    private readonly things: () => Promise<readonly ThingReport[]>,
    private readonly say: (sentences: string[]) => void,
  ) {}

  /** The child has pressed a control or a key. */
  noteAction(): void {
    this.actedAt = performance.now();
  }

  hear({ tools, events = [] }: Frame): void {
    const now = performance.now();
    if (tools.length > 0) {
      this.fingers = tools;
      this.touchedAt = this.actedAt = now;
    }
    for (const event of events) {
      const sentence = this.phrasebook.news(event);
      const item = sentence && { ...sentence, event, at: now };
      if (!item || !this.isWorthSaying(item)) continue;
      this.waiting.push(item);
      this.timer ??= setTimeout(() => this.tell(), Math.max(MS.gather, this.freeAt - now));
    }
  }

  private isWorthSaying(item: Item): boolean {
    const { isSmall, at: now } = item;
    const saidAt = this.saidAt.get(topicOf(item)) ?? Number.NEGATIVE_INFINITY;
    if (isSmall) return now - this.touchedAt < MS.touch && now - saidAt > MS.smallAgain;
    if (now - this.actedAt < MS.hers) return now - saidAt > MS.again;
    // Each is said once until she acts again, so a page that is left falls silent.
    return now - this.spokeAt > MS.idle && saidAt <= this.actedAt;
  }

  /** A thing that has gone is hers if she held its own tool, or had carried something off the page. */
  private isClose({ id, kind }: FrameEvent, things: readonly ThingReport[]): boolean {
    const thing = things.find((each) => each.id === id);
    return this.fingers.some(({ tool, x, y }) =>
      thing ? Math.hypot(thing.x - x, thing.y - y) < CLOSE : tool === kind || !isOnPage(x, y),
    );
  }

  private async tell(): Promise<void> {
    const hasSmall = this.waiting.some(({ isSmall }) => isSmall);
    const things = hasSmall ? await this.things().catch(() => []) : [];
    const now = performance.now();
    const fresh = this.waiting.filter(({ at }) => now - at < MS.fresh);
    [this.waiting, this.timer] = [[], undefined];
    const big = fresh.filter(({ isSmall }) => !isSmall);
    const chosen = big.length > 0 ? big : fresh.filter(({ event }) => this.isClose(event, things));
    const topics = [...new Map(chosen.map((item) => [topicOf(item), item.text]))].slice(
      0,
      MOST_AT_ONCE,
    );
    if (topics.length === 0) return;
    for (const [topic] of topics) this.saidAt.set(topic, now);
    const sentences = topics.map(([, text]) => text);
    [this.spokeAt, this.freeAt] = [now, now + MS.sentence * sentences.length];
    this.say(sentences);
  }
}
