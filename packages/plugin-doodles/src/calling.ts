import { type Gesture, isOnPage, onceOnPage, type Tool } from '@splodge/kernel';
import { distance } from '@splodge/math';
import { wayOut } from '@splodge/plugin-creatures';
import { begin, type Doodle, KIND, type Kit, STAMINA, speak } from './mind';
import type { Troupe } from './troupe';

/** A tap calls every doodle, and a finger that comes down on one leads it. With none on the page, it brings a stray. */
export function callingTool(kit: Kit, troupe: Troupe): Tool {
  const { context, creatures } = kit;
  const ledBy = ({ owner }: Gesture): Doodle | undefined =>
    troupe.awake().find(({ heldBy }) => heldBy === owner);
  const lead = (doodle: Doodle | undefined, { owner, x, y }: Gesture): void => {
    if (doodle) Object.assign(doodle, { heldBy: owner, fingerX: x, fingerY: y });
  };
  const letGo = (gesture: Gesture): Doodle | undefined => {
    const doodle = ledBy(gesture);
    if (doodle) doodle.heldBy = 0;
    return doodle;
  };

  return onceOnPage({
    id: KIND,
    down(gesture) {
      const { x, y, owner } = gesture;
      context.sound('doodle-whistle', x, y, 0.1, owner);
      const all = troupe.awake().filter(({ heldBy, offTable }) => !heldBy && !offTable);
      if (troupe.awake().length === 0) creatures.bring(KIND, x, y, 0);
      const under = all.find((doodle) => distance(doodle, gesture) < doodle.radius);
      lead(under, gesture);
      for (const doodle of under ? [under] : all) {
        doodle.mind.waits.sleep = STAMINA;
        doodle.mind.stance.alive = 1;
        begin(doodle.mind, 'coming', 2 + distance(doodle, gesture) / 45, gesture);
      }
      if (all.length > 0) speak(kit, under ?? all[0], 'doodle-hello');
    },
    move: (gesture) => lead(ledBy(gesture), gesture),
    up(gesture) {
      const doodle = letGo(gesture);
      if (doodle && !isOnPage(gesture.x, gesture.y))
        creatures.sendAway(doodle, wayOut({ x: 0, y: 0 }, gesture));
    },
    cancel: letGo,
  });
}
