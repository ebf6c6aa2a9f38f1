import { restartBusyPage, startBusyPage, wetShare } from '../busy-page';
import { createFloor } from '../discs/floor';
import { ours } from '../discs/ours';
import { countGases, ourDraught } from '../draught';
import { GarbageMeter } from '../heap';
import { insist, type Row, round } from '../row';
import { wetPage } from '../wet-page';
import { settlePage } from './settled';

const STEPS = 100;

/** Until the engine has optimised a function, all of its fractions are garbage. */
function garbageOf(work: { step(): void }, warmUp: number, between?: () => void): number {
  const meter = new GarbageMeter();
  const step = (): void => work.step();
  for (let i = -warmUp; i < STEPS; i++) {
    between?.();
    if (i < 0) step();
    else meter.measure(step);
  }
  return meter.median;
}

function wetGarbage(): number {
  const world = wetPage();
  const start = world.snapshot();
  // The engine needs longer to warm up than the page stays wet.
  for (let step = 0; step < 2000; step++) world.step();
  world.restore(start);
  const garbage = garbageOf(world, 100);
  insist(wetShare(world) > 0.99, 'the page has dry patches');
  return garbage;
}

function busyGarbage(): number {
  return garbageOf(restartBusyPage(startBusyPage().playTo().world), 0);
}

function bytes(count: number): string {
  return count < 1000 ? `${count} B` : `${round(count / 1000)} KB`;
}

export const garbage: Row = {
  id: 'garbage',
  work: 'Garbage from a steady step',
  target: 'none',
  run() {
    const draught = ourDraught(countGases());
    const steady = Object.entries({
      settled: garbageOf(settlePage(), 30_000),
      wet: wetGarbage(),
      air: garbageOf(draught, 10_000, draught.stir),
      '350 bodies': garbageOf(ours(createFloor(350)), 2000),
    });
    return {
      figure: steady.map(([name, count]) => `${name} ${bytes(count)}`).join(', '),
      isMet: steady.every(([, count]) => count === 0),
      details: [`the busy page, which is not steady, with its touches: ${bytes(busyGarbage())}`],
    };
  },
};
