import { type Context, DT } from '@splodge/kernel';
import { atan2, type Vec2 } from '@splodge/math';
import { createWatch } from '@splodge/plugin-senses';
import type { Animal } from './animal';
import { depthInPage, outOfSight, wayOut } from './edges';
import type { Herd } from './herd';

/** Animals come back this many seconds after the table was last cleared. Long enough to see the result. */
const OFF_TABLE_SECONDS = 3;
/** A skip of at least this many seconds is time enough to finish leaving. */
const LEAVING_SECONDS = 2;

/** What befalls all the animals at once: being taken off the table, and time skips. */
export function answerWholePage(context: Context, herd: Herd): void {
  const way: Vec2 = { x: 0, y: 0 };
  const spot: Vec2 = { x: 0, y: 0 };

  const countDown = (animal: Animal, seconds: number): void => {
    const species = herd.species.find(animal.kind);
    if (!species || animal.offTable === 0) return;
    animal.offTable = Math.max(0, animal.offTable - seconds);
    if (animal.offTable > 0) return;
    spot.x = animal.x;
    spot.y = animal.y;
    wayOut(way, spot);
    const far = depthInPage(spot.x, spot.y) + outOfSight(animal);
    animal.x += way.x * far;
    animal.y += way.y * far;
    animal.angle = atan2(-way.y, -way.x);
    Object.assign(animal.watch, createWatch());
    species.enter(animal, spot);
    herd.emit('arrived', animal);
  };

  context.on(context.hooks.clearTable, () => {
    for (const animal of [...herd.animals]) {
      if (!herd.species.find(animal.kind)) continue;
      if (animal.isLeaving) {
        herd.remove(animal);
        continue;
      }
      if (animal.offTable === 0) herd.emit('left', animal);
      animal.offTable = OFF_TABLE_SECONDS;
      animal.heldBy = animal.fear = animal.z = animal.vx = animal.vy = animal.vz = 0;
    }
  });

  context.onStep(
    'forces',
    () => {
      for (const animal of herd.animals) countDown(animal, DT);
    },
    { before: ['heat'] },
  );

  context.on(
    context.hooks.skip,
    (seconds) => {
      for (const animal of [...herd.animals]) {
        const absent = animal.offTable;
        countDown(animal, seconds);
        const species = herd.awake(animal);
        if (!species) continue;
        animal.fear = Math.max(0, animal.fear - (species.fear?.drain ?? 0) * seconds);
        if (seconds >= species.senses.adaptSeconds) Object.assign(animal.watch, createWatch());
        if (!animal.isLeaving) species.skip?.(animal, seconds - absent);
        else if (seconds >= LEAVING_SECONDS) herd.remove(animal);
      }
    },
    { after: ['bodies'], before: ['paper', 'senses'] },
  );
}
