import { views } from '@splodge/preset/view';
import type { Scene } from '@splodge/scene';
import scene from '../../../scenes/first-page.json';
import { isOut, type Stowable } from './grown-ups/put-away';

type Step = (typeof scene.steps)[number];

/** The middle of the monster, which is all that the felt pen draws. */
const MIDDLE = { x: 421, y: 287 };
/** Cells from the middle of a stripe within which a finger is playing with it. */
const REACH = 24;

const WET_PAINT = scene.steps.flatMap((step) => (step.tool === 'squeeze' ? step.path : []));

export function isByWetPaint(x: number, y: number): boolean {
  return WET_PAINT.some(([across, down]) => Math.hypot(x - across, y - down) < REACH);
}

/** On a sheet that lies turned, the monster is drawn turned back, so that it stands up. */
function turnedBack(step: Step): Step {
  if (step.tool !== 'felt-pen') return step;
  const { x, y } = MIDDLE;
  return { ...step, path: step.path.map(([across, down]) => [x + down - y, y + x - across]) };
}

/** The very first page, without whatever is put away or is on no shelf. */
export function firstPage(isTurned: boolean, away: readonly Stowable[] = []): Scene {
  const items = views.flatMap((view) => view.shelf ?? []).filter((item) => isOut(item, away));
  const steps = scene.steps.filter((step) =>
    items.some((item) => item.tool === (step.tool ?? step.kind) && item.with === step.with),
  );
  return { ...scene, steps: isTurned ? steps.map(turnedBack) : steps } as Scene;
}
