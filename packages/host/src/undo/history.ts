import { RAN_OUT, STEPS_PER_SECOND } from '@splodge/kernel';
import { newPictureId, pictureIdOf, withPictureId } from '../page/identity';
import type { LivePage } from '../page/live-page';
import type { PageSnapshot } from '../page/snapshot';
import { catchUp } from './catch-up';
import { EffectProbe } from './effect';
import { LIMITS, NotedStack, type StackLimits, share } from './noted-stack';
import type { Stroke, StrokeLog, StrokeMark } from './strokes';

/** The fingers of one hand land within this many seconds and cells of each other, and are one undo. */
const ONE_HAND = { seconds: 0.08, cells: 60 };
/** Steps after a lift in which a tool may still act, as a hammer or a falling drop does. */
const LATE_EFFECT = 45;
/** Steps. A palm's mark is taken from under later strokes only if they need no longer a replay. */
const LONGEST_RETRACT = 10 * STEPS_PER_SECOND;

/** What is known about one snapshot in the history. */
interface Entry {
  readonly mark: StrokeMark;
  /** The id that the page has on going back to it. */
  pictureId: string;
  /** The strokes that going back to it takes away. A change of page has none. */
  readonly strokes: Stroke[];
  hasEffect: boolean;
  /** Until it is settled whether the strokes changed anything. */
  probe?: EffectProbe;
}

/** Undo and redo. Each restores the whole world, and then replays what other fingers have done since. */
export class History {
  private readonly undos: NotedStack<Entry>;
  private readonly redos: NotedStack<Entry>;

  constructor(
    private readonly page: LivePage,
    private readonly log: StrokeLog,
    private readonly limits: StackLimits = LIMITS,
  ) {
    this.undos = new NotedStack(limits);
    this.redos = new NotedStack(limits);
    page.world.hooks.event.tap('history', ({ event, id }) => {
      const stroke = event === RAN_OUT ? log.find(id) : undefined;
      if (stroke) stroke.isRefused = true;
    });
  }

  get undoCount(): number {
    let count = 0;
    for (const { hasEffect, probe } of this.undos.notes) if (hasEffect || probe) count++;
    return count;
  }

  get redoCount(): number {
    return this.redos.notes.length;
  }

  get bytes(): number {
    return this.undos.settle().bytes + this.redos.settle().bytes;
  }

  holds(pictureId: string): boolean {
    return [...this.undos.notes, ...this.redos.notes].some(
      (entry) => entry.pictureId === pictureId,
    );
  }

  /** Call it between steps. It takes a few milliseconds at most. */
  tidy(): void {
    const { undos, log } = this;
    for (const entry of undos.notes) {
      if (!entry.probe || !entry.strokes.every((stroke) => isLongOver(stroke, log.step))) continue;
      this.check(entry, true);
      entry.probe = undefined;
    }
    this.dropWhile(({ hasEffect, probe }) => !hasEffect && !probe);
    undos.tidy(this.page.queue.isIdle ? this.countInDoubt() : Infinity);
  }

  /** Makes a change to the whole page one undo. `before` is the page as it was. */
  remember(before: PageSnapshot): void {
    this.redos.clear();
    this.undos.push(before, this.entryFor(before));
  }

  /** Call it before the world hears a stroke's `down`. Returns the page that undoing it will bring back. */
  begin(stroke: Stroke, mark: StrokeMark): PageSnapshot | undefined {
    const last = this.undos.notes.at(-1);
    if (last?.strokes.some((other) => isSameHand(other, stroke))) {
      last.strokes.push(stroke);
      return undefined;
    }
    const before = this.page.snapshot();
    const probe = new EffectProbe(this.page.world, before);
    this.undos.push(before, {
      ...this.entryFor(before),
      mark,
      strokes: [stroke],
      hasEffect: false,
      probe,
    });
    return before;
  }

  /** Looks whether the recent strokes have changed the page yet. The first that has clears redo. */
  checkStrokes(): void {
    for (const entry of this.undos.notes) this.check(entry);
  }

  /** Returns the page that it left, if there was anything to undo. */
  undo(): PageSnapshot | undefined {
    this.checkStrokes();
    // In doubt, it is better to undo nothing than to undo two things at once.
    for (const entry of this.undos.notes) entry.hasEffect ||= !!entry.probe?.hasFigureComeOrGone();
    if (!this.undos.notes.some(({ hasEffect }) => hasEffect)) return undefined;
    return this.move(this.undos, this.redos);
  }

  /** Returns the page that it left, if there was anything to redo. */
  redo(): PageSnapshot | undefined {
    this.checkStrokes();
    return this.redoCount > 0 ? this.move(this.redos, this.undos) : undefined;
  }

  /** Takes back these fingers' strokes as if they had never been, and keeps every other stroke. */
  retract(fingers: readonly string[]): void {
    const isTheirs = ({ finger }: Stroke): boolean => fingers.includes(finger);
    const { notes } = this.undos;
    let first = notes.length;
    for (let at = notes.length - 1; at >= 0 && notes[at].strokes.length > 0; at--) {
      const { strokes, mark } = notes[at];
      const isInReach = first === at + 1 || this.log.step - mark.step <= LONGEST_RETRACT;
      if (isInReach && strokes.some(isTheirs)) first = at;
    }
    const later = notes.slice(first).flatMap(({ strokes }) => strokes);
    let earliest: ReturnType<typeof this.undos.pop>;
    for (let left = notes.length - first; left > 0; left--) earliest = this.undos.pop();
    if (!earliest) return;
    const { snapshot, note } = earliest;
    const kept = [...note.mark.underWay, ...later].filter((stroke) => !isTheirs(stroke));
    this.restore(snapshot, note);
    catchUp(this.page, kept, note.mark, this.log.step, (stroke, mark) => this.begin(stroke, mark));
  }

  /** Gives the page and its undos a new id, so that what is left of it never replaces the filed picture. */
  branch(): void {
    const { page } = this;
    const [old, id] = [pictureIdOf(page.attachments), newPictureId()];
    for (const entry of this.undos.notes) if (entry.pictureId === old) entry.pictureId = id;
    page.attachments = withPictureId(page.attachments, id);
  }

  clear(): void {
    this.undos.clear();
    this.redos.clear();
  }

  /** How many of the newest snapshots may soon be dropped, which is quick only while they are unweighed. */
  private countInDoubt(): number {
    const last = this.undos.notes.at(-1);
    if (!last || last.hasEffect) return 0;
    return this.log.step - last.mark.step < 2 * LATE_EFFECT ? Infinity : 1;
  }

  private check(entry: Entry, isLastLook = false): void {
    const { probe, strokes } = entry;
    if (strokes.every(({ isRefused, isOver }) => isRefused && isOver)) entry.probe = undefined;
    if (strokes.every(({ isRefused }) => isRefused)) return;
    const hasChanged = probe?.hasChanged(strokes, this.log.step);
    if (!hasChanged && !(isLastLook && probe?.hasFigureComeOrGone())) return;
    entry.hasEffect = true;
    entry.probe = undefined;
    this.redos.clear();
  }

  private move(from: NotedStack<Entry>, to: NotedStack<Entry>): PageSnapshot {
    const left = this.page.snapshot();
    this.dropWhile(({ hasEffect }) => !hasEffect);
    const target = from.pop();
    to.push(left, this.entryFor(left));
    share(this.undos.settle(), this.redos.settle(), this.limits.bytes);
    if (target) {
      const { mark } = target.note;
      this.restore(target.snapshot, target.note);
      catchUp(this.page, mark.underWay, mark, this.log.step);
    }
    return left;
  }

  private restore(snapshot: PageSnapshot, { pictureId }: Entry): void {
    this.page.restore({ ...snapshot, attachments: withPictureId(snapshot.attachments, pictureId) });
  }

  private dropWhile(isUseless: (entry: Entry) => boolean): void {
    const { undos } = this;
    while (undos.notes.length > 0 && isUseless(undos.notes[undos.notes.length - 1])) undos.pop();
  }

  private entryFor({ attachments }: PageSnapshot): Entry {
    const pictureId = pictureIdOf(attachments);
    return { mark: this.log.mark(), pictureId, strokes: [], hasEffect: true };
  }
}

function isLongOver({ isOver, touches }: Stroke, step: number): boolean {
  return isOver && step - touches[touches.length - 1].step >= LATE_EFFECT;
}

function isSameHand(first: Stroke, second: Stroke): boolean {
  const [from, to] = [first, second].map(({ touches }) => touches[0].touch.time);
  if (first.isOver || from === undefined || to === undefined) return false;
  const gap = Math.hypot(first.x - second.x, first.y - second.y);
  return to - from <= ONE_HAND.seconds && gap <= ONE_HAND.cells;
}
