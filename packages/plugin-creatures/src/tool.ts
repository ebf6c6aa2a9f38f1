import {
  type Gesture,
  isOnPage,
  onceOnPage,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  refuse,
  type Signals,
  type Tool,
} from '@splodge/kernel';
import { atan2, distance, type Vec2 } from '@splodge/math';
import type { Animal } from './animal';
import { wayOut } from './edges';
import type { Herd } from './herd';

/** Cells outside an animal's body at which a finger still picks it. Tuned for small, wide fingers. */
const SLACK = 8;

/** A species' own tool: it brings one, leads it about, and sends it off when let go beyond the page. */
export function createTool(signals: Signals, herd: Herd, kind: string, most: number): Tool {
  const heldBy = (gesture: Gesture): Animal | undefined =>
    herd.animals.find((animal) => animal.heldBy === gesture.owner);

  const staying = (): Animal[] =>
    herd.animals.filter((animal) => animal.kind === kind && !animal.isLeaving);
  const isFull = (): boolean => staying().length >= most || herd.isFull;

  const pick = (finger: Vec2): Animal | undefined => {
    const [nearest] = staying()
      .filter((animal) => !animal.heldBy && herd.awake(animal))
      .sort((a, b) => distance(a, finger) - distance(b, finger));
    const isUnderFinger = nearest && distance(nearest, finger) < nearest.radius + SLACK;
    if (isUnderFinger || isFull()) return nearest;
    const inwards = atan2(PAGE_HEIGHT / 2 - finger.y, PAGE_WIDTH / 2 - finger.x);
    return herd.bring(kind, finger.x, finger.y, inwards);
  };

  const lead = (animal: Animal | undefined, gesture: Gesture): void => {
    if (!animal) return;
    animal.heldBy = gesture.owner;
    animal.fingerX = gesture.x;
    animal.fingerY = gesture.y;
  };

  return onceOnPage({
    id: kind,
    // The picture of a pet, of which there is only one, is for calling it.
    isSpent: () => most > 1 && isFull(),
    down(gesture) {
      const before = herd.animals.length;
      const animal = pick(gesture);
      if (!animal) refuse(signals, gesture);
      lead(animal, gesture);
      if (animal && herd.animals.length === before) herd.awake(animal)?.call?.(animal);
    },
    move: (gesture) => lead(heldBy(gesture), gesture),
    up(gesture) {
      const animal = heldBy(gesture);
      if (!animal) return;
      animal.heldBy = 0;
      if (!isOnPage(gesture.x, gesture.y)) herd.sendAway(animal, wayOut({ x: 0, y: 0 }, gesture));
    },
    cancel(gesture) {
      const animal = heldBy(gesture);
      if (animal) animal.heldBy = 0;
    },
  });
}
