import type { Scene } from '@splodge/scene';
import scene from '../../../scenes/first-page.json';

/** The middle of the monster, which is all that the felt pen draws. */
const MIDDLE = { x: 421, y: 287 };

/** The very first page. On a sheet that lies turned, its monster is drawn turned back, so that it stands up. */
export function firstPage(isTurned: boolean): Scene {
  if (!isTurned) return scene as Scene;
  const { x, y } = MIDDLE;
  const steps = scene.steps.map((step) =>
    step.tool === 'felt-pen'
      ? { ...step, path: step.path.map(([across, down]) => [x + down - y, y + x - across]) }
      : step,
  );
  return { ...scene, steps } as Scene;
}
