import { STEPS_PER_SECOND } from '@splodge/kernel';
import type { LivePage } from '../page/live-page';
import { replay } from '../page/replay';
import { isNear, reachOf } from './reach';
import { type Stroke, type StrokeMark, type StrokeTime, touchCommand } from './strokes';

/** Whole steps that one undo may run. More would stall a busy page, but only whole steps move things. */
const MOST_STEPS = { onPaper: STEPS_PER_SECOND, amongThings: 5 * STEPS_PER_SECOND };
/** Moves that one undo may replay: over a minute of one finger. Beyond that, they are thinned evenly. */
const MOST_MOVES = 8000;

/**
 * The page has just been restored to the time `from`. This replays what the given strokes have done
 * since then. `onDown` is called just before each stroke that began later.
 */
export function catchUp(
  page: LivePage,
  strokes: readonly Stroke[],
  from: StrokeTime,
  now: number,
  onDown?: (stroke: Stroke, mark: StrokeMark) => void,
): void {
  const all = strokes
    .flatMap((stroke) => stroke.touches.map((timed) => ({ ...timed, stroke })))
    .filter(({ order }) => order >= from.order)
    .sort((a, b) => a.order - b.order);
  const stride = Math.ceil(all.length / MOST_MOVES);
  const kept = all.filter(({ touch }, at) => touch.phase !== 'move' || at % stride === 0);
  const items: { wait: number; timed?: (typeof kept)[number] }[] = kept.map((timed, at) => ({
    wait: timed.step - (kept[at - 1] ?? from).step,
    timed,
  }));
  // A finger that is still down has been at work until now, even if it has not moved.
  if (strokes.some(({ isOver }) => !isOver)) items.push({ wait: now - (kept.at(-1) ?? from).step });
  const reach = strokes.flatMap(reachOf);
  const isAmongThings = page.world.things().some(({ x, y, radius }) => isNear(reach, x, y, radius));
  replay(page, items, MOST_STEPS[isAmongThings ? 'amongThings' : 'onPaper'], ({ timed }) => {
    if (!timed) return;
    const { stroke, touch, order, step } = timed;
    if (touch.phase === 'down') {
      const underWay = strokes.filter((other) => isUnderWay(other, order));
      onDown?.(stroke, { order, step, underWay });
    }
    page.world.send(touchCommand(touch));
  });
}

function isUnderWay({ touches, isOver }: Stroke, order: number): boolean {
  return touches[0].order < order && !(isOver && touches[touches.length - 1].order < order);
}
