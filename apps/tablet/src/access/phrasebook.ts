import type { Point, PointerHolding } from '@splodge/host';
import { type Probe, RAINBOW, RAN_OUT, type ThingReport } from '@splodge/kernel';
import {
  colourNumber,
  type FrameEvent,
  loadTray,
  type ShelfItem,
  type Swatch,
  type View,
  type Words,
} from '@splodge/view';
import { t } from '../language';
import { nearestSwatch } from './colour-name';

/** Cells beyond a thing's radius at which the cursor is still on it. */
const SLACK = 4;

export interface Sentence {
  readonly text: string;
  readonly isSmall: boolean;
}

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Puts the page into words. All that it knows of things comes from the views. */
export class Phrasebook {
  readonly items: readonly ShelfItem[];
  private readonly words: readonly Words[];
  private readonly swatches: readonly Swatch[];

  constructor(views: readonly View[]) {
    this.items = views.flatMap((view) => view.shelf ?? []);
    this.words = views.flatMap((view) => view.words ?? []);
    this.swatches = views.flatMap((view) => view.swatches ?? []);
  }

  /** What is said of an event, if anything. */
  news({ event, kind, by }: FrameEvent): Sentence | undefined {
    if (event === RAN_OUT) return { text: t('There is no room for any more'), isSmall: false };
    const news = this.wordsFor(kind).find(({ news }) => news?.[event])?.news?.[event];
    const thing = news && this.nameOf(kind);
    if (!news || !thing) return undefined;
    // "The domino knocked the domino over" would only puzzle.
    const cause = by && by !== kind && this.nameOf(by);
    const text =
      cause && news.saysBy ? t(news.saysBy, { thing, by: cause }) : t(news.says, { thing });
    return { text: capital(text), isSmall: news.isSmall ?? false };
  }

  /** The smallest named thing at a point, since that one would lie on top. */
  thingAt({ x, y }: Point, things: readonly ThingReport[]): ThingReport | undefined {
    const covers = (thing: ThingReport): boolean =>
      Math.hypot(thing.x - x, thing.y - y) <= thing.radius + Number(thing.halfLength ?? 0) + SLACK;
    return things
      .filter((thing) => covers(thing) && this.nameOf(thing.kind))
      .sort((a, b) => a.radius - b.radius)[0];
  }

  whatIsAt(probe: Probe, things: readonly ThingReport[]): string {
    const thing = this.thingAt(probe, things);
    if (thing) return this.describe(thing);
    const stuff = this.items.find((item) => item.with === probe.material && !item.coloured);
    if (probe.material && stuff) return t(stuff.label);
    const swatch =
      probe.colour === undefined ? undefined : nearestSwatch(probe.colour, this.swatches);
    if (!swatch) return t('Bare paper');
    const colour = t(swatch.label);
    return probe.isWet ? t('Wet colour: {colour}', { colour }) : t('Colour: {colour}', { colour });
  }

  async inHand(item: ShelfItem, holding: PointerHolding): Promise<string> {
    const taken = (await loadTray(item)).find((one) => one.with === holding.with);
    const thing = t((taken ?? item).label);
    if (!holding.colour) return t('In hand: {thing}', { thing });
    const swatch = this.swatches.find(({ colour }) => colour === holding.colour);
    if (swatch || holding.colour === RAINBOW) {
      const colour = swatch ? t(swatch.label) : t('Rainbow');
      return t('In hand: {thing}. Colour: {colour}', { thing, colour });
    }
    const colour = t(nearestSwatch(colourNumber(holding.colour), this.swatches)?.label ?? '');
    return t('In hand: {thing}. Colour: your own mix, near to {colour}', { thing, colour });
  }

  private describe(report: ThingReport): string {
    const thing = this.nameOf(report.kind) ?? '';
    const condition = this.wordsFor(report.kind)
      .flatMap(({ conditions }) => conditions ?? [])
      .find(({ when }) => Object.entries(when).every(([name, value]) => report[name] === value));
    return capital(condition ? t(condition.says, { thing }) : thing);
  }

  private nameOf(kind: string): string | undefined {
    const name = this.wordsFor(kind)[0]?.names?.[kind];
    const label = name ?? this.items.find(({ tool }) => tool === kind)?.label;
    return label && t(label);
  }

  /** Two plugins may have an event of one name, so the one that names the kind is heard first. */
  private wordsFor(kind: string): Words[] {
    const names = ({ names }: Words): number => Number(names?.[kind] !== undefined);
    return [...this.words].sort((a, b) => names(b) - names(a));
  }
}
